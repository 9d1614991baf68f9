import ExpenseFormats
import ExpenseModel
import ExpenseStore
import Grammars
import IntentParser
import Platform

/// Imports, exports, receipts, backups, and checking the books.
struct FileRequests: Capability {
  let turn: Turn

  static func access(for intent: FileIntent) -> Access {
    switch intent.action {
    case .receipts, .backups, .check, .missing, .news, .reconcile: .reads
    case .export, .open, .backup, .always, .never: .writesFiles
    case .restore: .replacesBooks
    case .import, .attach, .detach, .repair, .same, .move: .changes
    }
  }

  func run(_ intent: FileIntent) throws -> Step {
    let receipts = Receipts(turn: turn, intent: intent)
    let backups = Backups(turn: turn)
    let outcomes: [FileOutcome] =
      switch intent.action {
      case .same: [try HandMatching(turn: turn).unite(intent.entries)]
      case .move: [try HandMatching(turn: turn).makeMove(intent)]
      case .import: [.imported(try Importing(turn: turn, intent: intent, path: path(of: intent)).bringIn())]
      case .missing: [try Reconciling(turn: turn).missing(intent)]
      case .news: [try Reconciling(turn: turn).news(intent)]
      case .reconcile: [.reconciled(try Reconciling(turn: turn).reconciliations(intent))]
      case .export: [.exported(try export(intent))]
      case .attach: [try receipts.attach(path(of: intent))]
      case .detach: [try receipts.detach()]
      case .receipts: [try receipts.show(opening: false)]
      case .open: [try receipts.show(opening: true)]
      case .backup where intent.options.contains(.due): [try backups.makeDue()]
      case .backup: [try backups.backUp(to: intent.path.map(turn.surroundings.path))]
      case .always: [try backups.mirror(to: path(of: intent), asked: intent)]
      case .never: [try backups.mirror(to: nil, asked: intent)]
      case .backups: [backups.list()]
      case .restore: try backups.restore(from: path(of: intent))
      case .check: [try check(rebuilding: false)]
      case .repair: [try check(rebuilding: true)]
      }
    return .done(outcomes.map(Outcome.file))
  }

  private func export(_ intent: FileIntent) throws -> ExportSummary {
    var filter = EntryFilter()
    filter.period = try turn.periods.period(intent.period)
    filter.pool = try turn.names.groupID(intent.group).map { .group($0) }
    if let topic = intent.target.words {
      let categories = try turn.categories.named(topic).map { [$0] } ?? []
      filter.topics = [try turn.categories.coverage(of: Words(topic), orUnder: categories)]
    }
    let isClaim = intent.options.contains(.claim)
    if isClaim {
      filter.numbers = try Reimbursement(turn: turn).openCosts(of: Say.employer).map(\.number)
      guard filter.numbers?.isEmpty == false else { throw Refusal.household(.nothingToClaim) }
    }
    if let ending = intent.outputEnding {
      guard let format = ExportFormat(fileEnding: ending) else { throw Refusal.file(.unknownEnding(ending)) }
      let export = Export(path: Export.standardOutput, format: format, filter: filter)
      return try turn.perform(.file(.export(export))).export ?? ExportSummary(path: export.path)
    }
    let path = try path(of: intent)
    guard let format = ExportFormat(fileEnding: path.fileEnding) else { throw Refusal.file(.unknownEnding(path)) }
    try turn.confirmReplacing(path)
    var export = Export(path: path, format: format, filter: filter)
    if isClaim || intent.options.contains(.receipts) { export.receiptFolder = path.withoutFileEnding + "-receipts" }
    return try turn.perform(.file(.export(export))).export ?? ExportSummary(path: path)
  }

  private func check(rebuilding: Bool) throws -> FileOutcome {
    if rebuilding { try turn.perform(.rebuild) }
    let audit = try turn.books.audit()
    guard audit.faults.isEmpty else { throw Refusal.file(.unsound(audit.faults)) }
    let folder = ReceiptFolder(home: turn.surroundings.home)
    let present = audit.receipts.filter { folder.path(of: $0) != nil }
    let damaged = present.filter { !folder.isIntact($0) }.sorted()
    guard damaged.isEmpty || rebuilding else { throw Refusal.file(.damagedReceipts(damaged)) }
    let missing = audit.receipts.count - present.count + damaged.count
    return .checked(audit, missingReceipts: missing, wasRebuilt: rebuilding)
  }

  /// "statement" may be a word before the file's name, or the start of it. It is part of the name where it touches the
  /// rest, or where a file has that longer name.
  private func whole(_ typed: String) -> String {
    let line = turn.speech.firstLine
    guard let range = line.ranges(of: typed).last else { return typed }
    let starts = line[..<range.lowerBound].split(separator: " ").dropFirst().map(\.startIndex)
    let longer = starts.map { String(line[$0..<range.upperBound]) }
    let isTouching = line[..<range.lowerBound].last?.isWhitespace == false
    return longer.first { Files.exists(turn.surroundings.path(typed: $0)) } ?? (isTouching ? longer.last : nil) ?? typed
  }

  /// The path of a request, which is asked for if it has none.
  private func path(of intent: FileIntent) throws -> String {
    let surroundings = turn.surroundings
    if let typed = intent.path { return surroundings.path(typed: intent.action == .import ? whole(typed) : typed) }
    throw Prompt(.file(.path(isExport: intent.action == .export))).accepting { request, reading, line in
      guard line.looksLikePath || Files.exists(surroundings.path(typed: line)) else { return false }
      if case .file = reading.intent { return false }
      var answered = intent
      answered.path = line
      request.intent = .file(answered)
      return true
    }
  }
}

extension String {
  /// It has a folder, or an ending that is no decimal.
  fileprivate var looksLikePath: Bool {
    contains("/") || dropLast().last { $0 == "." || $0.isNumber || $0 == " " } == "."
  }
}
