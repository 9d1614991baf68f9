import ExpenseModel
import ExpenseStore
import IntentParser

/// Says which entry some words mean.
struct EntryResolver {
  private static let offerLimit = 9
  private static let searchLimit = 2000
  private static let matchLimit = 100
  private static let secondsUntilStale = 3600

  let context: TurnContext
  /// The phrase gives a new amount, so the 30 of "change 30 to 35" may be the old one rather than an entry's number.
  var numberMayBeAmount = false

  private var books: BooksReader { context.books }

  /// The user's own last spoken entry that is still in the books, and how long ago that was.
  func lastSpoken() throws -> (entry: Entry, secondsAgo: Int)? {
    for mention in books.local.recent.reversed() {
      if let entry = try books.entry(mention.number) { return (entry, books.now.seconds - mention.seconds) }
    }
    return nil
  }

  /// Whether the user spoke of this entry within the last hour.
  func isInMind(_ entry: Entry) -> Bool {
    books.local.recent.contains {
      $0.number == entry.number && books.now.seconds - $0.seconds <= Self.secondsUntilStale
    }
  }

  /// The one entry meant. Where several fit, the user is asked.
  func entry(_ target: EditIntent.Target, confirmingStale: Bool = true) throws -> Entry {
    if let chosen = try context.answers.entry.flatMap(books.entry) { return chosen }
    var unspecific = EditIntent.Target()
    unspecific.isLatest = target.isLatest
    if target == unspecific {
      guard let last = try lastSpoken() else { throw Refusal.nothingToCorrect }
      if confirmingStale, !target.isLatest, last.secondsAgo > Self.secondsUntilStale {
        try context.confirm(.useStaleEntry, asking: .staleEntry(last.entry))
      }
      return last.entry
    }
    let found = try matches(target)
    guard let newest = found.first else { throw Refusal.noSuchEntry(target.words ?? target.number.map(String.init)) }
    guard found.count > 1, !target.isLatest else { return newest }
    throw which(of: found, for: target)
  }

  /// The entries that fit, newest first.
  func matches(_ target: EditIntent.Target) throws -> [Entry] {
    if let number = target.number { return try matches(number: number) }
    let filter = try filter(for: target)
    let currency = try target.amount.flatMap { try context.currencies.named($0.currencies) }
    func hasAmount(_ entry: Entry) -> Bool {
      guard let amount = target.amount else { return true }
      return (try? context.amounts.money(amount, in: currency ?? entry.amount.currency)) == entry.amount
    }
    // A word of the description is a better sign than the category, which is tried only when nothing has the word.
    let byDescription = try search(filter) { entry in
      hasAmount(entry) && filter.words.allSatisfy { entry.description.folded.contains($0) }
    }
    return try byDescription.isEmpty ? search(filter, where: hasAmount) : byDescription
  }

  private func matches(number: Int) throws -> [Entry] {
    var found: [Entry] = []
    if numberMayBeAmount, let last = try lastSpoken()?.entry, last.amount.units == Ratio(number) { found.append(last) }
    if let numbered = try books.entry(number) { found.append(numbered) }
    return found.uniqued
  }

  private func filter(for target: EditIntent.Target) throws -> EntryFilter {
    var filter = EntryFilter()
    filter.period = try context.periods.period(target.period)
    if let day = try target.date.map({ try context.days.day($0, .back) }) { filter.period = Period(day...day) }
    filter.pool = try context.names.groupID(target.group).map { .group($0) }
    filter.people = try target.people.prefix(1).map { try context.names.person($0) }
    if let kind = target.kind { filter.kinds = [kind.entryKind] }
    filter.words = target.words?.searchWords ?? []
    return filter
  }

  private func search(_ filter: EntryFilter, where fits: (Entry) -> Bool) throws -> [Entry] {
    var found: [Entry] = []
    try books.forEachEntry(filter, .newestFirst, limit: Self.searchLimit) { entry in
      if fits(entry) { found.append(entry) }
      return found.count < Self.matchLimit
    }
    return found
  }

  private func which(of found: [Entry], for target: EditIntent.Target) -> Prompt {
    let offered = Array(found.prefix(Self.offerLimit).reversed())
    let options = offered.map { entry in Prompt.Option(.entry(entry.number)) { $0.answers.entry = entry.number } }
    let prompt = Prompt(.whichEntry(offered, more: found.count - offered.count), options: options)
    // The answer may be the amount or the day of an entry that was not listed.
    return prompt.accepting { request, reading, _ in
      guard case .edit(var intent) = request.intent, let details = reading.intent.details.first,
        details.wording.category == nil, details.amount != nil || details.date != nil
      else { return false }
      intent.target.amount = details.amount ?? target.amount
      intent.target.date = details.date ?? target.date
      request.intent = .edit(intent)
      return true
    }
  }
}
