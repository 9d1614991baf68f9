import ExpenseFormats
import ExpenseModel
import ExpenseStore
import Grammars
import IntentParser
import Platform

extension Desk {
  /// Brings a file in as one turn, which one undo takes back.
  func importFile(_ intent: FileIntent) throws -> ImportSummary {
    let path = try surroundings.path(of: intent)
    var file = try read(path, for: intent)
    var summary = ImportSummary(path: path, format: file.format, remarks: file.remarks)
    guard file.format != .ecb else {
      summary.added = try books.save(file.rates)
      summary.known = file.rates.count - summary.added
      for rate in file.rates { summary.include(rate.day) }
      return summary
    }
    if file.entries.count > 1000 { try books.expectManyRows() }
    let earlierGroup = try dropKnownRows(of: &file, summary: &summary)
    if file.isStatement { try dropSpokenRows(of: &file, answers: intent.answers, summary: &summary) }
    guard !file.entries.isEmpty || !file.records.isEmpty else { return summary }
    var newcomers = Newcomers(desk: self, file: file)
    try newcomers.admit(intent, earlierGroup: earlierGroup, fileName: path.fileName)
    (summary.group, summary.newPeople) = (newcomers.group, newcomers.added)
    try store(file, through: &newcomers, summary: &summary)
    return summary
  }

  private func read(_ path: String, for intent: FileIntent) throws -> ImportedFile {
    var hints = ImportedFile.Hints()
    hints.currency = try currency(named: intent.currency.map { [$0] } ?? [])
    hints.homeCurrency = try homeCurrency
    (hints.isMonthFirst, hints.isPositiveSpending) = (intent.answers.isMonthFirst, intent.answers.isPositiveSpending)
    do {
      return try ImportedFile(reading: Files.read(path, upTo: ImportedFile.byteLimit), hints: hints)
    } catch let fault as FormatFault {
      throw prompt(settling: fault.cause, in: path) ?? Refusal.file(.unreadable(path, fault))
    }
  }

  private func prompt(settling cause: FormatFault.Cause, in path: String) -> (any Error)? {
    switch cause {
    case .needsCurrency:
      Prompt(.file(.currency(path: path))).accepting { request, reading, _ in
        guard let details = reading.intent.details.first, details.amount == nil, let currency = details.currency else {
          return false
        }
        request.changeFile { $0.currency = currency }
        return true
      }
    case .needsDateOrder(let example):
      Prompt(.file(.dateOrder(path: path, example: example))).accepting { request, _, line in
        let said = line.plainWords.first {
          (Say.wordsForDayFirst + " " + Say.wordsForMonthFirst).plainWords.contains($0)
        }
        guard let said else { return false }
        request.changeFile { $0.answers.isMonthFirst = Say.wordsForMonthFirst.plainWords.contains(said) }
        return true
      }
    case .needsSign:
      Prompt(
        .file(.sign(path: path)),
        options: [true, false].map { isSo in Prompt.Option(isSo ? .yes : .no, file: { $0.isPositiveSpending = isSo }) })
    default: nil
    }
  }

  /// Leaves only the rows that the books have not seen, each under an identifier that is free. Returns the group
  /// that the others went into.
  private func dropKnownRows(of file: inout ImportedFile, summary: inout ImportSummary) throws -> Identifier? {
    var (kept, group): (Int, Identifier?) = (0, nil)
    var seen: Set<Identifier> = []
    // Two people's statements may hold the very same row, and may meet in a shared group.
    let salt = file.format != .quickspend && file.owner != nil ? try books.local.user?.low ?? user.low : 0
    for index in file.entries.indices {
      var id = Identifier(high: file.entries[index].id.high, low: file.entries[index].id.low ^ (salt >> 2))
      var fate = try books.fate(of: id)
      while fate == .undone {
        id = Identifier(high: id.high, low: Identifier(naming: "again", within: id).low)
        fate = try books.fate(of: id)
      }
      guard fate == .new, file.format != .quickspend || seen.insert(id).inserted else {
        summary.known += 1
        if group == nil, !file.isStatement { group = try books.group(ofEntry: id) }
        continue
      }
      file.entries[index].id = id
      file.entries.swapAt(kept, index)
      kept += 1
    }
    file.entries.removeLast(file.entries.count - kept)
    return group
  }

  private func store(_ file: ImportedFile, through newcomers: inout Newcomers, summary: inout ImportSummary) throws {
    var filing = try ImportFiling(desk: self)
    var (out, incoming): ([Currency: Int], [Currency: Int]) = ([:], [:])
    let (total, isStatement) = (file.entries.count, file.isStatement)
    // Statements often run newest first; numbers should rise with the days.
    let isBackward = file.entries.first?.day ?? today > file.entries.last?.day ?? today
    for position in 0..<total {
      var entry = try newcomers.adopt(file.entries[isBackward ? total - 1 - position : position])
      if file.format != .quickspend, entry.kind != .transfer { entry.category = try filing.category(of: entry) }
      try books.add(&entry)
      summary.include(entry.day)
      if isStatement {
        if entry.kind == .transfer { summary.repayments += 1 }
        if entry.kind == .expense {
          out[entry.amount.currency, default: 0] += entry.amount.minor
        } else {
          incoming[entry.amount.currency, default: 0] += entry.amount.minor
        }
      }
      if position % 5000 == 4999 { surroundings.progress?(position, total) }
    }
    if total >= 5000 { surroundings.progress?(total, total) }
    summary.added = total
    if isStatement { summary.flow = (out.map { Money($1, $0) }.totals(), incoming.map { Money($1, $0) }.totals()) }
  }
}

extension ImportSummary {
  fileprivate mutating func include(_ day: Day) {
    days = min(day, days?.lowerBound ?? day)...max(day, days?.upperBound ?? day)
  }
}

extension String {
  var plainWords: [String] { folded.split { !$0.isLetter && !$0.isNumber }.map(String.init) }
}
