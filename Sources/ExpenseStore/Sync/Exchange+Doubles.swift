import ExpenseModel
import UnicodeText

/// Finds one bill, schedule or statement that two devices have each put in the books. Two like ones can both be real, so
/// they are pointed out and not merged.
extension Exchange {
  /// Of the entries that go out at once, only this many are compared with other people's.
  private static let outgoingChecked = 5
  /// One bill may be logged this many days apart, and this many of the nearest entries are looked at.
  private static let lookalikeDays = 3
  private static let lookalikeCandidates = 20

  /// Looks at the first few entries that are about to go out, in case someone else has already logged one.
  func checkOutgoingEntries() throws {
    guard let group = folder.group, !folder.needsRepair else { return }
    try noteDoubledSchedules(after: folder.sent)
    try noteDoubledRows(after: folder.sent)
    let sql = """
      SELECT record FROM changes WHERE seq > ? AND scope = ? AND kind = ? AND instr(fields, '"origin":')
      LIMIT \(Self.outgoingChecked)
      """
    let ids = try books.database.rows(sql, [.int(folder.sent), .id(group), .text(Entry.kind)]) { $0.id(0) }
    for entry in try ids.compactMap(liveEntry) { try noteLookalike(of: entry) }
  }

  /// Every device puts the pair in the same order, so that two people who take the advice delete the same entry.
  func noteLookalike(of entry: Entry) throws {
    guard seeksLookalikes, let twin = try lookalike(of: entry) else { return }
    let pair = twin.id < entry.id ? (twin, entry) : (entry, twin)
    if !report.lookalikes.contains(where: { $0.0.id == pair.0.id && $0.1.id == pair.1.id }) {
      report.lookalikes.append(pair)
    }
  }

  /// Someone else's entry for the same amount: on that day, or for the same thing within a few days.
  private func lookalike(of entry: Entry) throws -> Entry? {
    guard let group = entry.group else { return nil }
    let sql = """
      SELECT number FROM entries WHERE live AND day BETWEEN ?1 - \(Self.lookalikeDays) AND ?1 + \(Self.lookalikeDays)
      AND +grp = ?2 AND amount = ?3 AND number != ?4 ORDER BY abs(day - ?1) LIMIT \(Self.lookalikeCandidates)
      """
    let values: [SQLValue] = [.int(entry.day.number), .id(group), .int(entry.amount.minor), .int(entry.number)]
    let roster = try books.roster()
    return try books.database.rows(sql, values) { $0.int(0) }.compactMap(books.entry).first { other in
      guard other.kind == entry.kind, other.amount == entry.amount,
        other.author.map(roster.canonical) != entry.author.map(roster.canonical),
        other.origin == .spoken || other.origin != entry.origin
      else { return false }
      guard entry.kind != .transfer else { return other.paid == entry.paid && other.owed == entry.owed }
      return other.day == entry.day || other.description.folded == entry.description.folded
    }
  }

  /// Among the schedules that were made after a position in the log.
  func noteDoubledSchedules(after start: Int) throws {
    let sql = "SELECT record FROM changes WHERE seq > ? AND kind = ? AND instr(fields, '\"words\":')"
    for id in try books.database.rows(sql, [.int(start), .text(Schedule.kind)], read: { $0.id(0) }) {
      guard let pair = try books.record(Schedule.self, id).flatMap(books.doubling),
        !report.doubledSchedules.contains(where: { $0.1.id == pair.1.id })
      else { continue }
      report.doubledSchedules.append(pair)
    }
  }

  /// Among the rows that were imported after a position in the log. The first half of a row's identifier comes from what
  /// it says, and the second also from whose statement it was taken to be.
  func noteDoubledRows(after start: Int) throws {
    let sql = """
      SELECT DISTINCT CASE WHEN new.device > old.device THEN one.number ELSE other.number END
      FROM changes AS new CROSS JOIN entries AS one ON one.id = new.record
      CROSS JOIN entries AS other ON other.id > substr(one.id, 1, 8)
        AND other.id <= CAST(substr(one.id, 1, 8) || x'ffffffffffffffff' AS BLOB)
      CROSS JOIN changes AS old ON old.record = other.id
      WHERE new.seq > ? AND instr(new.fields, ?2) AND one.live AND other.live AND other.id != one.id
        AND +other.grp IS one.grp AND old.device != new.device AND instr(old.fields, ?2)
        AND NOT EXISTS (SELECT 1 FROM changes WHERE record = other.id AND device = new.device AND instr(fields, ?2))
      ORDER BY 1
      """
    let numbers = try books.database.rows(sql, [.int(start), .text("\"origin\":\"imported\"")]) { $0.int(0) }
    for (group, rows) in Dictionary(grouping: try numbers.compactMap(books.entry), by: \.group) {
      let doubled = SyncReport.DoubledRows(
        group: group, numbers: rows.map(\.number), total: rows.map(\.amount).totals())
      if !report.doubledRows.contains(where: { $0.numbers == doubled.numbers }) { report.doubledRows.append(doubled) }
    }
  }
}

extension BooksReader {
  /// A schedule and another that looks like the same bill, in the same order on every device.
  package func doubling(_ schedule: Schedule) throws -> (Schedule, Schedule)? {
    let roster = try roster()
    guard let twin = try all(Schedule.self).first(where: { $0.looksLike(schedule, on: now.day, in: roster) }) else {
      return nil
    }
    return twin.id < schedule.id ? (twin, schedule) : (schedule, twin)
  }
}
