import ExpenseActions
import ExpenseModel
import Grammars

/// Matches between a statement and the books, and how the two stand afterwards.
struct StatementText {
  let voice: Voice

  private static let mostRowsShown = 500

  func sentence(_ offers: [MatchOffer]) -> String {
    var items = offers.prefix(Voice.longestList).map { offer -> String in
      let row = voice.excerpt(offer.text)
      let entry = voice.describe(offer.entry)
      if offer.makesMove { return Say.matchedMove(row: row, entry: entry) }
      guard offer.changesAmount else { return Say.matchedPair(row: row, entry: entry) }
      return Say.matchedPairWithAmount(row: row, amount: voice.plain(offer.amount.magnitude), entry: entry)
    }
    if offers.count > items.count { items.append(Say.andMore(count: offers.count - items.count)) }
    return Say.askMatches(count: offers.count, pairs: items.joined(separator: "; "))
  }

  func lines(_ offers: [MatchOffer]) -> [Line] {
    var table = Table(.right, .left, .shrinking, .right, .shrinking)
    for (index, offer) in offers.prefix(Self.mostRowsShown).enumerated() {
      let effect = offer.makesMove ? Say.matchMakesMove : offer.changesAmount ? Say.matchTakesFigure : nil
      let entry = Line(voice.describe(offer.entry)) + Line(effect.map { ": " + $0 } ?? "", .yellow)
      let amount = (offer.amount.minor > 0 ? "+" : "") + voice.plain(offer.amount)
      table.add(
        Line(String(index + 1), .bold), Line(voice.date(offer.day), .dim), Line(offer.text), Line(amount), entry)
    }
    let more = offers.count - Self.mostRowsShown
    return [Line(Say.matchesListed(count: offers.count))] + table.lines(on: voice.screen)
      + (more > 0 ? [Line(Say.andMore(count: more), .dim)] : []) + [Line(Say.askMatchesListed(count: offers.count))]
  }

  /// Only what calls for a look: that the books agree goes without saying where they held nothing else.
  func sentences(after summary: ImportSummary) -> [String] {
    var sentences: [String] = []
    if let fix = summary.correction {
      sentences.append(
        Say.balanceCorrected(
          account: fix.account.name, books: voice.plain(fix.books), bank: voice.plain(fix.bank),
          day: voice.date(fix.day)))
    }
    guard let standing = summary.reconciliation else { return sentences }
    if standing.agrees == false || (standing.agrees == true && summary.matched > 0) {
      sentences.append(verdict(standing))
    }
    if !standing.missing.isEmpty, standing.missing != standing.explaining {
      sentences.append(Say.askForMissing(count: standing.missing.count))
    }
    return sentences
  }

  func passage(reconciled all: [Reconciliation]) -> Passage {
    let unexplained = Set(all.flatMap(\.missing)).subtracting(all.flatMap(\.explaining))
    let hint = unexplained.isEmpty ? [] : [Say.askForMissing(count: Set(all.flatMap(\.missing)).count)]
    return Passage(lines: (all.map(verdict) + hint).map { Line($0) })
  }

  func passage(missing entries: [Entry], from all: [Reconciliation]) -> Passage {
    let names = voice.list(all.map(\.fileName).uniqued)
    guard !entries.isEmpty else { return Passage(Say.noneMissing(files: all.count, names: names)) }
    return listing(entries, lead: Say.entriesMissing(count: entries.count, files: all.count, names: names))
  }

  func passage(news entries: [Entry], count: Int, file: String) -> Passage {
    guard count > 0 else { return Passage(Say.noneImported(file: file)) }
    return listing(entries, lead: Say.entriesImported(count: count, file: file), more: count - entries.count)
  }

  private func listing(_ entries: [Entry], lead: String, more: Int = 0) -> Passage {
    let table = EntryTable(voice: voice, showsCategories: true).lines(entries)
    let shown = [Line(lead + ":")] + (more > 0 ? [Line(Say.andMore(count: more), .dim)] : []) + table
    return Passage(said: Say.entriesNamed(lead: lead, entries: voice.some(entries)), shown: shown)
  }

  private func verdict(_ standing: Reconciliation) -> String {
    let day = voice.date(standing.days.upperBound)
    let name = standing.account?.name ?? ""
    guard let bank = standing.bank else {
      let books = standing.books.map { Say.booksHave(account: name, amount: voice.plain($0), day: day) }
      return Passage(Say.noBalanceToMatch(file: standing.fileName), books).said
    }
    guard let books = standing.books, let difference = standing.difference else {
      return Say.noBalanceInBooks(file: standing.fileName, amount: voice.plain(bank), day: day)
    }
    guard difference.minor != 0 else {
      return Say.balanceMatches(account: name.sentenceCased, amount: voice.plain(bank), day: day)
    }
    let gap = Say.balanceDiffers(
      account: name.sentenceCased, books: voice.plain(books), bank: voice.plain(bank), day: day,
      difference: voice.plain(difference.magnitude))
    let waiting = standing.explaining
    let cause = waiting.isEmpty ? Say.differenceUnexplained : Say.differenceExplained(entries: voice.some(waiting))
    return gap + " " + cause
  }
}

extension Voice {
  /// As many entries as can be said aloud.
  func some(_ entries: [Entry]) -> String {
    let more = entries.count - Self.longestList
    return (entries.prefix(Self.longestList).map(describe) + (more > 0 ? [Say.andMore(count: more)] : []))
      .joined(separator: "; ")
  }
}
