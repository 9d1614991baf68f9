import ExpenseModel
import ExpenseStore
import IntentParser

extension Desk {
  private static let choiceLimit = 9

  /// The user's own last spoken entry that is still in the books.
  func lastSpoken() throws -> (entry: Entry, seconds: Int)? {
    for mention in books.local.recent.reversed() {
      if let entry = try books.entry(mention.number) { return (entry, mention.seconds) }
    }
    return nil
  }

  /// The one entry meant. Where several fit, the user is asked.
  func entry(_ target: EditIntent.Target, confirmingStale: Bool = true) throws -> Entry {
    if let chosen = try request.chosenEntry.flatMap(books.entry) { return chosen }
    var unspecific = EditIntent.Target()
    unspecific.isLatest = target.isLatest
    if target == unspecific {
      guard let (entry, seconds) = try lastSpoken() else { throw Refusal.nothingToCorrect }
      if confirmingStale, !target.isLatest, books.now.seconds - seconds > 3600 {
        try confirm(.staleEntry, asking: .staleEntry(entry))
      }
      return entry
    }
    let found = try matches(target)
    guard let newest = found.first else { throw Refusal.noSuchEntry(target.words ?? target.number.map(String.init)) }
    guard found.count > 1, !target.isLatest else { return newest }
    let offered = Array(found.prefix(Self.choiceLimit).reversed())
    let options = offered.map { entry in Prompt.Option(.entry(entry.number)) { $0.chosenEntry = entry.number } }
    throw Prompt(.whichEntry(offered, more: found.count - offered.count), options: options).accepting {
      request, reading, line in
      // The answer may be the amount, or the number of an entry that was not listed.
      guard case .edit(var intent) = request.intent, let details = reading.intent.details.first,
        details.wording.category == nil,
        details.amount != nil || details.date != nil
      else { return false }
      (intent.target.amount, intent.target.date) = (details.amount ?? target.amount, details.date ?? target.date)
      request.intent = .edit(intent)
      return true
    }
  }

  /// The entries that fit, newest first.
  func matches(_ target: EditIntent.Target) throws -> [Entry] {
    if let number = target.number {
      // "change 30 to 35" may mean the amount of the entry just made.
      let last = try lastSpoken()?.entry
      let byAmount = last?.amount.units == Ratio(number) && request.intent.details.first?.amount != nil ? last : nil
      return try [byAmount, books.entry(number)].compactMap { $0 }.uniqued
    }
    var filter = EntryFilter()
    if let date = target.date { filter.period = Period(try day(date, .back)...day(date, .back)) }
    filter.pool = try target.group.map { .group(try group($0).id) }
    filter.person = try target.people.first.map { try person($0, strangers: .refuse) }
    var kindOnly = EntryDetails()
    kindOnly.kind = target.kind
    if target.kind != nil { filter.kinds = [kindOnly.entryKind] }
    let spokenCurrency = try target.amount.flatMap { try currency(named: $0.currencies) }
    var found: [Entry] = []
    // A word of the description is a better sign than the category, which is tried only when nothing has the word.
    for wantsTitle in [true, false] where found.isEmpty {
      filter.words = target.words?.searchWords ?? []
      try books.forEachEntry(filter, .newestFirst, limit: 2000) { entry in
        if let amount = target.amount, (try? money(amount, in: spokenCurrency ?? entry.amount.currency)) != entry.amount
        {
          return true
        }
        if !wantsTitle || filter.words.allSatisfy({ entry.description.folded.contains($0) }) { found.append(entry) }
        return found.count < 100
      }
    }
    return found
  }
}

extension String {
  /// The words to search for, cut short enough that "taxis" finds "taxi" and "grocery" finds "groceries".
  var searchWords: [String] {
    folded.split { $0 == " " || $0 == "," }.map { String($0.dropLast($0.count >= 9 ? 3 : $0.count >= 5 ? 1 : 0)) }
  }
}
