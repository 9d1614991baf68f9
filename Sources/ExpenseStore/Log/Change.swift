import ExpenseModel

/// New values for some fields of one record. The books are the sum of their changes.
package struct Change: Hashable, Sendable {
  /// The low bits of a clock count changes within one millisecond.
  package static let counterBits = 16
  static let deletedField = "deleted"
  static let moneyField = "money"
  /// Not a field of the record: for each other device, the clock of its last change that this one's maker had seen.
  static let seenField = "seen"
  static let columns = "id, device, clock, scope, kind, record, fields"

  package var id: Identifier
  package var device: Identifier
  /// Decides which change wins. A derived one has its time negated: the first beats only later derived ones.
  package var clock: Int
  /// The group that the change belongs to for ever, or nil for a personal one.
  package var scope: Identifier?
  package var kind: String
  package var record: Identifier
  package var fields: JSON

  package var milliseconds: Int { isDerived ? -clock : clock >> Self.counterBits }
  /// Any device could have made it, from a schedule or a file. So it yields to whatever a person did.
  var isDerived: Bool { clock < 0 }
}

extension Change {
  init?(_ row: Row) {
    guard let id = row.id(0), let device = row.id(1), let record = row.id(5), let fields = row.json(6) else {
      return nil
    }
    self.init(
      id: id, device: device, clock: row.int(2), scope: row.id(3), kind: row.text(4), record: record, fields: fields)
  }
}

extension Change {
  func sets(_ field: String) -> Bool { fields.members.contains { $0.key == field } }

  /// Notes what other devices had done to the record, so that they can tell a reply from a clash.
  mutating func markAsMade(after history: [Change]) {
    var seen: JSON = [:]
    for other in history where other.device != device { seen[other.device.text] = JSON(other.clock) }
    if !seen.members.isEmpty { fields[Self.seenField] = seen }
  }

  /// Whether two people made these changes to an entry, neither knowing of the other's.
  func isConcurrent(with other: Change) -> Bool {
    device != other.device && !isDerived && !other.isDerived && !follows(other) && !other.follows(self)
  }

  func follows(_ other: Change) -> Bool {
    fields[Self.seenField][other.device.text].int.map { $0 >= other.clock } ?? false
  }
}

extension JSON {
  fileprivate var withoutNotes: JSON {
    .object(members.filter { $0.key != Change.seenField && $0.key != Change.alteredField })
  }
}

extension [Change] {
  /// The order that decides which wins.
  var inOrder: [Change] { sorted { ($0.clock, $0.id) < ($1.clock, $1.id) } }

  /// Two devices can import one row into two places. Every device then shows the same one: a group's before a personal
  /// one, since others count on that.
  var inPrevailingScope: [Change] {
    let scope = compactMap(\.scope).min()
    return filter { $0.scope == scope }
  }
}

extension Collection<Change> {
  /// A record's fields after these changes, which are in clock order: for each field the latest wins.
  var folded: JSON {
    guard let first else { return [:] }
    return dropFirst().reduce(into: first.fields) { state, change in
      for member in change.fields.members {
        state[member.key] = member.key == Change.moneyField ? change.money(over: state) : member.value
      }
    }.withoutNulls.withoutNotes
  }
}
