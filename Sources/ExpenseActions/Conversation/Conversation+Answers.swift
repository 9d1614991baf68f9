import ExpenseModel
import ExpenseStore
import IntentParser

extension Conversation {
  /// What a line does to the conversation.
  enum Move {
    case start(Request)
    case resume(Request)
    /// A side question, which leaves the open one open.
    case aside(Request)
    case cancel
    case askAgain(Question, isRepeat: Bool)
  }

  func understand(_ line: String, in books: Books, isAnswer: Bool, followsUp: Bool = false, explaining: Bool = false)
    throws -> Interpretation
  {
    let known = try books.roster().knownNames(parser.grammar)
    let plain = try parser.parse(line, known: known, isAnswer: isAnswer, followsUp: followsUp, explaining: explaining)
    if case .setting = plain.best.intent { return plain }
    guard let expanded = try books.all(Shortcut.self).expanding(line) else { return plain }
    return try parser.parse(expanded, known: known, isAnswer: isAnswer, followsUp: followsUp, explaining: explaining)
  }

  func move(for line: String, day: Day, in books: Books) throws -> Move {
    guard let pending else {
      let followsUp = memory.topic?.isFresh(at: books.now) == true
      return .start(
        Request(try understand(line, in: books, isAnswer: false, followsUp: followsUp), line: line, day: day))
    }
    let again = Move.askAgain(pending.prompt.question, isRepeat: true)
    guard !line.allSatisfy(\.isWhitespace) else { return again }
    let interpretation = try understand(line, in: books, isAnswer: true)
    let (reading, fresh) = (interpretation.best, Request(interpretation, line: line, day: day))
    var request = pending.request
    request.lines.append(line)
    request.rival = nil

    if let option = try pending.prompt.option(chosenBy: reading, line: line, roster: books.roster()) {
      option.apply(&request)
      // "Yes, and Ben paid" carries more than was asked.
      if option.answer == .yes, let more = reading.intent.details.first,
        request.intent.details.indices.contains(pending.prompt.index)
      {
        guard reading.strays.isEmpty else { return again }
        request.intent.details[pending.prompt.index].merge(more)
      }
      return .resume(request)
    }
    if case .talk(let talk) = reading.intent {
      switch talk.action {
      case .cancel, .undo: return .cancel
      case .again: return .askAgain(pending.prompt.question, isRepeat: false)
      case .help, .quit: return .aside(fresh)
      default: break
      }
    }
    if reading.intent.answer == .no { return pending.prompt.options.contains { $0.answer == .yes } ? .cancel : again }
    if pending.prompt.accept?(&request, reading, line) == true { return .resume(request) }
    guard let details = reading.intent.detailsAsAnswer else {
      if case .talk = reading.intent { return again }
      return reading.intent.isReadOnly ? .aside(fresh) : .start(fresh)
    }
    guard
      reading.mood == nil
        || (reading.mood == .remark && pending.prompt.question.slot == .description && details.wording.isPurpose)
    else { return again }
    let open =
      request.intent.details.indices.contains(pending.prompt.index) ? request.intent.details[pending.prompt.index] : nil
    if case .record = reading.intent, details.isNewEntry(beside: open) {
      return .start(fresh)
    }
    guard var merged = open, reading.strays.isEmpty else { return again }
    merged.take(details, answering: pending.prompt.question)
    guard merged != open || (details.amount != nil && !request.strays.isEmpty) else { return again }
    if details.amount != nil { request.strays = [] }
    request.intent.details[pending.prompt.index] = merged
    return .resume(request)
  }
}

extension Intent {
  fileprivate var answer: Prompt.Answer? {
    switch self {
    case .talk(let talk): talk.action == .yes ? .yes : talk.action == .no ? .no : nil
    case .answer(let answer): answer.action == .yes ? .yes : answer.action == .no ? .no : nil
    default: nil
    }
  }

  /// The details of a line that may be an answer, rather than a command of its own.
  fileprivate var detailsAsAnswer: EntryDetails? {
    switch self {
    case .record(let intent): intent.entries.first.map { intent.entries.count > 1 ? $0.asWholeEntry : $0 }
    case .answer(let intent): intent.details
    case .edit(let intent)
    where intent.action == .correct || (intent.action == .change && intent.target == EditIntent.Target()):
      intent.details
    default: nil
    }
  }
}

