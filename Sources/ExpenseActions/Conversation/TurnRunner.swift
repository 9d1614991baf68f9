import ExpenseModel
import ExpenseStore
import IntentParser

/// Gives each piece of work a transaction, a gate and a turn.
struct TurnRunner {
  /// What a request came to.
  struct Result {
    /// As it stood in the end, after any hand-overs and assumed answers.
    let request: Request
    var reply: Reply
    /// Set when the reply is a question.
    var prompt: Prompt?
    /// How far the request reached into the books, if it was done.
    var access: Access?
  }

  /// The longest true chain is a correction that is a new entry that pays a bill.
  private static let handOverLimit = 4

  let vault: Vault
  let listener: Listener
  private(set) var speaker = Speaker.user

  init(_ surroundings: Surroundings, grammar: Grammar) {
    vault = Vault(surroundings)
    listener = Listener(parser: PhraseParser(grammar: grammar))
  }

  var surroundings: Surroundings { vault.surroundings }

  /// The same books, for someone else.
  func speaking(as speaker: Speaker) -> TurnRunner {
    var runner = self
    runner.speaker = speaker
    return runner
  }

  /// What a line of the inbox asks for, as of when it was noted.
  func request(for line: InboxLine) throws -> Request {
    var request: Request
    do {
      let interpretation = try vault.reading { try listener.understand(line.text, in: $0) }
      request = Request(interpretation, line: line.text, day: line.noted.day)
    } catch is PhraseParser.Rejection {
      request = Request(unread: line.text, day: line.noted.day)
    }
    request.speech.inboxLine = line
    request.speech.saidAt = line.noted
    return request
  }

  /// Carries out a request. A question or a refusal leaves the books as they were.
  func run(
    _ first: Request, storing: Bool, topic: Memory.Thread? = nil, earlier: Turn.Earlier = Turn.Earlier(),
    sealer: Sealer? = nil
  ) -> Result {
    var request = first
    request.speech.speaker = speaker
    var handOvers = 0
    while true {
      let job = request.intent.job
      let access = access(for: request, job)
      let attempt = Attempt(
        in: vault, access, storing: storing, isRescue: earlier.areBooksDamaged, saidAt: request.speech.saidAt,
        sealer: sealer
      ) { books, ledger in
        var earlier = earlier
        if request.intent.needsTopic { earlier.topic = try listener.topic(of: topic, in: books) }
        let context = context(books, speech: request.speech, answers: request.answers)
        return try carryOut(job, for: request, context: context, ledger: ledger, earlier: earlier)
      }
      switch attempt.ending {
      case .done(let outcomes):
        return Result(request: request, reply: attempt.reply(.done(outcomes)), access: access)
      case .handOver(let intent) where handOvers < Self.handOverLimit:
        handOvers += 1
        request.continuesTopic = request.continuesTopic || request.intent.needsTopic
        request.intent = intent
        request.speech.rival = nil
      case .handOver:
        return Result(request: request, reply: attempt.reply(.refused(request.speech.notUnderstood)))
      case .asked(let prompt) where speaker.isGuest && prompt.question.slot == .rate:
        return Result(request: request, reply: attempt.reply(.refused(.key(.needsRate))))
      case .asked(let prompt):
        guard let answered = assumingYes(to: prompt, of: request) else {
          let reply = attempt.reply(.question(prompt.question, misses: 0))
          return Result(request: request, reply: reply, prompt: prompt)
        }
        request = answered
      case .refused(let refusal):
        return Result(request: request, reply: attempt.reply(.refused(refusal)))
      }
    }
  }

  /// Does work that no phrase asked for, and replies with its outcomes. There is nobody to ask, so it must not.
  func reply(_ access: Access, to work: (Turn) throws -> [Outcome]) -> Reply {
    let attempt = Attempt(in: vault, access, storing: !surroundings.isDryRun) { books, ledger in
      .done(try work(Turn(context(books), gate: Gate(ledger, access: access))))
    }
    switch attempt.ending {
    case .done(let outcomes): return attempt.reply(.done(outcomes))
    case .refused(let refusal): return attempt.reply(.refused(refusal))
    case .asked, .handOver: return attempt.reply(.refused(.notUnderstood("")))
    }
  }

  /// Does work that no phrase asked for, beside a turn.
  func unspoken<Value>(_ access: Access, _ work: (Turn) throws -> Value) throws -> Value {
    try vault.transaction(access, storing: !surroundings.isDryRun) { books, ledger in
      try work(Turn(context(books), gate: Gate(ledger, access: access)))
    }
  }

  func reading<Value>(_ look: (TurnContext) throws -> Value) throws -> Value {
    try vault.reading { try look(context($0)) }
  }

  /// A `--yes` is for its own phrase and not for what the inbox holds, and is not given again where it changed nothing.
  private func assumingYes(to prompt: Prompt, of request: Request) -> Request? {
    guard surroundings.assumesYes, request.speech.inboxLine == nil, let yes = prompt.assumedYes else { return nil }
    var answered = request
    yes.apply(&answered)
    return answered.intent != request.intent || answered.answers != request.answers ? answered : nil
  }

  private func access(for request: Request, _ job: Job) -> Access {
    // Undo keeps meaning what the user said last, whatever has come since.
    if speaker == .inbox, job.access == .changes { return .changesOutsideUndo }
    // A rate that was given as an answer is stored, even for a request that only reads.
    return job.access.leavesBooksAlone && !request.answers.rates.isEmpty ? .changes : job.access
  }

  private func context(_ books: BooksReader, speech: Speech? = nil, answers: Answers = Answers()) -> TurnContext {
    TurnContext(
      books: books, surroundings: surroundings, parser: listener.parser, speech: speech ?? Speech(day: books.now.day),
      answers: answers)
  }

  private func carryOut(
    _ job: Job, for request: Request, context: TurnContext, ledger: Ledger, earlier: Turn.Earlier
  ) throws -> Step {
    let gate = Gate(ledger, access: job.access, for: request, books: context.books)
    try gate.admit()
    if case .guest(let group) = speaker, job.access.takesLock, try context.roster.group(group)?.isArchived == true {
      throw Refusal.key(.groupIsOver(group))
    }
    if let ticket = request.speech.ticket, job.access.takesLock {
      guard try !AnsweredTickets(context.books).contains(ticket) else { throw Refusal.alreadyAnswered }
      _ = try gate.perform(.remember(.answered(ticket)))
    }
    if let line = request.speech.inboxLine {
      guard try !context.books.isSettled(line.id) else { throw Refusal.alreadyAnswered }
      if line.mayBeBooked, !request.dropsInboxLine { try context.confirm(.isNewLine, asking: .inbox(.mayBeBooked)) }
      _ = try gate.perform(.settleLine(line.id))
    }
    let rates = try request.answers.rates.map { rate in
      let answer = try Turn(context, gate: Gate(ledger, access: .changes, speaker: speaker))
      return Outcome.rate(.set(try Rates(turn: answer).store(rate), isAnswer: true))
    }
    let step = try job.run(Turn(context, gate: gate, earlier: earlier))
    guard case .done(let outcomes) = step else { return step }
    return .done(rates + outcomes)
  }
}

extension Intent {
  fileprivate var needsTopic: Bool {
    if case .edit(let edit) = self, case .pointed? = edit.target.plurality { return true }
    return refersBack || recalls
  }
}
