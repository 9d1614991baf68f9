import ExpenseModel
import IntentParser

/// Whom and what the last turns were about, for "she", "it" and "those" to stand for.
struct Focus: Equatable {
  enum Source: String {
    /// The user's own last phrase. One entry alone is left out, since the books know which it was.
    case spoken
    /// A list, a history or an edit.
    case shown
    /// A total, or a list too long to keep.
    case unlisted
  }

  private static let entriesKept = 500

  var people: [Identifier] = []
  /// Their numbers, oldest first.
  var entries: [Int] = []
  var source = Source.spoken
  var seconds = 0

  var isEmpty: Bool { people.isEmpty && entries.isEmpty && source == .spoken }

  /// Moves on to what a finished turn was about. A mere question that names nobody leaves the people as they were.
  mutating func follow(_ request: Request, _ reply: Reply) {
    let onlyReads = request.intent.job.access.leavesBooksAlone
    if case .talk = request.intent, onlyReads { return }
    // An edit of thousands is about nobody in particular, and too long to point at.
    guard reply.outcomes.count <= Self.entriesKept + 1 else {
      self = Focus()
      return
    }
    let involved = Self.people(in: reply, of: request)
    if !involved.isEmpty || !onlyReads { people = involved }
    if !onlyReads { show([], from: .spoken) }
    follow(reply.outcomes)
  }

  private mutating func follow(_ outcomes: [Outcome]) {
    let told = outcomes.flatMap(\.entriesTold)
    switch outcomes.first(where: { !$0.entriesTold.isEmpty }) ?? outcomes.first {
    case .entry(.recorded)?: show(told.count > 1 ? told : [], from: .spoken)
    case .entry(.deleted)?, .entry(.swept(_, isDeleted: true))?: break
    case _ where (1...Self.entriesKept).contains(told.count): show(told, from: .shown)
    case .report?: show([], from: .unlisted)
    default: break
    }
  }

  private mutating func show(_ told: [Entry], from source: Source) {
    entries = told.map(\.number)
    self.source = source
  }

  /// Of the people in a reply, those who were named, or else them all.
  private static func people(in reply: Reply, of request: Request) -> [Identifier] {
    let roster = reply.context.roster
    var involved = reply.outcomes.flatMap(\.peopleTold)
    if case .report(let report) = request.intent { involved += report.scope.people.flatMap(roster.candidates) }
    involved = involved.uniqued.filter { $0 != roster.user && !roster.isKitty($0) }
    guard involved.count > 1 else { return involved }
    let said = Set(request.speech.lines.flatMap(\.plainWords))
    let named = involved.filter { roster.person($0)?.name.plainWords.first.map(said.contains) == true }
    return named.isEmpty ? involved : named
  }
}

extension Focus {
  init?(stored: JSON) {
    guard let source = stored["source"].string.flatMap(Source.init), let seconds = stored["at"].int, seconds >= 0
    else { return nil }
    self.init(
      people: stored["people"].elements.compactMap(\.identifier), entries: stored["entries"].elements.compactMap(\.int),
      source: source, seconds: seconds)
  }

  var stored: JSON {
    guard !isEmpty else { return .null }
    return [
      "people": .array(people.map { JSON($0) }), "entries": .array(entries.map { JSON($0) }),
      "source": .string(source.rawValue), "at": JSON(seconds),
    ]
  }
}

extension Outcome {
  fileprivate var entriesTold: [Entry] {
    switch self {
    case .entry(.recorded(let receipt)), .entry(.edited(let receipt)), .entry(.undeleted(let receipt)): [receipt.entry]
    case .entry(.deleted(let entry)), .entry(.swept(let entry, _)): [entry]
    case .entry(.history(let revisions)): revisions.suffix(1).map(\.entry)
    case .report(.list(_, let entries, _)), .report(.ranking(_, let entries, _)): entries
    case .report(.latest(_, let entry?)): [entry]
    default: []
    }
  }

  fileprivate var peopleTold: [Identifier] {
    switch self {
    case .balance(.balance(let balance)), .balance(.explanation(let balance, _)):
      [balance.person, balance.other].compactMap { $0 } + balance.owings.flatMap { [$0.from, $0.to] }
    case .roster(.added(let person, _, _)), .roster(.removed(let person, _)), .roster(.renamedPerson(let person, _)),
      .roster(.nicknamed(let person, _)), .roster(.merged(_, let person)):
      [person]
    case .roster(.moved(let move)): [move.person]
    case .balance(.statement(let statement)): [statement.person]
    default: entriesTold.flatMap { $0.paid.people + $0.owed.people }
    }
  }
}
