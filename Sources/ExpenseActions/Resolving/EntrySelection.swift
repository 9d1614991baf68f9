import ExpenseModel
import ExpenseStore
import IntentParser

/// Says which entries "the last three", "those" or "all Amazon" are.
struct EntrySelection {
  private static let countLimit = 1_000_000
  /// How many entries that are not the user's own may lie among their last.
  private static let slack = 200
  private static let millisecondsOfOneGo = 120_000

  let context: TurnContext
  /// The last question that was answered, whose entries "those" may be.
  var shown: EntryFilter?
  var isDeleted = false

  private var books: BooksReader { context.books }
  private var resolver: EntryResolver { EntryResolver(context: context, isDeleted: isDeleted) }

  /// Oldest first.
  func entries(_ target: EditIntent.Target, _ plurality: EditIntent.Target.Plurality) throws -> [Entry] {
    var found: [Entry] =
      switch plurality {
      case .every: try every(target)
      case .last(let count): try last(count, target)
      case .first(let count): try every(target).suffix(count)
      case .pointed(let count): try pointed(count: count, target)
      case .range(let first, let last): try range(first, last)
      case .listed(let targets): try targets.flatMap(listed).uniqued
      }
    guard !found.isEmpty else { throw resolver.noneFits(target) }
    // Entries are large, so their places are sorted instead. Most often they come newest first.
    let keys = found.indices.map { (found[$0].day, found[$0].number) }
    if zip(keys, keys.dropFirst()).allSatisfy({ $0 > $1 }) {
      found.reverse()
      return found
    }
    return found.indices.sorted { keys[$0] < keys[$1] }.map { found[$0] }
  }

  /// A word that names a category takes in all of it, as it does in a question.
  private func every(_ target: EditIntent.Target, limit: Int? = nil) throws -> [Entry] {
    var filter = try resolver.filter(for: target)
    filter.words = []
    if let words = target.words { filter.topics = [try Topics(context: context).coverage(of: words)] }
    if let amount = target.amount { filter.amount = try resolver.money(amount) }
    return try books.entries(filter, .lastMadeFirst, limit: limit)
  }

  /// Bills that posted themselves in between, and other people's entries, are not among the user's last.
  private func last(_ count: Int, _ target: EditIntent.Target) throws -> [Entry] {
    let user = try context.user
    let roster = try context.roster
    let recent = try every(target, limit: min(count, Self.countLimit) + Self.slack).filter { entry in
      entry.origin != .scheduled && entry.author.map(roster.canonical) ?? user == user
    }
    return Array(recent.prefix(count))
  }

  private func pointed(count: Int?, _ target: EditIntent.Target) throws -> [Entry] {
    if target.words != nil { return try count.map { try last($0, target) } ?? every(target) }
    let focused = try resolver.inFocus()
    if focused.count > 1, count ?? focused.count == focused.count { return focused }
    if let shown, context.speech.focus.source == .unlisted { return try books.entries(shown, .lastMadeFirst) }
    if let count { return try last(count, target) }
    if isDeleted { return try justDeleted(target) }
    let spoken = try books.local.recent.compactMap { try books.entry($0.number) }.filter(resolver.isInMind)
    // One pair of shoes is "those" too.
    if let one = focused.first ?? spoken.last, one.isPlural,
      !context.parser.clues(in: context.speech.firstLine).has(.countedThings)
    {
      return [one]
    }
    return spoken
  }

  /// The last entry to be deleted, and those that went in the minutes before it.
  private func justDeleted(_ target: EditIntent.Target) throws -> [Entry] {
    let deleted = try books.entries(resolver.filter(for: target), .lastChangedFirst, limit: Self.slack)
    let times = try deleted.map { try books.history(ofEntry: $0.number).last?.milliseconds ?? 0 }
    let count = times.count { times[0] - $0 <= Self.millisecondsOfOneGo }
    return Array(deleted.prefix(count))
  }

  private func range(_ first: Int, _ last: Int) throws -> [Entry] {
    var filter = EntryFilter()
    filter.isDeleted = isDeleted
    filter.numbers = Array(min(first, last)...max(first, last))
    return try books.entries(filter, .lastMadeFirst)
  }

  /// Of several that fit one item of a list, the newest. The question that follows shows which.
  private func listed(_ target: EditIntent.Target) throws -> [Entry] {
    if let plurality = target.plurality { return try entries(target, plurality) }
    guard let entry = try resolver.matches(target).first else { throw resolver.noneFits(target) }
    return [entry]
  }
}
