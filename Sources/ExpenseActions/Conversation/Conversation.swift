import ExpenseModel
import ExpenseStore
import IntentParser
import Platform

/// A conversation with one set of books.
///
///     let conversation = Conversation(try Surroundings(variables: ["QUICKSPEND_HOME": folder, "LANG": "en_IE"]))
///     conversation.say("got coffee").status  // .question
///     conversation.say("three fifty").status  // .done
public final class Conversation {
  package let surroundings: Surroundings
  let runner: TurnRunner
  var openQuestion: OpenQuestion?
  /// What the user has yet to be told.
  var notices: [Notice] = []
  lazy var memory = Memory(folder: memoryFolder)
  /// The message that is being taken.
  private(set) var message = Message("")
  private(set) var sealer: Sealer?
  private let memoryFolder: String
  private var lastReply: Reply?

  /// Starts afresh. The books are opened, or made, by the first turn.
  public convenience init(_ surroundings: Surroundings) {
    let (grammar, notice) = UserGrammar(home: surroundings.home).load(caching: !surroundings.isDryRun)
    self.init(TurnRunner(surroundings, grammar: grammar), rememberingIn: surroundings.home)
    notices = notice.map { [$0] } ?? []
  }

  init(_ runner: TurnRunner, rememberingIn folder: String) {
    self.runner = runner
    surroundings = runner.surroundings
    memoryFolder = folder
  }

  /// Whether the last question is still unanswered.
  public var hasOpenQuestion: Bool { openQuestion != nil }

  /// An offer stands last, and is what a "yes" would be about.
  var lastOutcome: Outcome? {
    switch lastReply?.outcomes.last {
    case .roster(.mayGather), .roster(.mayReshare): return lastReply?.outcomes.last
    default: break
    }
    return lastReply?.outcomes.first
  }

  /// Takes one turn. When it returns, any change is safely on disk.
  public func say(_ line: String) -> Reply { say(Message(line)) }

  package func say(_ message: Message) -> Reply { say(message, sealer: nil) }

  func say(_ message: Message, sealer: Sealer?) -> Reply {
    let isStoring = !surroundings.isDryRun
    let asked = openQuestion?.request.speech.inboxLine
    self.message = message
    self.sealer = sealer
    var reply = afterCatchingUp { turn(message.text, storing: isStoring) }
    if reply.findsNoBooks { reply = rescue(message.text, storing: isStoring) ?? reply }
    self.message = Message("")
    self.sealer = nil
    reply = attendingToInbox(after: reply, having: asked)
    notices = untoldNotices() + notices.leftToTell(after: reply)
    if case .talk(.repeated)? = reply.outcomes.first, let lastReply { reply = lastReply }
    // A key is shown once.
    lastReply = reply.passes.isEmpty ? reply : nil
    reply.choices = openQuestion?.choices
    saveMemory()
    return addingNotices(to: reply)
  }

  /// Takes up the question that an earlier conversation left open less than an hour ago, if there is one.
  public func resume() { _ = resume(evenIfLapsed: false) }

  /// Drops the open question.
  public func cancel() {
    openQuestion = nil
    memory.open = nil
    memory.forgetPeople()
    saveMemory()
  }

  /// Rebuilds an unfinished request by saying its lines again without storing anything, and asks its question.
  package func resume(evenIfLapsed: Bool) -> Reply? {
    guard let open = memory.open, evenIfLapsed || open.isFresh(at: surroundings.clock()) else { return nil }
    var reply: Reply?
    for (index, line) in open.lines.enumerated() {
      if index == 0, let waiting = open.inboxLine {
        reply = ask(about: waiting, ticket: open.ticket)
        guard hasOpenQuestion else { break }
        continue
      }
      reply = turn(line, storing: false, replaying: open)
      if reply?.findsNoBooks == true { reply = rescue(line, storing: false) }
    }
    if let ticket = open.ticket, (try? runner.vault.reading { try AnsweredTickets($0).contains(ticket) }) == true {
      openQuestion = nil
    }
    openQuestion?.misses = open.misses
    memory.open = hasOpenQuestion ? open : nil
    guard hasOpenQuestion else { return nil }
    if open.inboxLine == nil { reply?.notices = [.resumed(open.lines[0])] }
    return reply
  }

  /// First takes in what other devices did, posts the bills that have come due, and reads the inbox. For a guest, the
  /// host's books do all such work.
  func afterCatchingUp(_ work: () throws -> Reply) -> Reply {
    do {
      if !surroundings.isDryRun, !runner.speaker.isGuest {
        notices += BackgroundSync(runner: runner).receive()
        notices += try DueBills(runner: runner).post().filter { !notices.hasTold($0) }
        notices += InboxReader.read(with: runner)
      }
      return try work()
    } catch {
      return refusal(of: error)
    }
  }

  /// Lets other devices and the backups know of a change that the user made.
  func passOnChanges() {
    guard !runner.speaker.isGuest else { return }
    notices += BackgroundSync(runner: runner).send()
    notices += AutomaticBackups(runner: runner).runIfDue()
  }

  func addingNotices(to plain: Reply) -> Reply {
    var reply = plain
    reply.notices = notices
    notices = []
    if !reply.notices.isEmpty, reply.status == .done {
      // The reply itself may have needed few rates, or none.
      reply.context.rates = runner.vault.replyContext().rates
    }
    return reply
  }

  func refusal(of error: any Error) -> Reply {
    Reply(content: .refused(Refusal(error)), context: Reply.Context(nil, in: surroundings))
  }

  /// What a timer could not show on the desktop, or the server learnt with nobody listening.
  func untoldNotices() -> [Notice] {
    let texts = surroundings.isDryRun ? [] : Untold(home: surroundings.home).claim()
    return texts.isEmpty ? [] : [.untold(texts)]
  }

  func saveMemory() {
    if !surroundings.isDryRun { memory.save() }
  }
}

extension Reply {
  fileprivate var findsNoBooks: Bool {
    guard case .refused(.store(let trouble)) = content else { return false }
    return trouble.path.hasSuffix(BooksReader.fileName)
  }
}
