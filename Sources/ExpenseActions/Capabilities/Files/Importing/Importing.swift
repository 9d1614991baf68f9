import ExpenseFormats
import ExpenseModel
import ExpenseStore
import Grammars
import IntentParser
import Platform

/// Brings a file in as one turn, which one undo takes back.
struct Importing {
  /// From this many rows on, it pays to keep more of the books in memory.
  private static let manyRows = 1000
  private static let rowsPerProgress = 5000

  let turn: Turn
  let intent: FileIntent
  let path: String

  func bringIn() throws -> ImportSummary {
    var file = try read()
    var summary = ImportSummary(path: path, format: file.format, remarks: file.remarks)
    guard file.format != .ecb else {
      summary.added = try turn.perform(.setRates(file.rates)).count
      summary.known = file.rates.count - summary.added
      for rate in file.rates { summary.include(rate.day) }
      return summary
    }
    if file.entries.count > Self.manyRows { try turn.books.expectManyRows() }
    let earlierGroup = try dropKnownRows(of: &file, summary: &summary)
    if file.isStatement { summary.matched = try SpokenRows(turn: turn).drop(from: &file.entries) }
    guard !file.entries.isEmpty || !file.records.isEmpty else { return summary }
    var newcomers = try Newcomers(turn: turn, file: file)
    try newcomers.admit(into: intent.group, earlierGroup: earlierGroup, fileName: path.fileName)
    summary.group = newcomers.group
    summary.newPeople = newcomers.added
    try store(file, through: &newcomers, summary: &summary)
    return summary
  }

  private func read() throws -> ImportedFile {
    var hints = ImportedFile.Hints()
    hints.currency = try turn.currencies.named(intent.currency)
    hints.homeCurrency = try turn.currencies.home
    hints.isMonthFirst = turn.answers.decisions[.isMonthFirst] ?? intent.isMonthFirst
    hints.isPositiveSpending = turn.answers.decisions[.isPositiveSpending]
    do {
      return try ImportedFile(reading: Files.read(path, upTo: ImportedFile.byteLimit), hints: hints)
    } catch let fault as FormatFault {
      switch fault.cause {
      case .needsCurrency: throw whichCurrency()
      case .needsDateOrder(let example): throw whichDateOrder(example)
      case .needsSign: throw Prompt(.file(.sign(path: path)), deciding: .isPositiveSpending)
      default: throw Refusal.file(.unreadable(path, fault))
      }
    }
  }

  private func whichCurrency() -> Prompt {
    Prompt(.file(.currency(path: path))).accepting { [intent] request, reading, _ in
      guard let details = reading.intent.details.first, details.amount == nil, let currency = details.currency else {
        return false
      }
      var answered = intent
      answered.currency = currency
      request.intent = .file(answered)
      return true
    }
  }

  private func whichDateOrder(_ example: String) -> Prompt {
    Prompt(.file(.dateOrder(path: path, example: example))).accepting { request, _, line in
      let monthFirst = Say.wordsForMonthFirst.plainWords
      let either = Say.wordsForDayFirst.plainWords + monthFirst
      guard let said = line.plainWords.first(where: either.contains) else { return false }
      request.answers.decisions[.isMonthFirst] = monthFirst.contains(said)
      return true
    }
  }

  /// Leaves only the rows that the books have not seen, each under an identifier that is free. Returns the group
  /// that the others went into.
  private func dropKnownRows(of file: inout ImportedFile, summary: inout ImportSummary) throws -> Identifier? {
    let books = turn.books
    let salt = try salt(for: file)
    var kept = 0
    var group: Identifier?
    var seen: Set<Identifier> = []
    for index in file.entries.indices {
      let fingerprint = file.entries[index].id
      var id = Identifier(high: fingerprint.high, low: fingerprint.low ^ salt)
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

  /// Two people's statements may hold the very same row, and may meet in a shared group.
  private func salt(for file: ImportedFile) throws -> UInt64 {
    guard file.format != .quickspend, file.owner != nil else { return 0 }
    // The top bits say what kind of identifier it is, and must stay.
    let variantBits: UInt64 = 2
    return try (turn.books.local.user ?? turn.user).low >> variantBits
  }

  private func store(_ file: ImportedFile, through newcomers: inout Newcomers, summary: inout ImportSummary) throws {
    var filing = try ImportFiling(turn: turn)
    var outgoing: [Currency: Int] = [:]
    var incoming: [Currency: Int] = [:]
    let total = file.entries.count
    let isStatement = file.isStatement
    // Statements often run newest first; numbers should rise with the days.
    let isBackward = total > 0 && file.entries[0].day > file.entries[total - 1].day
    for position in 0..<total {
      var entry = try newcomers.adopt(file.entries[isBackward ? total - 1 - position : position])
      if file.format != .quickspend, entry.kind != .transfer { entry.category = try filing.category(of: entry) }
      try turn.perform(.importEntry(entry))
      summary.include(entry.day)
      if isStatement, entry.kind == .expense {
        outgoing[entry.amount.currency, default: 0] += entry.amount.minor
      } else if isStatement {
        incoming[entry.amount.currency, default: 0] += entry.amount.minor
        if entry.kind == .transfer { summary.repayments += 1 }
      }
      if (position + 1).isMultiple(of: Self.rowsPerProgress) { turn.surroundings.progress?(position, total) }
    }
    if total >= Self.rowsPerProgress { turn.surroundings.progress?(total, total) }
    summary.added = total
    if isStatement { summary.flow = (outgoing.totals, incoming.totals) }
  }
}

extension ImportSummary {
  fileprivate mutating func include(_ day: Day) {
    days = min(day, days?.lowerBound ?? day)...max(day, days?.upperBound ?? day)
  }
}
