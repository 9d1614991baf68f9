import ExpenseModel

/// Whose device made a change, as these books knew them when it came.
package enum Author: Sendable, Equatable {
  case unknown
  /// Another of the user's own devices.
  case user
  case named(String)
}

/// What one exchange brought from other devices.
package struct Arrival: Sendable {
  package let day: Day
  /// Only in a listing. An exchange reports its own.
  package var entries: [SyncReport.News] = []
  /// How many entries changed besides.
  package var moreEntries = 0
  package var alterations: [(author: Author, alteration: Alteration)] = []
  package var authors: [Author] = []
  package var shifts: [Shift] = []

  /// What one author did, if anything. The shifts stay only where nobody else had a part in them.
  package func narrowed(to author: Author) -> Arrival? {
    guard authors.contains(author) else { return nil }
    var narrow = self
    narrow.entries.removeAll { $0.author != author }
    narrow.alterations.removeAll { $0.author != author }
    if authors.contains(where: { $0 != author }) { narrow.shifts = [] }
    narrow.authors = [author]
    return narrow
  }
}

extension Books {
  /// Notes that the log since some stakes came from elsewhere, so that it can be told now and listed later.
  func noteArrival(since before: Stakes, formerOwners: [Identifier: Identifier]) throws -> Arrival {
    let now = try Stakes(self)
    let sql = "SELECT DISTINCT device FROM changes WHERE seq > ? AND device != ?"
    var authors: JSON = [:]
    for device in try database.rows(sql, [.int(before.position), SQLValue(local.device)], read: { $0.id(0) }) {
      let owners = try [ownerAsWritten(of: device), formerOwners[device]]
      let known = try owners.map { try author(owning: $0, knownBy: [before.roster, now.roster]) }
      // A merge that someone made must not pass them off as the user.
      let maker = known[0] == .user && known[1] != .unknown ? known[1] : known[0]
      authors[device.text] = try (ownDevices().contains(device) ? .user : maker).stored
    }
    let details: JSON = ["authors": authors, "shifts": .array(now.shifts(since: before).map(\.stored))]
    try database.run(
      "INSERT INTO arrivals (first, last, day, details) VALUES (?, ?, ?, ?)",
      [.int(before.position + 1), .int(now.position), .int(now.roster.today.number), .text(details.text)])
    return try arrival(after: before.position, through: now.position, on: now.roster.today, details: details)
  }

  private func author(owning owner: Identifier?, knownBy rosters: [Roster]) throws -> Author {
    guard let owner else { return .unknown }
    // Someone who has only just joined is known as the member that they joined as.
    let links = try all(MemberLink.self).filter { $0.isJoin && ($0.first == owner || $0.second == owner) }
    let aliases = [owner] + links.flatMap { [$0.first, $0.second] }
    for roster in rosters {
      guard let person = aliases.first(where: { roster.person($0) != nil }) else { continue }
      return roster.canonical(person) == roster.user ? .user : .named(roster.scriptName(of: person))
    }
    return .unknown
  }
}

extension BooksReader {
  /// What came from other devices on some days, oldest first. Only the newest `limit` entries are read.
  package func arrivals(during period: Period, in group: Identifier?, limit: Int) throws -> [Arrival] {
    let sql = "SELECT first, last, day, details FROM arrivals WHERE day BETWEEN ? AND ? ORDER BY number DESC"
    let values: [SQLValue] = [.int(period.from?.number ?? .min), .int(period.to?.number ?? .max)]
    var room = limit
    return try database.rows(sql, values) { row in
      let start = row.int(0) - 1
      let end = row.int(1)
      let details = row.json(3) ?? .null
      var arrival = try arrival(after: start, through: end, on: Day(number: row.int(2)), details: details, in: group)
      let steps = try steps(after: start, through: end, ofEntries: true, in: group, limit: room)
      let read = Set(steps.map(\.record)).count
      let count = """
        SELECT count(DISTINCT record) FROM changes
        WHERE seq > ?1 AND seq <= ?2 AND kind = '\(Entry.kind)' AND (?3 IS NULL OR scope = ?3)
        """
      arrival.moreEntries = try (database.int(count, [.int(start), .int(end), SQLValue(group)]) ?? 0) - read
      arrival.entries = try steps.compactMap {
        try news(of: $0, by: Author(stored: details["authors"][$0.device.text]))
      }
      room -= read
      return arrival
    }.reversed()
  }

  fileprivate func arrival(after start: Int, through end: Int, on day: Day, details: JSON, in group: Identifier? = nil)
    throws -> Arrival
  {
    let authors = details["authors"]
    var arrival = Arrival(day: day)
    arrival.authors = authors.members.map { Author(stored: $0.value) }
    arrival.shifts = details["shifts"].elements.map(Shift.init(stored:)).filter { group == nil || $0.group == group }
    // What this device wrote in reply is no news.
    arrival.alterations = try alterations(after: start, through: end, in: group)
      .filter { $0.alteration.isNews && !authors[$0.device.text].isNull }
      .map { (Author(stored: authors[$0.device.text]), $0.alteration) }
    return arrival
  }

  private func news(of step: LogStep, by author: Author) throws -> SyncReport.News? {
    guard let versions = Versions<Entry>(step) else { return nil }
    func read(_ stored: Entry?) throws -> Entry? {
      var entry = try stored?.renaming(roster().canonical)
      entry?.number = try number(of: step.record) ?? 0
      return entry
    }
    var news = SyncReport.News(
      record: step.record, person: try owner(of: step.device), before: try read(versions.before))
    news.after = try read(versions.after)
    news.author = author
    news.isDerived = step.isDerived
    return news
  }
}

extension Author {
  fileprivate var stored: JSON {
    switch self {
    case .unknown: .bool(false)
    case .user: .bool(true)
    case .named(let name): .string(name)
    }
  }

  fileprivate init(stored: JSON) { self = stored.string.map(Author.named) ?? (stored.isTrue ? .user : .unknown) }
}
