import ExpenseModel

/// New values for some fields of one record. The books are the sum of their changes.
package struct Change: Hashable, Sendable {
  /// The low bits of a clock count changes within one millisecond.
  package static let counterBits = 16
  static let deletedField = "deleted"
  static let columns = "id, device, clock, scope, kind, record, fields"

  package var id: Identifier
  package var device: Identifier
  /// Decides which change wins. A schedule's posting has its time negated: the first one beats only later postings.
  package var clock: Int
  /// The group that the change belongs to for ever, or nil for a personal one.
  package var scope: Identifier?
  package var kind: String
  package var record: Identifier
  package var fields: JSON

  package var milliseconds: Int { isPosting ? -clock : clock >> Self.counterBits }
  var isPosting: Bool { clock < 0 }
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

extension Collection<Change> {
  /// A record's fields after these changes, which are in clock order: for each field the latest wins.
  var folded: JSON {
    guard let first else { return [:] }
    return dropFirst().reduce(into: first.fields) { state, change in
      for member in change.fields.members { state[member.key] = member.value }
    }.withoutNulls
  }
}
