import ExpenseModel

/// An entry as it stood after one change.
package struct Revision: Sendable {
  package let milliseconds: Int
  package let device: Identifier
  /// Who made the change; nil for a schedule's posting, and where it is not known.
  package let person: Identifier?
  package let entry: Entry
  package let isDeleted: Bool
}

extension BooksReader {
  /// Every state that an entry has had, oldest first, across moves between groups.
  package func history(ofEntry number: Int) throws -> [Revision] {
    let sql = "SELECT id FROM entries WHERE number = ?1 UNION SELECT id FROM former_ids WHERE number = ?1"
    let roster = try roster()
    var states: [(clock: Int, revision: Revision)] = []
    for id in try database.rows(sql, [.int(number)], read: { $0.id(0) }) {
      let changes = try changes(of: id)
      for (index, change) in changes.enumerated() {
        let fields = changes[...index].folded
        guard var entry = Entry(id: id, scope: change.scope, fields: fields)?.renaming(roster.canonical) else {
          continue
        }
        entry.number = number
        let maker = change.sets("author") ? entry.author.map(roster.canonical) : nil
        let person = try change.isDerived && entry.origin == .scheduled ? nil : owner(of: change.device) ?? maker
        let revision = Revision(
          milliseconds: change.milliseconds, device: change.device, person: person, entry: entry,
          isDeleted: fields[Change.deletedField].isTrue)
        states.append((change.clock, revision))
      }
    }
    let revisions = states.sorted { $0.clock < $1.clock }.map(\.revision)
    // A move is logged as a delete and a new record; it reads as one step.
    return revisions.indices.filter { index in
      !(revisions[index].isDeleted && index + 1 < revisions.count
        && revisions[index + 1].entry.id != revisions[index].entry.id)
    }.map { revisions[$0] }
  }
}
