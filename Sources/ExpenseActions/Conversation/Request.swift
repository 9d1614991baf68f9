import ExpenseModel
import IntentParser

/// An intent on its way to being carried out, with everything that the user has answered about it so far.
struct Request {
  var intent: Intent
  /// The lines that made it, which can be said again to rebuild it in another process.
  var lines: [String]
  /// The day that it was first spoken, which stays "today" however late the answers come.
  var day: Day
  var strays: [Stray] = []
  var mood: Mood?
  /// Another reading that is just as likely.
  var rival: Intent?
  /// It was made by following up the question before it.
  var continuesTopic = false

  var confirmed: Set<Confirmation> = []
  var chosenPeople: [SpokenPerson: Identifier] = [:]
  var chosenEntry: Int?
  /// By the position of the entry in the phrase.
  var chosenCurrencies: [Int: Currency] = [:]
  /// By the words that could be read two ways.
  var chosenDays: [String: Day] = [:]
  var readsAsLarger: [String: Bool] = [:]
  /// Rates that were asked for on the way, which are stored with it.
  var suppliedRates: [RateIntent] = []

  init(_ intent: Intent, lines: [String], day: Day) {
    self.intent = intent
    self.lines = lines
    self.day = day
  }

  init(_ interpretation: Interpretation, line: String, day: Day) {
    let best = interpretation.best
    self.init(best.intent, lines: [line], day: day)
    (strays, mood) = (best.strays, best.mood)
    if let other = interpretation.runnerUp, other.strays.isEmpty, other.mood == nil { rival = other.intent }
  }
}

/// Something that the user has said yes to. Numbers are positions among the entries of one phrase.
enum Confirmation: Hashable {
  case newPerson(String)
  case newMember(Identifier)
  case outsideGroup(Int)
  case staleGroup, staleEntry, correction, replacement
  case foreignDebt(Int)
  case keptApart(Int)
  case upcoming(Day)
  case expense(Int)
  case duplicate(Int)
  case unusual(Int)
}

/// Thrown to start the request over as another intent, which is then the one that questions are about.
struct Redirect: Error {
  let intent: Intent
}

/// A question, and what each possible answer does to the request. Throwing one takes back what the turn wrote.
struct Prompt: Error {
  enum Answer: Equatable {
    case yes, no, personal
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
      self.init(answer) { if $0.intent.details.indices.contains(index) { change(&$0.intent.details[index]) } }
    }
  }

  let question: Question
  /// Which of the phrase's entries it is about.
  var index = 0
  var options: [Option] = []
  /// Takes a free answer that no option matches, and says whether it could.
  var accept: (@Sendable (inout Request, Reading, String) -> Bool)?

  init(_ question: Question, index: Int = 0, options: [Option] = []) {
    self.question = question
    self.index = index
    self.options = options
  }

  func accepting(_ accept: @escaping @Sendable (inout Request, Reading, String) -> Bool) -> Prompt {
    var copy = self
    copy.accept = accept
    return copy
  }
}
