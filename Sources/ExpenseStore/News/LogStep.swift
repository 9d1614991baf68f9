import ExpenseModel

/// What one device did to one record, within a stretch of the log.
struct LogStep {
  let device: Identifier
  let kind: String
  let record: Identifier
  let scope: Identifier?
  /// Nil where the record is not in the books.
  let before: JSON?
  let after: JSON?
  let isDerived: Bool
}

extension BooksReader {
  /// The steps of a stretch of the log, for entries or for all else, as far as the first `limit` records.
  func steps(after start: Int, through end: Int, ofEntries: Bool, in group: Identifier?, limit: Int? = nil) throws
    -> [LogStep]
  {
    let sql = """
      SELECT record, kind FROM changes
      WHERE seq > ?1 AND seq <= ?2 AND (kind = '\(Entry.kind)') = ?3 AND (?4 IS NULL OR scope = ?4)
      GROUP BY record, kind ORDER BY min(seq) LIMIT ?5
      """
    let values: [SQLValue] = [.int(start), .int(end), .int(ofEntries ? 1 : 0), SQLValue(group), .int(limit ?? -1)]
    return try database.rows(sql, values) { row in row.id(0).map { ($0, row.text(1)) } }.flatMap { record, kind in
      var known = try changes(of: record, kind: kind, after: 0, through: start)
      var rest = try changes(of: record, kind: kind, after: start, through: end)
      var steps: [LogStep] = []
      while let first = rest.first {
        let before = known.liveFields
        let own = rest.filter { $0.device == first.device }
        known += own
        rest.removeAll { $0.device == first.device }
        steps.append(
          LogStep(
            device: first.device, kind: kind, record: record, scope: known.inPrevailingScope.first?.scope,
            before: before, after: known.liveFields, isDerived: own.allSatisfy(\.isDerived)))
      }
      return steps
    }
  }

  /// What a stretch of the log did to records other than entries, and which device did it.
  func alterations(after start: Int, through end: Int, in group: Identifier? = nil) throws -> [(
    device: Identifier, alteration: Alteration
  )] {
    let steps = try steps(after: start, through: end, ofEntries: false, in: group)
    let ofPeople = try MemberSteps(steps, books: self, start: start).alterations()
    return ofPeople + steps.compactMap { step in Alteration(step).map { (step.device, $0) } }
  }

  /// In the order that they were logged.
  func changes(of record: Identifier, kind: String, after start: Int, through end: Int) throws -> [Change] {
    let sql =
      "SELECT \(Change.columns) FROM changes WHERE record = ? AND kind = ? AND +seq > ? AND +seq <= ? ORDER BY seq"
    return try database.rows(sql, [.id(record), .text(kind), .int(start), .int(end)], read: Change.init)
  }
}

extension [Change] {
  /// Nil unless they make a record that is in the books.
  var liveFields: JSON? {
    let fields = inOrder.inPrevailingScope.folded
    return isEmpty || fields[Change.deletedField].isTrue ? nil : fields
  }
}
