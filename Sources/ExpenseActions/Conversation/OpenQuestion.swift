import ExpenseModel
import IntentParser

/// What a line does to the conversation.
indirect enum Move {
  case start(Request)
  case resume(Request)
  /// A side question, which leaves the open one open.
  case aside(Request)
  case cancel
  /// `isRepeat` when the line could not be used as an answer.
  case askAgain(Question, isRepeat: Bool)
}

/// A request that waits for an answer.
struct OpenQuestion {
  let request: Request
  let prompt: Prompt
  /// With any names that the request itself brings in.
  let rosterWhenAsked: Roster

  var unanswered: Move { .askAgain(prompt.question, isRepeat: true) }

  /// Takes a line as the answer, or else as `fresh`, a request of its own.
  func move(for reading: Reading, line: String, otherwise fresh: Request, roster: Roster) -> Move {
    // A question answers nothing, whichever answer or command it names.
    if reading.mood == .question { return fresh.isSideQuestion ? .aside(fresh) : unanswered }
    var answered = request
    answered.speech.lines.append(line)
    answered.speech.rival = nil

    if let option = prompt.option(chosenBy: reading, line: line, roster: roster) {
      return choose(option, by: reading, for: answered)
    }
    if case .talk(let talk) = reading.intent, let move = move(for: talk, otherwise: fresh) { return move }
    if reading.intent.yesOrNo == .no {
      return prompt.options.contains { $0.answer == .yes } ? .cancel : unanswered
    }
    if prompt.accept?(&answered, reading, line) == true { return .resume(answered) }
    guard let details = reading.intent.detailsAsAnswer else {
      if case .talk = reading.intent { return unanswered }
      return fresh.intent.job.access.leavesBooksAlone ? .aside(fresh) : .start(fresh)
    }
    return merge(details, of: reading, into: answered, otherwise: fresh)
  }

  /// The entry that the question is about.
  private var openEntry: EntryDetails? {
    let all = request.intent.details
    return all.indices.contains(prompt.index) ? all[prompt.index] : nil
  }

  private func choose(_ option: Prompt.Option, by reading: Reading, for request: Request) -> Move {
    var answered = request
    option.apply(&answered)
    // "Yes, and Ben paid" carries more than was asked.
    guard option.answer == .yes, let more = reading.intent.details.first,
      answered.intent.details.indices.contains(prompt.index)
    else { return .resume(answered) }
    guard reading.strays.isEmpty else { return unanswered }
    answered.intent.details[prompt.index].merge(more)
    return .resume(answered)
  }

  private func move(for talk: TalkIntent, otherwise fresh: Request) -> Move? {
    switch talk.action {
    case .cancel: .cancel
    // "don't undo that" takes nothing back.
    case .undo: fresh.speech.mood == nil ? .cancel : unanswered
    case .again: .askAgain(prompt.question, isRepeat: false)
    case .help, .quit: .aside(fresh)
    case .redo, .yes, .no, .hello, .thanks: nil
    }
  }

  private func merge(
    _ details: EntryDetails, of reading: Reading, into request: Request, otherwise fresh: Request
  ) -> Move {
    // "a call to mum" sounds like an errand, but is a fine answer to what the money was for.
    let isPurpose = reading.mood == .remark && prompt.question.slot == .description && details.wording.isPurpose
    guard reading.mood == nil || isPurpose else { return unanswered }
    let open = openEntry
    if case .record = reading.intent, details.isNewEntry(beside: open) { return .start(fresh) }
    guard var merged = open, reading.strays.isEmpty else { return unanswered }
    merged.take(details, answering: prompt.question)
    let settlesStrays = details.amount != nil && !request.speech.strays.isEmpty
    guard merged != open || settlesStrays else { return unanswered }
    var answered = request
    if settlesStrays { answered.speech.strays = [] }
    answered.intent.details[prompt.index] = merged
    return .resume(answered)
  }
}

extension Request {
  /// Whether a question can be answered by itself, and is no mere doubt about the open one.
  fileprivate var isSideQuestion: Bool {
    switch intent {
    case .answer: false
    case .talk(let talk): talk.action == .help
    default: intent.job.access == .reads
    }
  }
}
