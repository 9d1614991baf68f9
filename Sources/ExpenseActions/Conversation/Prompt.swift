import ExpenseModel
import IntentParser

/// A question, and what each possible answer does to the request. Throwing one takes back what the turn performed.
struct Prompt: Error {
  /// Takes a free answer that no option matches, as it was read and as it was typed, and says whether it could.
  typealias Acceptor = @Sendable (inout Request, Reading, String) -> Bool

  enum Answer: Equatable {
    case yes, no, personal, dependant, always
    case person(Identifier)
    case group(Identifier)
    case currency(Currency)
    case entry(Int)
    case kind(EntryDetails.Kind)
    /// Chosen only by its position, as in "the second one".
    case listed
  }

  struct Option {
    let answer: Answer
    let apply: @Sendable (inout Request) -> Void

    init(_ answer: Answer, apply: @escaping @Sendable (inout Request) -> Void) {
      self.answer = answer
      self.apply = apply
    }

    /// An option that changes the details of one entry.
    init(_ answer: Answer, entry index: Int, change: @escaping @Sendable (inout EntryDetails) -> Void) {
      self.init(answer) { request in
        if request.intent.details.indices.contains(index) { change(&request.intent.details[index]) }
      }
    }

    init(_ answer: Answer, deciding decision: Decision, _ isSo: Bool) {
      self.init(answer) { $0.answers.decisions[decision] = isSo }
    }

    /// An option that makes the request mean something else.
    init(_ answer: Answer, meaning intent: Intent) {
      self.init(answer) { $0.intent = intent }
    }
  }

  let question: Question
  /// Which of the phrase's entries it is about.
  var index = 0
  var options: [Option] = []
  var accept: Acceptor?
  /// A free answer is tried before anything else, since "yes, but not 3" is no yes.
  var acceptsFirst = false
  /// Whether `--yes` answers it; nil for only if it is a confirmation.
  var isYesAssumed: Bool?

  init(_ question: Question, index: Int = 0, options: [Option] = []) {
    self.question = question
    self.index = index
    self.options = options
  }

  /// A question that is answered by yes or no.
  init(_ question: Question, index: Int = 0, deciding decision: Decision) {
    let options = [Option(.yes, deciding: decision, true), Option(.no, deciding: decision, false)]
    self.init(question, index: index, options: options)
  }

  /// A choice between two values, of which the second settles `decision` as so.
  init(_ question: Question, index: Int = 0, secondMeans decision: Decision) {
    let options = [false, true].map { Option(.listed, deciding: decision, $0) }
    self.init(question, index: index, options: options)
  }

  func accepting(_ accept: @escaping Acceptor) -> Prompt {
    var copy = self
    copy.accept = accept
    return copy
  }

  /// The option that `--yes` takes.
  var assumedYes: Option? {
    guard isYesAssumed ?? (question.slot == .confirm), let first = options.first, first.answer == .yes else {
      return nil
    }
    return first
  }
}
