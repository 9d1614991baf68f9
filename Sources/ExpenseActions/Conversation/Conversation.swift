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
  /// A request that waits for an answer.
  struct Pending {
    var request: Request
    var prompt: Prompt
  }

  package let surroundings: Surroundings
  let parser: PhraseParser
  var pending: Pending?
  var notices: [Notice] = []
  lazy var memory = Memory(home: surroundings.home)
  var openBooks: Books?
  /// The names in a transaction that was taken back, which its question or refusal may still need.
  var abandonedContext: Reply.Context?
  private var lastReply: Reply?

  /// Starts afresh. The books are opened, or made, by the first turn.
  public init(_ surroundings: Surroundings) {
    self.surroundings = surroundings
    let (grammar, mistakes) = UserGrammar(home: surroundings.home).load(caching: !surroundings.isDryRun)
    parser = PhraseParser(grammar: grammar)
    notices = mistakes.map { [.grammarMistakes($0)] } ?? []
  }

  /// Whether the last question is still unanswered.
  public var hasOpenQuestion: Bool { pending != nil }

  /// Takes one turn. When it returns, any change is safely on disk.
  public func say(_ line: String) -> Reply {
    var reply: Reply
    do {
      try catchUp()
      reply = turn(line, storing: !surroundings.isDryRun)
    } catch {
      reply = Reply(content: .refused(Refusal(error)), context: context(nil))
    }
    if case .refused(.store(let trouble)) = reply.content, trouble.path.hasSuffix(Books.fileName) {
      reply = rescue(line, storing: !surroundings.isDryRun) ?? reply
    }
    if case .talk(.repeated)? = reply.outcomes.first, let lastReply { reply = lastReply }
    lastReply = reply
    dropAnsweredNotices(after: reply)
    reply.notices = takeNotices()
    if !reply.notices.isEmpty, reply.status == .done, reply.context.rates.isEmpty {
      reply.context.rates = (try? reading { try $0.ratesInUse(in: surroundings) }) ?? RateTable()
    }
    if !surroundings.isDryRun { memory.save() }
    return reply
  }

  /// Takes up the question that an earlier conversation left open less than an hour ago, if there is one.
  public func resume() { _ = resume(evenIfLapsed: false) }

  /// Drops the open question.
  public func cancel() {
    (pending, memory.open) = (nil, nil)
    if !surroundings.isDryRun { memory.save() }
  }

  /// Rebuilds an unfinished request by saying its lines again without storing anything, and asks its question.
  package func resume(evenIfLapsed: Bool) -> Reply? {
    guard let open = memory.open, evenIfLapsed || open.isFresh(at: surroundings.clock()) else { return nil }
    var reply: Reply?
    for line in open.lines { reply = turn(line, storing: false, day: open.day) }
    memory.open = pending == nil ? nil : open
    guard pending != nil else { return nil }
    reply?.notices = [.resumed(open.lines[0])]
    return reply
  }

  /// Takes in what other devices did, and posts the bills that have come due.
  func catchUp() throws {
    if !surroundings.isDryRun { receiveChanges() }
    try catchUpSchedules(storing: !surroundings.isDryRun)
  }

  /// A desk for a request, or for work that no phrase asked for.
  func desk(_ books: Books, for request: Request? = nil, topic: Intent? = nil) throws -> Desk {
    let request = request ?? Request(.record(RecordIntent(entries: [])), lines: [""], day: books.now.day)
    return Desk(
      books: books, surroundings: surroundings, parser: parser, request: request, topic: topic,
      knewNobody: try books.roster().people.count <= 1)
  }

  func takeNotices() -> [Notice] {
    defer { notices = [] }
    return notices
  }

  func books() throws -> Books {
    if let openBooks { return openBooks }
    let isAbsent = surroundings.isDryRun && !Files.exists("\(surroundings.home)/\(Books.fileName)")
    let books = try Books(folder: isAbsent ? nil : surroundings.home) { $0.folded }
    openBooks = books
    return books
  }

  /// Looks at the books without changing them.
  func reading<Value>(_ look: (Books) throws -> Value) throws -> Value {
    let books = try books()
    try books.begin(at: surroundings.clock(), writing: false)
    defer { books.rollBack() }
    return try look(books)
  }

  func context(_ books: Books?) -> Reply.Context { context(books, withRates: true) }

  func context(_ books: Books?, withRates: Bool) -> Reply.Context {
    let roster =
      (try? books?.roster()) ?? Roster(user: Identifier(high: 0, low: 0), people: [], groups: [], memberships: [])
    return Reply.Context(
      roster: roster, today: surroundings.clock().day, homeCurrency: try? books?.homeCurrency(in: surroundings),
      openGroup: try? books?.openGroup(), moneyRegion: surroundings.moneyRegion, dateRegion: surroundings.dateRegion,
      isDryRun: surroundings.isDryRun,
      rates: (withRates ? try? books?.ratesInUse(in: surroundings) : nil) ?? RateTable())
  }
}
