import ExpenseModel

/// What a limit counts, beside the entries that name it as their envelope.
package struct Coverage: Sendable {
  /// For each word that must be mentioned, the forms it may take. With none, everything is covered.
  package var words: [[String]]
  package var categories: [String]
  package var kin: Kin?

  package init(words: [[String]], categories: [String]) {
    self.words = words
    self.categories = categories
  }
}

extension BooksReader {
  /// What a limit's entries cost in its own currency, refunds taken off, and the entries in other currencies.
  /// A group's limit counts whole amounts, and a personal one the user's share. With `after`, only the entries logged
  /// after that position count.
  func spending(against limit: Limit, covering coverage: Coverage, during period: Period, after: Int?) throws -> (
    minor: Int, foreign: [Counted]
  ) {
    var filter = EntryFilter()
    filter.period = period
    filter.kinds = [.expense, .refund]
    var (condition, values) = filter.clause(roster: try roster(), searchingParts: false)
    if let after {
      condition += " AND id IN (SELECT record FROM changes WHERE seq > ?)"
      values.append(.int(after))
    }
    if let group = limit.scope {
      // The index by day is the narrower one whenever there is a first day.
      condition += period.from == nil && after == nil ? " AND pool = ?" : " AND grp = ?"
      values.append(.id(group))
    }
    if !coverage.words.isEmpty {
      let topics = coverage.condition
      // No escaped text can imitate the end of "envelope" with its quotes. GLOB leaps to the rare first letter.
      let isOthers = """
        fields GLOB '*velope":"*' AND
        json_extract(fields, '$.envelope') IN (SELECT lower(hex(id)) FROM records WHERE kind = '\(Limit.kind)')
        """
      condition += " AND (fields GLOB ? OR (\(topics.sql)) AND NOT (\(isOthers)))"
      values += [.text("*velope\":\"\(limit.id.text)*")] + topics.values
    }
    var minor = 0
    var foreign: [Counted] = []
    try forEachCounted(where: condition, values, whole: limit.scope != nil, label: .none) { counted in
      if counted.part.currency == limit.amount.currency { minor += counted.part.minor } else { foreign.append(counted) }
    }
    return (minor, foreign)
  }

  /// A limit as it stood at some time, or as it was first set if that came later.
  package func terms(of limit: Limit, atMilliseconds time: Int) throws -> Limit {
    let history = try changes(of: limit.id, kind: Limit.kind, scope: limit.scope)
    let known = history.prefix(max(1, history.count { $0.milliseconds <= time }))
    return Limit(id: limit.id, scope: limit.scope, fields: known.folded) ?? limit
  }

  /// The records that may have to do with some words, found without decoding the others: those with no `words`,
  /// and those with a text that starts as one of these does. Text outside ASCII may be stored with its accents, so it
  /// always counts.
  package func records<Kept: Record>(_ type: Kept.Type, near words: [String]) throws -> [Kept] {
    let starts = [Array("\"words\":[]".utf8)] + words.map { Array(JSON($0).text.utf8.dropLast().prefix(4)) }
    let sql = "SELECT id, scope, fields FROM records WHERE kind = ?"
    return try database.rows(sql, [.text(Kept.kind)]) { row in
      let fields = row.bytes(2)
      let isNear = fields.indices.contains { place in
        guard fields[place] == UInt8(ascii: "\""), place + 1 < fields.count else { return false }
        return starts.contains { $0.count < 2 || ($0[1] == fields[place + 1] && fields[place...].starts(with: $0)) }
      }
      return isNear || !fields.allSatisfy(Unicode.ASCII.isASCII) ? row.record() : nil
    }
  }

  /// Whether a record was ever stored, even if it has been deleted since.
  package func hasLogged(_ id: Identifier) throws -> Bool {
    try database.int("SELECT 1 FROM changes WHERE record = ? LIMIT 1", [.id(id)]) != nil
  }

  /// The newest entry since a day that a schedule posted, or that paid one of its bills.
  package func lastEntry(of schedule: Identifier, since day: Day) throws -> Entry? {
    let sql = "SELECT number FROM entries WHERE live AND day >= ? AND instr(fields, ?) ORDER BY day DESC LIMIT 1"
    return try database.int(sql, [.int(day.number), .text("\"schedule\":\"\(schedule.text)")]).flatMap(entry)
  }
}
