import ExpenseModel
import ExpenseStore
import IntentParser
import Platform

extension Conversation {
  /// One line: understand it, fit it to any open question, and carry out the request that results.
  func turn(_ line: String, storing: Bool, day: Day? = nil) -> Reply {
    do {
      let (move, context) = try reading { books in
        (try self.move(for: line, day: day ?? books.now.day, in: books), pending == nil ? nil : self.context(books))
      }
      switch move {
      case .start(let request), .resume(let request):
        if case .start = move, let dropped = pending { notices.append(.dropped(dropped.request.lines[0])) }
        let hadQuestion = pending != nil
        pending = nil
        let reply = try run(request, storing: storing)
        if hadQuestion || pending != nil || !request.intent.isReadOnly {
          memory.open = pending.map {
            Memory.Thread(lines: $0.request.lines, day: $0.request.day, at: surroundings.clock())
          }
        }
        return reply
      case .aside(let request):
        let open = pending
        var reply = try run(request, storing: storing)
        (pending, reply.stillOpen) = (open, open?.prompt.question)
        return reply
      case .cancel:
        (pending, memory.open) = (nil, nil)
        return Reply(content: .done([.talk(.cancelled)]), context: context ?? self.context(nil))
      case .askAgain(let question, let isRepeat):
        return Reply(content: .question(question, isRepeat: isRepeat), context: context ?? self.context(nil))
      }
    } catch {
      return Reply(content: .refused(Refusal(error)), context: context(nil))
    }
  }

  /// Carries out a request. A question or a refusal leaves the books as they were.
  func run(_ request: Request, storing: Bool) throws -> Reply {
    var request = request
    while true {
      do {
        guard
          let outcomes = try performOutsideTransaction(request, storing: storing)
            ?? performSyncOutsideTransaction(request, storing: storing)
        else { return try transact(request, storing: storing) }
        return Reply(content: .done(outcomes), context: try reading(context))
      } catch let redirect as Redirect {
        request.continuesTopic = request.continuesTopic || request.intent.refersBack
        (request.intent, request.rival) = (redirect.intent, nil)
      } catch let prompt as Prompt {
        guard surroundings.assumesYes, prompt.question.slot == .confirm, let yes = prompt.options.first,
          yes.answer == .yes
        else {
          pending = Pending(request: request, prompt: prompt)
          return Reply(content: .question(prompt.question, isRepeat: false), context: try takeContext())
        }
        yes.apply(&request)
        abandonedContext = nil
      } catch {
        return Reply(content: .refused(Refusal(error)), context: (try? takeContext()) ?? context(nil))
      }
    }
  }

  private func transact(_ request: Request, storing: Bool) throws -> Reply {
    let books = try books()
    let isWriting = !request.intent.isReadOnly || !request.suppliedRates.isEmpty
    try books.begin(at: surroundings.clock(), writing: isWriting)
    defer { books.rollBack() }
    if isWriting { try books.ensureUser() }
    let start = try books.lastSequence()
    let desk = try desk(books, for: request, topic: request.intent.refersBack ? topic(in: books) : nil)
    let reply: Reply
    do {
      let (outcomes, home) = (try desk.perform(), try desk.homeCurrency)
      // The everyday expense is spared reading years of rates.
      let needsRates = !outcomes.allSatisfy { $0.isRecorded(whollyIn: home) }
      reply = Reply(content: .done(outcomes), context: context(books, withRates: needsRates))
    } catch {
      abandonedContext = context(books)
      throw error
    }
    if isWriting, storing {
      // Undo and redo keep their own place among the turns.
      if case .talk = request.intent {} else { try books.closeTurn(after: start) }
      try books.commit()
      sendChanges()
      backUpIfDue()
    }
    remember(request, at: books.now)
    return reply
  }

  private func takeContext() throws -> Reply.Context {
    defer { abandonedContext = nil }
    return try abandonedContext ?? reading(context)
  }

  private func remember(_ request: Request, at now: Moment) {
    guard request.intent.isTopic else {
      if !request.intent.isReadOnly { memory.topic = nil }
      return
    }
    let earlier = request.continuesTopic || request.intent.refersBack ? memory.topic?.lines ?? [] : []
    // The first line is the question itself. Of the follow-ups, the latest decide.
    let kept = earlier.prefix(1) + earlier.dropFirst().suffix(24)
    memory.topic = Memory.Thread(lines: kept + request.lines, day: request.day, at: now)
  }

  /// The last question that was answered, rebuilt from its lines.
  private func topic(in books: Books) throws -> Intent? {
    guard let thread = memory.topic, thread.isFresh(at: books.now) else { return nil }
    return try thread.lines.reduce(nil) { (topic: Intent?, line) in
      try understand(line, in: books, isAnswer: false, followsUp: topic != nil).best.intent.continuing(topic) ?? topic
    }
  }
}

extension Refusal {
  package init(_ error: any Error) {
    switch error {
    case let refusal as Refusal: self = refusal
    case let trouble as StoreError: self = .store(trouble)
    case let fault as ArithmeticFault: self = .arithmetic(fault)
    case let rejection as PhraseParser.Rejection: self = .rejected(rejection.cause)
    default: self = .store(StoreError(path: "", cause: .system(String(describing: error))))
    }
  }
}
