import IntentParser

/// How a line is taken while a question is open.
extension Intent {
  var yesOrNo: Prompt.Answer? {
    switch self {
    case .talk(let talk) where talk.action == .yes: .yes
    case .talk(let talk) where talk.action == .no: .no
    case .answer(let answer) where answer.action == .yes: .yes
    case .answer(let answer) where answer.action == .no: .no
    default: nil
    }
  }

  /// The details of a line that may be an answer, rather than a command of its own.
  var detailsAsAnswer: EntryDetails? {
    switch self {
    case .record(let intent): intent.entries.first
    case .answer(let intent): intent.details
    case .edit(let intent) where intent.action == .correct: intent.details
    case .edit(let intent) where intent.action == .change && intent.target == EditIntent.Target(): intent.details
    default: nil
    }
  }

  var isChange: Bool { if case .edit(let intent) = self { intent.action == .change } else { false } }
}
