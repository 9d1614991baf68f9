import ExpenseActions

/// Scripts rely on these numbers.
enum ExitStatus: Int32 {
  case done = 0
  case refused = 1
  case misuse = 2
  case question = 3

  init(_ status: Reply.Status) {
    switch status {
    case .done: self = .done
    case .question: self = .question
    case .refused: self = .refused
    }
  }
}
