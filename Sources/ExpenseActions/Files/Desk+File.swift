import ExpenseModel
import ExpenseStore
import IntentParser

extension Desk {
  func perform(_ intent: FileIntent) throws -> [Outcome] {
    switch intent.action {
    case .import: return [.file(.imported(try importFile(intent)))]
    case .attach: return [.file(try attach(intent))]
    case .detach: return [.file(try detach(intent))]
    case .receipts, .open: return [.file(try showReceipts(intent))]
    case .check, .repair: return [.file(try check(rebuilding: intent.action == .repair))]
    case .export, .backup, .always, .never, .backups, .restore:
      preconditionFailure("these run outside a transaction")
    }
  }

  private func check(rebuilding: Bool) throws -> FileOutcome {
    if rebuilding { try books.rebuild() }
    let (audit, folder) = (try books.audit(), ReceiptFolder(home: surroundings.home))
    guard audit.faults.isEmpty else { throw Refusal.file(.unsound(audit.faults)) }
    let present = audit.receipts.filter { folder.path(of: $0) != nil }
    let damaged = present.filter { !folder.isIntact($0) }.sorted()
    guard damaged.isEmpty || rebuilding else { throw Refusal.file(.damagedReceipts(damaged)) }
    return .checked(
      audit, missingReceipts: audit.receipts.count - present.count + damaged.count, wasRebuilt: rebuilding)
  }
}

extension Conversation {
  /// Carries out a request that writes files rather than records. Nil leaves it to the desk.
  func performOutsideTransaction(_ request: Request, storing: Bool) throws -> [Outcome]? {
    guard case .file(let intent) = request.intent else { return nil }
    if let mood = request.mood, mood != .question { throw Refusal.notAnEntry(mood) }
    switch intent.action {
    case .export: return [.file(.exported(try reading { try desk($0, for: request).export(intent, storing: storing) }))]
    case .backup: return [.file(try backUp(intent, storing: storing))]
    case .always, .never: return [.file(try setMirror(intent, storing: storing))]
    case .backups: return [.file(listBackups())]
    case .restore: return [.file(try restore(intent, storing: storing))]
    case .import, .attach, .detach, .receipts, .open, .check, .repair: return nil
    }
  }
}

extension Request {
  mutating func changeFile(_ change: (inout FileIntent) -> Void) {
    guard case .file(var file) = intent else { return }
    change(&file)
    intent = .file(file)
  }
}

extension Prompt.Option {
  /// An option that settles something about a file.
  init(_ answer: Prompt.Answer, file change: @escaping @Sendable (inout FileIntent.Answers) -> Void) {
    self.init(answer, apply: { $0.changeFile { change(&$0.answers) } })
  }
}

extension FileIntent {
  func confirmReplacing(asking question: FileQuestion) throws {
    guard !answers.mayReplace else { return }
    throw Prompt(.file(question), options: [Prompt.Option(.yes, file: { $0.mayReplace = true })])
  }
}
