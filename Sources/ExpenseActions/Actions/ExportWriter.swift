import ExpenseFormats
import ExpenseModel
import ExpenseStore
import IntentParser
import Platform

/// Writes entries to a file one at a time, so that books of any size take the same memory.
struct ExportWriter {
  let books: BooksReader
  let surroundings: Surroundings

  /// With `followingLink` a link stays a link, and the file that it leads to is replaced. That is only for a path
  /// that the user typed: anyone may have put a link in a mirror.
  @discardableResult
  func write(_ export: Export, followingLink: Bool) throws -> ExportSummary {
    var summary = ExportSummary(path: export.path)
    let target = followingLink ? Files.resolved(export.path) : nil
    try Files.stream(to: target ?? export.path) { emit in
      summary = try produce(export, copyingReceipts: true, to: emit)
    }
    return summary
  }

  /// The export as text, for standard output.
  func text(of export: Export) throws -> ExportSummary {
    var text = ""
    var summary = try produce(export, copyingReceipts: false) { text += $0 }
    summary.text = text
    return summary
  }

  /// What `write` would come to.
  func measure(_ export: Export) throws -> ExportSummary {
    try produce(export, copyingReceipts: false) { _ in }
  }

  private func produce(
    _ export: Export, copyingReceipts: Bool, to emit: (String) throws -> Void
  ) throws -> ExportSummary {
    var roster = try books.roster()
    var group: Group?
    if case .group(let id) = export.filter.pool {
      group = roster.group(id)
      // The file is for all its members.
      roster.accounts.removeAll { $0.scope != id }
      roster.goals.removeAll { $0.scope != id }
    }
    let home = try books.homeCurrency(in: surroundings)
    let rates = try books.ratesInUse(in: surroundings)
    var writer: any EntryWriter =
      switch export.format {
      case .csv: OwnSheet(roster: roster, home: home, rates: rates, region: surroundings.moneyRegion)
      case .journal:
        Journal(
          roster: roster, corrections: try corrections(of: roster.distinctAccounts, for: export.filter),
          isPooled: group?.isJoint == true)
      case .json: Archive(user: roster.user, records: try records(for: export.filter))
      }
    var summary = ExportSummary(path: export.path, receiptFolder: export.receiptFolder)
    try emit(writer.opening)
    try books.forEachEntry(export.filter, .oldestFirst) { entry in
      try emit(writer.text(of: entry))
      summary.count += 1
      if export.format == .csv, let home, rates.value(of: entry, in: home) == nil { summary.unconverted += 1 }
      try gatherReceipts(of: entry, copying: copyingReceipts, into: &summary)
      return true
    }
    try emit(writer.closing)
    return summary
  }

  /// What moved accounts besides the exported entries. It belongs only in a journal that is not narrowed further.
  private func corrections(of accounts: [Account], for filter: EntryFilter) throws -> [Journal.Correction] {
    guard filter.period == .always, filter.topics.isEmpty, filter.numbers == nil else { return [] }
    return try accounts.flatMap { account in
      let outside = try filter.pool == nil ? books.unseenChanges(to: account) : books.outsideChanges(to: account)
      return try outside.map { Journal.Correction(account, on: $0.day, by: $0.amount, cause: .privateEntry) }
        + statedCorrections(of: account)
    }
  }

  private func statedCorrections(of account: Account) throws -> [Journal.Correction] {
    let records = try books.roster().identifiers(of: account)
    let unseen = try books.unseenChanges(to: account)
    var explained: [Money] = []
    return try books.statedBalances(of: account).map(\.day).uniqued.flatMap { day in
      let entries = try records.flatMap { try books.holding(of: $0, during: Period(from: nil, to: day)) }
      let known = entries + unseen.filter { $0.day <= day }.map(\.amount) + explained
      let gaps = try (books.balance(of: account, on: day) + known.map { Money(-$0.minor, $0.currency) }).totals()
      explained += gaps
      return gaps.map { Journal.Correction(account, on: day, by: $0, cause: .statedBalance) }
    }
  }

  private func gatherReceipts(of entry: Entry, copying: Bool, into summary: inout ExportSummary) throws {
    guard let target = summary.receiptFolder else { return }
    for name in entry.receipts {
      guard let source = ReceiptFolder(home: surroundings.home).path(of: name) else {
        summary.missingReceipts += 1
        continue
      }
      summary.receipts += 1
      guard copying else { continue }
      try Files.makeFolder(target)
      try Files.write(Files.read(source), to: target.inside("\(entry.day.iso) \(name)"), durably: false)
    }
  }

  /// A bill that was posted and is not in the file, as a deleted one is not, must not be posted again after an import.
  private func closingPostings(_ record: RawRecord, outside filter: EntryFilter) throws -> RawRecord {
    guard record.kind == Schedule.kind,
      var schedule = Schedule(id: record.id, scope: record.scope, fields: record.fields)
    else { return record }
    let isWhole = filter.period == .always && filter.topics.isEmpty && filter.numbers == nil
    let exported = Set(try isWhole ? books.entries(postedBy: schedule.id, since: nil) : [])
    let last = schedule.recurrence.next(from: books.now.day + 1)
    let known = schedule.closed
    for day in schedule.recurrence.days(from: schedule.from).prefix(while: { $0 <= last }) {
      if try !exported.contains(schedule.postingID(day)) && books.hasPosted(schedule, on: day) { schedule.close(day) }
    }
    guard schedule.closed != known else { return record }
    var closed = record
    for field in schedule.fields.withoutNulls.members { closed.fields[field.key] = field.value }
    return closed
  }

  /// A group's export holds nothing personal, and only the people who have had a part in the group.
  private func records(for filter: EntryFilter) throws -> [RawRecord] {
    let all = try books.rawRecords().filter { ![MatchedRow.kind, ImportRecord.kind].contains($0.kind) }.map {
      try closingPostings($0, outside: filter)
    }
    guard case .group(let group) = filter.pool else { return all }
    let roster = try books.roster()
    let memberships = try books.all(Membership.self).filter { $0.group == group }
    var people = Set(memberships.map { roster.canonical($0.person) })
    people.insert(roster.user)
    try books.forEachEntry(filter, .lastMadeFirst) { entry in
      people.formUnion(entry.people)
      return true
    }
    return all.filter { $0.kind == Person.kind ? people.contains(roster.canonical($0.id)) : $0.scope == group }
  }
}
