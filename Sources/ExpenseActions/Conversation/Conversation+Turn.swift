import ExpenseModel
import ExpenseStore
import IntentParser

extension Conversation {
  /// One line: understand it, fit it to any open question, and carry out the request that results.
  func turn(_ line: String, storing: Bool, day: Day? = nil) -> Reply {
    let move: Move
    do {
      move = try runner.vault.reading { try self.move(for: line, day: day ?? $0.now.day, in: $0) }
    } catch {
      return refusal(of: error)
    }
    switch move {
    case .start(let request):
      if let openQuestion { notices.append(.dropped(openQuestion.request.speech.firstLine)) }
      return takeUp(request, storing: storing)
    case .resume(let request):
      return takeUp(request, storing: storing)
    case .aside(let request):
      var reply = run(request, storing: storing).reply
      reply.stillOpen = openQuestion.map { Reply.Asked(question: $0.prompt.question, roster: $0.rosterWhenAsked) }
      return reply
    case .cancel:
      openQuestion = nil
      memory.open = nil
      return Reply(content: .done([.talk(.cancelled)]), context: runner.vault.replyContext())
    case .askAgain(let question, let isRepeat):
      var context = runner.vault.replyContext()
      if let openQuestion { context.roster = openQuestion.rosterWhenAsked }
      return Reply(content: .question(question, isRepeat: isRepeat), context: context)
    }
  }

  /// Books that cannot be opened still take a restore, and tell where their backups are. Nil for any other line.
  func rescue(_ line: String) -> Reply? {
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
    let result = runner.run(request, storing: !surroundings.isDryRun, topic: nil, earlier: earlier)
    openQuestion = result.openQuestion
    return result.reply
  }

  private func move(for line: String, day: Day, in books: BooksReader) throws -> Move {
    guard let openQuestion else {
      let followsUp = memory.topic?.isFresh(at: books.now) == true
      let interpretation = try runner.listener.understand(line, in: books, followsUp: followsUp)
      return .start(Request(interpretation, line: line, day: day))
    }
    guard !line.allSatisfy(\.isWhitespace) else { return openQuestion.unanswered }
    let interpretation = try runner.listener.understand(line, in: books, isAnswer: true)
    let fresh = Request(interpretation, line: line, day: day)
    return openQuestion.move(for: interpretation.best, line: line, otherwise: fresh, roster: try books.roster())
  }

  /// Runs a request in the place of any open question.
  private func takeUp(_ request: Request, storing: Bool) -> Reply {
    let hadQuestion = hasOpenQuestion
    let result = run(request, storing: storing)
    openQuestion = result.openQuestion
    // A mere question leaves alone what an earlier process left open.
    if hadQuestion || hasOpenQuestion || !request.intent.job.access.leavesBooksAlone {
      memory.open = openQuestion.map { Memory.Thread($0.request.speech, at: surroundings.clock()) }
    }
    return result.reply
  }

  private func run(_ request: Request, storing: Bool) -> TurnRunner.Result {
    let earlier = Turn.Earlier(syncReport: notices.lastSyncReport ?? SyncReport())
    let result = runner.run(request, storing: storing, topic: memory.topic, earlier: earlier)
    guard let access = result.access else { return result }
    if storing, access.makesOwnChanges { passOnChanges() }
    if result.request.intent.isTopic {
      memory.noteTopic(result.request, at: surroundings.clock())
    } else if result.request.intent.job.access.makesOwnChanges {
      memory.topic = nil
    }
    return result
  }
}

extension TurnRunner.Result {
  fileprivate var openQuestion: OpenQuestion? {
    prompt.map { OpenQuestion(request: request, prompt: $0, rosterWhenAsked: reply.context.roster) }
  }
}