extension Prompt {
  fileprivate func option(chosenBy reading: Reading, line: String, roster: Roster) -> Option? {
    var answers = reading.intent.answer.map { [$0] } ?? []
    let listed = options.filter { $0.answer != .yes && $0.answer != .no }
    if case .answer(let pick) = reading.intent, let position = pick.position {
      if let option = options.first(where: { $0.answer == .entry(position) }), line.contains(where: \.isNumber) {
        return option
      }
      let index = position < 0 ? listed.count + position : position - 1
      return listed.indices.contains(index) ? listed[index] : nil
    }
    if let number = Int(line.filter { !$0.isWhitespace && $0 != "." }) {
      answers.append(.entry(number))
      if question.slot == .reading || question.slot == .person, listed.indices.contains(number - 1) {
        return listed[number - 1]
      }
    }
    if let details = reading.intent.detailsAsAnswer, details.amount == nil, reading.mood == nil {
      let people = details.named.flatMap(roster.candidates)
      if details.named.count == 1, people.count == 1 { answers.append(.person(people[0])) }
      if details.isPersonal { answers.append(.personal) }
      if let group = (details.group ?? details.mentionedGroup).flatMap(roster.group) {
        answers.append(.group(group.id))
      }
      if let kind = details.kind { answers.append(.kind(kind)) }
      let currencies = options.map(\.answer).filter {
        if case .currency(let one) = $0 { details.currency?.codes.contains(one.code) == true } else { false }
      }
      if currencies.count == 1 { answers += currencies }
    }
    return options.first { answers.contains($0.answer) }
  }
}

extension EntryDetails {
  fileprivate var asWholeEntry: EntryDetails {
    var copy = self
    (copy.hasVerb, copy.wording.isPurpose) = (true, true)
    return copy
  }

  /// Whether a line stands on its own, and is about something other than the entry that is open.
  fileprivate func isNewEntry(beside open: EntryDetails?) -> Bool {
    guard certainty == .sure else { return false }
    let isBetweenPeople = kind != nil && !(receivers + payers).isEmpty
    guard let open else { return amount != nil && (isBetweenPeople || wording.description != nil) }
    if isBetweenPeople, amount != nil, open.wording.description != nil || open.amount != nil, open.kind == nil {
      return true
    }
    guard let description = wording.description?.folded else { return false }
    guard let other = open.wording.description?.folded else {
      return amount != nil
        && (open.amount.map { $0.sum != amount?.sum } ?? (open.kind != nil && wording.category != nil && kind == nil))
    }
    let words = Set(other.split(separator: " "))
    guard !description.split(separator: " ").contains(where: words.contains) else { return false }
    let isNamed = wording.category.map { !$0.isEmpty } ?? false
    return amount == nil
      ? hasVerb && isNamed
      : isNamed
        || (hasVerb
          ? wording.isPurpose
          : wording.wordCount >= 2 && !wording.isStatement && !wording.isScattered && !wording.isPurpose)
  }

  /// Merges an answer, giving names that were spoken bare the role that was asked about.
  fileprivate mutating func take(_ answer: EntryDetails, answering question: Question) {
    var answer = answer
    let names = answer.named
    if question.slot != .description, !answer.wording.isPurpose { answer.wording = Wording() }
    switch question.slot {
    case .payer where !names.isEmpty: answer.payers = names
    case .people where !names.isEmpty:
      if names.contains(.me) || names.contains(.pronoun(.everyone)) || sharing.ways == names.count {
        answer.sharing.sharers = names
      } else {
        answer.sharing.companions = names
      }
    case .person where !names.isEmpty:
      if payers.isEmpty || payers == [.me] { answer.receivers = names } else { answer.payers = names }
    case .group: answer.group = answer.group ?? answer.mentionedGroup
    default: named += names
    }
    if question.slot == .people, answer.sharing.isSpoken {
      named = []
      if answer.sharing.namesPeople { sharing.owners = [] }
    }
    if case .howMany = question, case .number(let count)? = answer.amount?.sum {
      (self.count, answer.amount) = (count, nil)
    }
    merge(answer)
    certainty = .sure
  }
}
