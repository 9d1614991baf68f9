import ExpenseActions
import ExpenseModel

/// The fields of help, undo and redo.
struct TalkJSON {
  let helpText: (_ subject: String?) -> String

  func fields(of outcome: TalkOutcome) -> JSON {
    switch outcome {
    case .help(let subject): ["text": .string(helpText(subject))]
    case .reversed, .cancelled, .repeated, .hello, .thanks, .goodbye, .welcome: [:]
    }
  }
}
