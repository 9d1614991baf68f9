import ExpenseFormats
import ExpenseModel
import ExpenseStore
import IntentParser
import Platform

extension Desk {
  func export(_ intent: FileIntent, storing: Bool) throws -> ExportSummary {
    var filter = EntryFilter()
    filter.period = try period(intent.period)
    filter.pool = try intent.group.map { .group(try group($0).id) }
    if let topic = intent.target.words {
      let categories = try [category(named: topic)].compactMap { $0 }
      filter.topics = [Coverage(words: Words(topic).all.map(Words.forms), categories: categories)]
    }
    let typed = try surroundings.path(of: intent)
    guard let format = ExportFormat(fileEnding: typed.fileEnding) else { throw Refusal.file(.unknownEnding(typed)) }
    if Files.exists(typed) {
      guard Files.size(typed) != nil else { throw Refusal.file(.notAFile(typed)) }
      try intent.confirmReplacing(asking: .replace(typed))
    }
    var summary = ExportSummary(path: typed)
    if intent.options.contains(.receipts) { summary.receiptFolder = typed.withoutFileEnding + "-receipts" }
    guard storing else {
      try write(filter, as: format, summary: &summary, copyingReceipts: false) { _ in }
      return summary
    }
    // A link stays a link: the file that it leads to is the one replaced.
    try Files.stream(to: Files.resolved(typed) ?? typed) { emit in
      try write(filter, as: format, summary: &summary, copyingReceipts: true, to: emit)
    }
    return summary
  }

  func writeSpreadsheet(to path: String) throws {
    var summary = ExportSummary(path: path)
    try Files.stream(to: path) { try write(EntryFilter(), as: .csv, summary: &summary, copyingReceipts: false, to: $0) }
  }

  private func write(
    _ filter: EntryFilter, as format: ExportFormat, summary: inout ExportSummary, copyingReceipts: Bool,
    to emit: (String) throws -> Void
  ) throws {
    let (home, rates) = (try homeCurrency, try books.ratesInUse(in: surroundings))
    var writer: any EntryWriter =
      switch format {
      case .csv: OwnSheet(roster: try roster, home: home, rates: rates, region: surroundings.moneyRegion)
      case .journal: Journal(roster: try roster)
      case .json: Archive(user: try user, records: try records(for: filter))
      }
    let folder = ReceiptFolder(home: surroundings.home)
    try emit(writer.opening)
    try books.forEachEntry(filter, .oldestFirst) { entry in
      try emit(writer.text(of: entry))
      summary.count += 1
      if format == .csv, let home, rates.value(of: entry, in: home) == nil { summary.unconverted += 1 }
      guard let target = summary.receiptFolder else { return true }
      for name in entry.receipts {
        guard let source = folder.path(of: name) else {
          summary.missingReceipts += 1
          continue
        }
        summary.receipts += 1
        guard copyingReceipts else { continue }
        try Files.makeFolder(target)
        try Files.write(Files.read(source), to: "\(target)/\(entry.day.iso) \(name)", durably: false)
      }
      return true
    }
    try emit(writer.closing)
  }

  /// A group's export holds nothing personal, and only the people who have had a part in the group.
  private func records(for filter: EntryFilter) throws -> [RawRecord] {
    let all = try books.rawRecords().filter { $0.kind != MatchedRow.kind }
    guard case .group(let group) = filter.pool else { return all }
    let roster = try roster
    var people = Set(try books.all(Membership.self).filter { $0.group == group }.map { roster.canonical($0.person) })
    people.insert(roster.user)
    try books.forEachEntry(filter, .lastMadeFirst) { entry in
      people.formUnion(entry.people)
      return true
    }
    return all.filter { $0.kind == Person.kind ? people.contains(roster.canonical($0.id)) : $0.scope == group }
  }
}
