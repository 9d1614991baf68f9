import ExpenseFormats
import ExpenseModel
import ExpenseStore
import IntentParser
import Platform

/// Brings a file in as one turn, which one undo takes back.
struct Importing {
  let turn: Turn
  let intent: FileIntent
  let path: String

  func bringIn() throws -> ImportSummary {
    let naming = try StatementNaming(turn: turn, intent: intent, fileName: path.fileName)
    let file = try read(naming)
    var summary = ImportSummary(path: path, format: file.format, remarks: file.remarks)
    summary.encoding = file.encoding
    if file.rowCount > ImportedFile.manyRows { try turn.books.expectManyRows() }
    let position = try (turn.books.imports().last?.position ?? -1) + 1
    var record = ImportRecord(id: turn.books.newID(), fileName: path.fileName, position: position)
    if file.format == .ecb {
      summary.added = try turn.perform(.setRates(file.rates)).count
      summary.known = file.rates.count - summary.added
      for rate in file.rates { summary.include(rate.day) }
    } else if file.isStatement {
      var statements = try StatementImport(turn: turn, naming: naming, summary: summary)
      try statements.bringIn(file, as: record)
      return statements.summary
    } else if file.format == .notes {
      try NotesImport(turn: turn, intent: intent).bringIn(file.notes, record: &record, summary: &summary)
    } else {
      try SharedImport(turn: turn, intent: intent).bringIn(file, record: &record, summary: &summary)
    }
    if file.format != .quickspend {
      summary.united = try BankedEntries(turn: turn).unite(with: record, during: summary.days)
    }
    if record.first != nil { try turn.perform(.noteImport(record)) }
    return summary
  }

  /// "windows 1250" is WINDOWS-1250 to iconv, and "latin-1" LATIN1.
  private static func encodingName(_ typed: String) -> String {
    let words = typed.uppercased().split { !$0.isLetter && !$0.isNumber }
    let isJoined = ["CP", "LATIN", "IBM", "GB", "BIG"].contains(words.first)
    return words.joined(separator: isJoined ? "" : "-")
  }

  private func read(_ naming: StatementNaming) throws -> ImportedFile {
    var hints = ImportedFile.Hints()
    hints.currency = try turn.currencies.named(intent.currency) ?? naming.known?.currency
    hints.homeCurrency = try turn.currencies.home
    hints.isMonthFirst = turn.answers.decisions[.isMonthFirst] ?? intent.isMonthFirst
    hints.today = turn.today
    hints.encoding = intent.encoding.map(Self.encodingName)
    hints.accountSort = naming.sort
    hints.said = turn.answers.layout
    hints.namedColumns = try intent.columns.map(ColumnNaming.require) ?? [:]
    for record in try turn.books.imports() {
      guard let key = record.layout else { continue }
      hints.remembered[key] = hints.remembered[key, default: LayoutAnswer()].updated(by: record.answer)
    }
    hints.isShop = { [parser = turn.parser] in ImportFiling.isSpending(parser.category(of: $0)) }
    do {
      return try ImportedFile(reading: Files.read(path, upTo: ImportedFile.byteLimit), hints: hints)
    } catch let fault as FormatFault {
      if fault.cause == .needsCurrency, let file = try readAsKnownAccount(hints) { return file }
      let prompts = FilePrompts(intent: intent, path: path, answers: turn.answers)
      throw prompts.prompt(for: fault) ?? Refusal.file(.unreadable(path, fault))
    }
  }

  /// A statement that names no currency is in that of the account whose number it has, or whose balance it starts from.
  private func readAsKnownAccount(_ given: ImportedFile.Hints) throws -> ImportedFile? {
    var hints = given
    let records = try turn.books.imports()
    let balances = try records.compactMap(\.closing) + turn.books.all(StatedBalance.self).map(\.amount)
    for currency in try turn.accounts.all().map(\.currency).uniqued {
      hints.currency = currency
      guard let file = try? ImportedFile(reading: Files.read(path, upTo: ImportedFile.byteLimit), hints: hints),
        let statement = file.statements.first
      else { return nil }
      let hasBalance = [statement.opening, statement.closing].contains {
        $0.map(balances.contains) == true && $0?.minor != 0
      }
      let own = records.last { $0.accountKey != nil && $0.accountKey == statement.account.key }
      if try hasBalance || turn.roster.account(own?.account)?.currency == currency { return file }
    }
    return nil
  }
}

extension ImportSummary {
  mutating func include(_ day: Day) {
    days = min(day, days?.lowerBound ?? day)...max(day, days?.upperBound ?? day)
  }
}

extension Surroundings {
  private static let rowsPerProgress = 5000

  /// Shows how far a long import has come.
  func report(row: Int, of total: Int) {
    guard total >= Self.rowsPerProgress, row.isMultiple(of: Self.rowsPerProgress) || row == total else { return }
    progress?(row, total)
  }
}
