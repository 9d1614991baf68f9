import ExpenseModel
import ExpenseStore
import IntentParser

extension Conversation {
  /// One line: understand it, fit it to any open question, and carry out the request that results.
  ///
  /// A line that is said again to rebuild a request has the day and the focus of its `thread`.
  func turn(_ line: String, storing: Bool, replaying thread: Memory.Thread? = nil) -> Reply {
    let move: Move
    do {
      move = try runner.vault.reading { books in
        let day = thread?.day ?? books.now.day
        return try self.move(for: line, day: day, focus: thread?.focus ?? memory.focus(at: books.now), in: books)
      }
    } catch {
      return refusal(of: error)
    }
    switch move {
    case .start(let request):
      if let openQuestion { notices.append(.dropped(openQuestion.request.speech.firstLine)) }
      return takeUp(request, storing: storing, ticket: thread?.ticket)
    case .resume(let request):
      return takeUp(request, storing: storing)
    case .aside(let request):
      var reply = run(request, storing: storing).reply
      reply.stillOpen = openQuestion.map { Reply.Asked(question: $0.question, roster: $0.rosterWhenAsked) }
      return reply
    case .cancel:
      openQuestion = nil
      memory.open = nil
      memory.forgetPeople()
      return Reply(content: .done([.talk(.cancelled)]), context: runner.vault.replyContext())
    case .miss:
      let misses = (openQuestion?.misses ?? 0) + 1
      openQuestion?.misses = misses
      memory.open?.misses = misses
      return ask(misses: misses)
    case .askAgain: return ask(misses: 0)
    case .askWhich(let fork):
      openQuestion?.fork = fork
      openQuestion?.misses = 0
      rememberOpenQuestion()
      return ask(misses: 0)
    }
  }

  /// Books that cannot be opened still take a restore, and tell where their backups are. Nil for any other line.
  func rescue(_ line: String, storing: Bool) -> Reply? {
    guard let interpretation = runner.listener.understandWithoutBooks(line) else { return nil }
    var request = Request(interpretation, line: line, day: surroundings.clock().day)
    if request.intent.yesOrNo == .yes, request.speech.mood == nil, let open = openQuestion,
      case .file(.restore) = open.prompt.question
    {
      request = open.request
      open.prompt.assumedYes?.apply(&request)
    }
    openQuestion = nil
    guard case .file(let intent) = request.intent, intent.action == .restore || intent.action == .backups else {
      return nil
    }
    let earlier = Turn.Earlier(areBooksDamaged: true)
    let result = runner.run(request, storing: storing, topic: nil, earlier: earlier)
    openQuestion = result.openQuestion(ticket: nil)
    rememberOpenQuestion()
    return result.reply
  }

  private func move(for line: String, day: Day, focus: Focus, in books: BooksReader) throws -> Move {
    let listener = runner.listener
    func alone(followsUp: Bool) throws -> Request {
      let line = try Pronouns(listener: listener, books: books, focus: focus).spelledOut(in: line)
      return Request(try listener.understand(line, in: books, followsUp: followsUp), line: line, day: day, focus: focus)
    }
    guard let openQuestion else { return .start(try alone(followsUp: memory.topic?.isFresh(at: books.now) == true)) }
    guard !line.allSatisfy(\.isWhitespace) else { return .miss }
    let roster = try books.roster()
    let heard = OpenQuestion.Heard(
      line: line, reading: try listener.understand(line, in: books, isAnswer: true).best,
      alone: try alone(followsUp: false),
      clues: listener.parser.clues(in: line, known: roster.knownNames(listener.parser.grammar)), roster: roster)
    return openQuestion.move(for: heard)
  }

  private func ask(misses: Int) -> Reply {
    guard let openQuestion else { return refusal(of: Refusal.nothingOpen) }
    var context = runner.vault.replyContext()
    context.roster = openQuestion.rosterWhenAsked
    return Reply(content: .question(openQuestion.question, misses: misses), context: context)
  }

  /// Runs a request in the place of any open question.
  private func takeUp(_ request: Request, storing: Bool, ticket: Identifier? = nil) -> Reply {
    let hadQuestion = hasOpenQuestion
    let result = run(request, storing: storing)
    openQuestion = result.openQuestion(ticket: ticket)
    // A mere question leaves alone what an earlier process left open.
    if hadQuestion || hasOpenQuestion || !request.intent.job.access.leavesBooksAlone { rememberOpenQuestion() }
    return Hinting(parser: runner.listener.parser, request: result.request).adding(to: result.reply)
  }

  private func rememberOpenQuestion() {
    memory.open = openQuestion.map { Memory.Thread($0.speech, at: surroundings.clock()) }
  }

  private func run(_ request: Request, storing: Bool) -> TurnRunner.Result {
    let earlier = Turn.Earlier(syncReport: notices.lastSyncReport ?? SyncReport(), outcome: lastOutcome)
    let result = runner.run(request, storing: storing, topic: memory.topic, earlier: earlier)
    if result.reply.status != .done { memory.forgetPeople() }
    guard let access = result.access else { return result }
    memory.noteFocus(of: result.request, result.reply, at: surroundings.clock())
    if storing, access.makesOwnChanges || result.request.intent.claimsSeat { passOnChanges() }
    if result.request.intent.isTopic {
      memory.noteTopic(result.request, at: surroundings.clock())
    } else if result.request.intent.job.access.makesOwnChanges {
      memory.topic = nil
    }
    return result
  }
}

extension Intent {
  fileprivate var claimsSeat: Bool { if case .sync(let intent) = self { intent.action == .claim } else { false } }
}

extension TurnRunner.Result {
  /// A question that is new gets a ticket of its own.
  fileprivate func openQuestion(ticket: Identifier?) -> OpenQuestion? {
    guard let prompt else { return nil }
    var request = request
    let fresh = Identifier(high: .random(in: 0 ... .max), low: .random(in: 0 ... .max))
    request.speech.ticket = request.speech.ticket ?? ticket ?? fresh
    return OpenQuestion(request: request, prompt: prompt, rosterWhenAsked: reply.context.roster)
  }
}
