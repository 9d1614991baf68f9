import ExpenseActions
import ExpenseModel
import Grammars

/// The answers that are entries.
struct ListText {
  let voice: Voice

  func listing(_ entries: [Entry], of count: Int, _ scope: ScopeText) -> Passage {
    guard !entries.isEmpty else { return scope.nothingFound }
    var said = Say.listed(count: count, scope: scope.words)
    var lines = EntryTable(voice: voice).lines(entries)
    if count > entries.count {
      said = Say.listedSome(shown: entries.count, count: count, scope: scope.words)
      lines.append(Line(said, .dim))
    }
    if entries.contains(where: voice.hasEarlyRate) { lines.append(Line(Say.earliestRate, .dim)) }
    if let total = scope.listTotal { lines.append(Line(total)) }
    return Passage(said: Passage(said, scope.listTotal).said, shown: lines)
  }

  func listing(_ list: LongList, _ scope: ScopeText) -> Passage {
    var passage = Passage(Say.listed(count: list.count, scope: scope.words), scope.listTotal)
    passage.longList = list
    return passage
  }

  func ranking(_ entries: [Entry], isLargest: Bool, _ scope: ScopeText) -> Passage {
    guard let first = entries.first else { return scope.nothingFound }
    let said = (isLargest ? Say.largestWas : Say.smallestWas)(scope.words, voice.describe(first))
    guard entries.count > 1 else { return Passage(said) }
    return Passage(said: said, shown: [Line(said)] + datedTable(entries))
  }

  func latest(_ entry: Entry) -> Passage {
    // The sentence leads with the day, so the description leaves it out.
    var undated = entry
    undated.day = voice.today
    return Passage(Say.latestWas(day: voice.when(entry.day), entry: voice.about(entry).describe(undated)))
  }

  private func datedTable(_ entries: [Entry]) -> [Line] {
    var table = Table(.right, .left, .shrinking, .right, .shrinking)
    for entry in entries {
      let own = Money(entry.owed.minor(of: voice.user), entry.amount.currency)
      let share = Line(own == entry.amount ? "" : Say.ownShare(amount: voice.plain(own)), .dim)
      let amount = Line(voice.about(entry).money(entry.amount))
      table.add(Line(String(entry.number), .dim), Line(voice.date(entry.day)), Line(entry.description), amount, share)
    }
    return table.lines(on: voice.screen)
  }
}
