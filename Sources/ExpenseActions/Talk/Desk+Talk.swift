import ExpenseStore
import IntentParser

package enum TalkOutcome: Sendable {
  case help(subject: String?)
  case reversed(Reversal, isRedo: Bool)
  case cancelled, repeated, hello, thanks, goodbye
  /// The greeting for empty books.
  case welcome
}

extension Desk {
  func talk(_ intent: TalkIntent) throws -> [Outcome] {
    switch intent.action {
    case .redo where intent.bringsBack:
      if let step = try books.redo() { return [.talk(.reversed(step, isRedo: true))] }
      guard let step = try books.undo(), step.entries.contains(where: { $0.before == nil }) else {
        throw Refusal.nothingToUndo(isRedo: true)
      }
      return [.talk(.reversed(step, isRedo: false))]
    case .undo, .redo:
      let isRedo = intent.action == .redo
      let steps = try (0..<(intent.count ?? 1)).compactMap { _ in try isRedo ? books.redo() : books.undo() }
      guard !steps.isEmpty else { throw Refusal.nothingToUndo(isRedo: isRedo) }
      return steps.map { .talk(.reversed($0, isRedo: isRedo)) }
    case .help: return [.talk(.help(subject: intent.subject))]
    case .again: return [.talk(.repeated)]
    case .hello: return [.talk(.hello)]
    case .thanks: return [.talk(.thanks)]
    case .quit: return [.talk(.goodbye)]
    case .cancel, .yes, .no: throw Refusal.nothingOpen
    }
  }
}
