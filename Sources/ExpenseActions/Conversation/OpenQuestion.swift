import ExpenseModel
import Grammars
import IntentParser

/// What a line does to the conversation.
indirect enum Move {
  case start(Request)
  case resume(Request)
  /// A side question, which leaves the open one open.
  case aside(Request)
  case cancel
  /// The line could not be used as an answer.
  case miss
  /// The user wants to hear the question again.
  case askAgain
  /// The user must say whether the line was the answer or a new entry.
  case askWhich(OpenQuestion.Fork)
}

/// A request that waits for an answer.
struct OpenQuestion {
  /// What a line comes to as the answer, and as a new entry.
  struct Fork {
    let answered: Request
    let separate: Request
  }

  /// A line that was said while the question is open.
  struct Heard {
    let line: String
    /// As read with answers in mind.
    let reading: Reading
    /// What it asks for with no question open.
    let alone: Request
    let clues: Clues
    let roster: Roster
    /// Its description is to be taken as where the open entry was bought.
    var namesShop = false
  }

  var request: Request
  let prompt: Prompt
  /// With any names that the request itself brings in.
  let rosterWhenAsked: Roster
  /// How many lines in a row could not be used.
  var misses = 0
  var fork: Fork?

  /// What the user was last asked.
  var question: Question {
    if let fork { return .answerOrNew(fork.separate.speech.firstLine, unfinished: request.speech.firstLine) }
    return request.speech.inboxLine.map { .inbox(.about($0, prompt.question)) } ?? prompt.question
  }

  var asked: Reply.Asked { Reply.Asked(question: question, roster: rosterWhenAsked) }
  var choices: [Choice] { fork == nil ? prompt.choices(in: rosterWhenAsked) : [.words(Say.yes), .words(Say.no)] }

  /// To cancel a question about a line of the inbox is to be rid of the line, unless the question is whether to be.
  var isCancelledByDroppingLine: Bool {
    if case .inbox(.drop) = prompt.question { false } else { request.speech.inboxLine != nil }
  }

  /// The lines that lead to that question.
  var speech: Speech { (fork?.answered ?? request).speech }

  func move(for heard: Heard) -> Move {
    let reading = heard.reading
    if request.speech.inboxLine != nil, heard.clues.has(.later) {
      var next = request
      next.passOverInboxLine()
      return .resume(next)
    }
    if prompt.acceptsFirst, fork == nil, reading.mood != .question, let move = accept(heard) { return move }
    // A question answers nothing, whichever answer or command it names.
    if reading.mood == .question { return heard.alone.isSideQuestion ? .aside(heard.alone) : .miss }
    if case .record = request.intent, request.speech.inboxLine == nil, heard.alone.deletesWhatWasJustSaid {
      return .cancel
    }
    let check = AnswerCheck(
      question: prompt.question, request: request.intent, open: openEntry, line: heard.line, reading: reading,
      clues: heard.clues)
    switch check.verdict {
    case .answer: return fork.flatMap { choose(in: $0, by: heard) } ?? answer(heard)
    case .unexplained: return (check.mayBeName ? accept(heard) : nil) ?? .miss
    case .separate: return leave(for: heard.asRequestOfItsOwn)
    case .either:
      let separate = heard.asRequestOfItsOwn
      guard case .resume(let answered) = answer(heard.namingShop) else { return leave(for: separate) }
      return separate.isDeclined ? .miss : .askWhich(Fork(answered: answered, separate: separate))
    }
  }

  /// The entry that the question is about.
  private var openEntry: EntryDetails? {
    let all = request.intent.details
    return all.indices.contains(prompt.index) ? all[prompt.index] : nil
  }

  /// Nothing is dropped for a line that would only be declined.
  private func leave(for other: Request) -> Move {
    if other.intent.job.access.leavesBooksAlone { return .aside(other) }
    return other.isDeclined ? .miss : .start(other)
  }

  private func choose(in fork: Fork, by heard: Heard) -> Move? {
    guard let choice = heard.reading.intent.yesOrNo, heard.reading.mood == nil else { return nil }
    guard choice == .yes else { return .start(fork.separate) }
    var answered = fork.answered
    answered.speech.lines.append(heard.line)
    return add(detailsIn: heard.reading, to: answered)
  }

