import ExpenseActions
import ExpenseModel
import ExpenseStore
import Grammars

/// What others did, what it means, and what needs the user's eye.
struct NewsText {
  let voice: Voice

  func passage(_ news: SyncNews, closing: String?) -> Passage {
    var lines = events(news.report).map { Line($0) }
    if let meaning = meaning(news) { lines.append(Line(meaning)) }
    lines += warnings(news.report).map { Line($0, .yellow) }
    if let closing { lines.append(Line(closing)) }
    return Passage(lines: lines)
  }

  private func events(_ report: SyncReport) -> [String] {
    var lines = Set(report.newcomers.map(\.group)).sorted().map { group in
      let people = report.newcomers.filter { $0.group == group }.map { voice.properName($0.person) }
      return Say.syncNewcomers(people: voice.list(people), group: voice.groupName(group), count: people.count)
    }
    lines += report.news.prefix(SyncNews.limit).compactMap(sentence)
    let more = report.moreNews + max(0, report.news.count - SyncNews.limit)
    if more > 0 { lines.append(Say.syncMoreNews(count: more)) }
    return lines
  }

  /// Where the news leaves the user's limits and balances.
  private func meaning(_ news: SyncNews) -> String? {
    var sentences: [String] = []
    if let note = news.budget, let limits = LimitText(voice: voice).sentence(note) { sentences.append(limits) }
    sentences += news.standing.map { voice.standing(in: $0.group, nets: [$0.amount]) }
    return sentences.isEmpty ? nil : sentences.joined(separator: " ")
  }

  private func sentence(_ news: SyncReport.News) -> String? {
    let known = news.person.flatMap(voice.roster.person)?.id
    let person = author(known).sentenceCased
    switch (news.before?.renaming(voice.roster.canonical), news.after) {
    case (nil, nil): return nil
    case (let old?, nil): return Say.syncDeleted(person: person, entry: brief(old, by: known))
    case (nil, let new?) where new.origin == .scheduled: return Say.syncPosted(entry: voice.describe(new))
    case (nil, let new?): return Say.syncAdded(person: person, entry: brief(new, by: known))
    case (let old?, let new?):
      let before = brief(old, by: known)
      let after = brief(new, by: known)
      if before == after { return Say.syncChanged(person: person, entry: after) }
      return Say.syncChangedTo(person: person, old: before, entry: after)
    }
  }

  private func author(_ person: Identifier?) -> String {
    guard let person else { return Say.syncSomeone }
    return person == voice.user ? Say.syncYouElsewhere : voice.properName(person)
  }

  /// An entry without "paid by Anna" where Anna is already the subject.
  private func brief(_ entry: Entry, by person: Identifier?) -> String {
    let text = voice.describe(entry)
    guard let person, case let tail = ", " + Say.paidBy(people: voice.name(person)), text.hasSuffix(tail) else {
      return text
    }
    return String(text.dropLast(tail.count))
  }

  private func warnings(_ report: SyncReport) -> [String] {
    var lines = report.clashes.prefix(SyncNews.limit).map(sentence)
    if report.clashes.count > lines.count {
      lines.append(Say.syncMoreClashes(count: report.clashes.count - lines.count))
    }
    lines += report.lookalikes.prefix(SyncNews.limit).map { first, second in
      Say.syncLookalike(first: first.number, second: second.number, entry: voice.describe(second))
    }
    return lines + report.troubles.map(SyncTroubleText(voice: voice).sentence)
  }

  private func sentence(_ clash: SyncReport.Clash) -> String {
    switch clash {
    case .deleted(let entry): return Say.syncClashDeleted(number: entry.number, entry: voice.describe(entry))
    case .money(let kept, let lost):
      let difference = kept.amount == lost.amount ? division(of: lost) : voice.money(lost.amount)
      return Say.syncClashMoney(number: kept.number, kept: voice.describe(kept), lost: difference)
    }
  }

  private func division(of entry: Entry) -> String {
    Say.paidBy(people: voice.names(entry.paid.people)) + ", " + voice.list(voice.shares(entry.owed, of: entry))
  }
}