  private func answer(_ heard: Heard) -> Move {
    let reading = heard.reading
    if let option = prompt.option(chosenBy: reading, line: heard.line, roster: heard.roster) {
      var answered = request(continuedBy: heard.line)
      option.apply(&answered)
      return option.answer == .yes ? add(detailsIn: reading, to: answered) : .resume(answered)
    }
    if case .talk(let talk) = reading.intent, let move = move(for: talk, otherwise: heard.alone) { return move }
    if reading.intent.yesOrNo == .no { return prompt.options.contains { $0.answer == .yes } ? .cancel : .miss }
    if let move = accept(heard) { return move }
    if let details = reading.intent.detailsAsAnswer { return merge(details, of: heard) }
    if case .talk = reading.intent { return .miss }
    return leave(for: heard.alone)
  }

  private func request(continuedBy line: String) -> Request {
    var answered = request
    answered.speech.lines.append(line)
    answered.speech.rival = nil
    return answered
  }

  private func accept(_ heard: Heard) -> Move? {
    var answered = request(continuedBy: heard.line)
    return prompt.accept?(&answered, heard.reading, heard.line) == true ? .resume(answered) : nil
  }

  /// "Yes, and Ben paid" carries more than was asked.
  private func add(detailsIn reading: Reading, to request: Request) -> Move {
    guard let more = reading.intent.details.first, request.intent.details.indices.contains(prompt.index) else {
      return .resume(request)
    }
    guard reading.strays.isEmpty else { return .miss }
    var answered = request
    answered.intent.details[prompt.index].merge(more)
    return .resume(answered)
  }

  private func move(for talk: TalkIntent, otherwise alone: Request) -> Move? {
    switch talk.action {
    case .cancel: .cancel
    // The user did not say the line that they are asked about, so this means the turn before.
    case .undo where request.speech.inboxLine != nil: leave(for: alone)
    // "don't undo that" takes nothing back.
    case .undo: alone.speech.mood == nil ? .cancel : .miss
    case .again: .askAgain
    case .help, .quit: .aside(alone)
    case .redo, .yes, .no, .hello, .thanks, .total, .list: nil
    }
  }

  private func merge(_ details: EntryDetails, of heard: Heard) -> Move {
    let reading = heard.reading
    // "a call to mum" sounds like an errand, but is a fine answer to what the money was for.
    let isPurpose = reading.mood == .remark && prompt.question.slot == .description && details.wording.isPurpose
    guard reading.mood == nil || isPurpose, reading.strays.isEmpty, var merged = openEntry else { return .miss }
    merged.take(details, answering: prompt.question)
    if heard.namesShop { merged.wording.place = merged.wording.place ?? details.wording.description }
    let settlesStrays = details.amount != nil && !request.speech.strays.isEmpty
    guard merged != openEntry || settlesStrays else { return .miss }
    var answered = request(continuedBy: heard.line)
    if settlesStrays { answered.speech.strays = [] }
    answered.intent.details[prompt.index] = merged
    return .resume(answered)
  }
}

extension OpenQuestion.Heard {
  /// What sounded like a correction of the open entry is no correction of the one before it.
  fileprivate var asRequestOfItsOwn: Request {
    guard case .edit = reading.intent, let details = reading.intent.detailsAsAnswer else { return alone }
    var request = alone
    request.intent = .record(RecordIntent(entries: [details]))
    return request
  }

  fileprivate var namingShop: Self {
    var heard = self
    heard.namesShop = reading.intent.details.first?.wording.description?.first?.isUppercase == true
    return heard
  }
}

extension Request {
  /// "delete that" is about the unfinished entry, and not the one before it.
  fileprivate var deletesWhatWasJustSaid: Bool {
    guard case .edit(let edit) = intent, speech.mood == nil else { return false }
    return edit.action == .delete && edit.target == EditIntent.Target()
  }

  /// Whether a question can be answered by itself, and is no mere doubt about the open one.
  fileprivate var isSideQuestion: Bool {
    switch intent {
    case .answer: false
    case .talk(let talk): talk.action == .help
    default: intent.job.access == .reads
    }
  }

  fileprivate var isDeclined: Bool {
    guard case .record(let record) = intent else { return speech.mood != nil }
    return speech.mood != nil || record.entries.contains { $0.certainty == .none }
  }
}
