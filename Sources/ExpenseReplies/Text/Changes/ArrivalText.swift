import ExpenseActions
import ExpenseModel
import ExpenseStore
import Grammars

/// What came from other devices: who did what, and what it did to the user's money.
struct ArrivalText {
  /// A list of changes that is read aloud stops after this many sentences, the newest.
  private static let sentencesSaid = 6

  let voice: Voice

  func listing(_ arrivals: [Arrival], during period: Period) -> Passage {
    let told = arrivals.map { (day: $0.day, sentences: sentences($0)) }.filter { !$0.sentences.isEmpty }
    let all = told.flatMap(\.sentences)
    guard !all.isEmpty else { return Passage(Say.noChanges(when: voice.when(period) ?? Say.noChangesEver)) }
    let shown = told.map(\.day).uniqued.flatMap { day in
      [Line(voice.weekdayName(day) + " " + voice.date(day), .dim)]
        + told.filter { $0.day == day }.flatMap(\.sentences).map { Line("  " + $0) }
    }
    let earlier = all.count > Self.sentencesSaid ? [Say.changesEarlier(count: all.count - Self.sentencesSaid)] : []
    return Passage(said: (all.suffix(Self.sentencesSaid) + earlier).joined(separator: " "), shown: shown)
  }

  /// All of one arrival in a listing.
  func sentences(_ arrival: Arrival) -> [String] {
    let more = arrival.moreEntries > 0 ? [Say.changesUnlisted(count: arrival.moreEntries)] : []
    return alterations(in: arrival) + arrival.entries.compactMap(sentence) + more + shifts(in: arrival)
  }

  func alterations(in arrival: Arrival) -> [String] {
    var authors: [Author] = []
    for (author, _) in arrival.alterations where !authors.contains(author) { authors.append(author) }
    return authors.flatMap { author -> [String] in
      let own = arrival.alterations.filter { $0.author == author }.map(\.alteration)
      return AlterationText(voice: voice).clauses(own).map {
        Say.someoneDid(person: subject(author), what: $0).sentenceCased
      }
    } + arrival.alterations.compactMap(warning)
  }

  func shifts(in arrival: Arrival) -> [String] {
    arrival.shifts.compactMap { shift in
      switch shift {
      case .balance(let group, let before, let after):
        // What an entry did can be seen from its amount.
        let isPlain = arrival.alterations.isEmpty && !after.isEmpty
        return standing(in: group, nets: after) + (isPlain || before.isEmpty ? "" : " " + formerStanding(before))
      case .identity(let one, let other, let group, let areOne):
        guard !arrival.alterations.contains(where: \.alteration.mergesOrParts) else { return nil }
        let sentence = areOne ? Say.nowOnePerson : Say.nowTwoPeople
        return sentence(one, other, voice.groupName(group)).sentenceCased
      case .share(let name, _, let day, let before, let after):
        return share(of: voice.excerpt(name), from: voice.date(day), before: before, after: after)
      }
    }
  }

  func sentence(_ news: SyncReport.News) -> String? {
    let known = news.person.flatMap(voice.roster.person)?.id
    let person = subject(news.author ?? author(known)).sentenceCased
    let old = news.before?.renaming(voice.roster.canonical)
    let isPosting = news.isDerived && (news.after ?? old)?.origin == .scheduled
    switch (old, news.after) {
    case (nil, nil): return nil
    case (let old?, nil) where isPosting: return Say.syncUnposted(entry: voice.describe(old))
    case (let old?, nil): return Say.syncDeleted(person: person, entry: brief(old, by: known))
    case (nil, let new?) where isPosting: return Say.syncPosted(entry: voice.describe(new))
    case (nil, let new?) where news.isBack: return Say.syncBroughtBack(person: person, entry: brief(new, by: known))
    case (nil, let new?) where new.kind == .transfer:
      return Say.syncRecorded(person: person, entry: voice.describe(new))
    case (nil, let new?): return Say.syncAdded(person: person, entry: brief(new, by: known))
    case (let old?, let new?) where isPosting:
      return Say.syncReposted(old: voice.describe(old), entry: detailed(new, unlike: old, by: nil))
    case (let old?, let new?):
      let before = brief(old, by: known)
      let after = detailed(new, unlike: old, by: known)
      if before == after { return Say.syncChanged(person: person, entry: after) }
      return Say.syncChangedTo(person: person, old: before, entry: after)
    }
  }

  /// Who made the changes that are only counted.
  func subjects(of arrivals: [Arrival]) -> String {
    let names = arrivals.flatMap(\.authors).map { $0 == .user ? Say.syncOtherDevice : subject($0) }.uniqued
    return names.isEmpty ? Say.syncSomeone : voice.list(names)
  }

  private func warning(by author: Author, about alteration: Alteration) -> String? {
    guard case .joined(let group, _) = alteration, author == .user else { return nil }
    return Say.syncJoinedAsYou(group: voice.groupName(group))
  }

  private func standing(in group: Identifier?, nets: [Money]) -> String {
    guard let group else { return Say.nowOutsideGroups(standing: words(nets, owed: Say.areOwed, owing: Say.owe)) }
    return nets.isEmpty ? Say.inGroupEven(group: voice.groupName(group)) : voice.standing(in: group, nets: nets)
  }

  private func formerStanding(_ nets: [Money]) -> String {
    Say.beforeThat(standing: words(nets, owed: Say.wereOwed, owing: Say.owed))
  }

  private func words(_ nets: [Money], owed: (String) -> String, owing: (String) -> String) -> String {
    let credits = nets.filter { $0.minor > 0 }
    let debts = nets.filter { $0.minor < 0 }.map(\.magnitude)
    let sides =
      (credits.isEmpty ? [] : [owed(voice.money(credits))]) + (debts.isEmpty ? [] : [owing(voice.money(debts))])
    return sides.isEmpty ? Say.areEven : voice.list(sides)
  }

  private func share(of name: String, from day: String, before: Money?, after: Money?) -> String {
    guard let after else { return Say.shareEnds(name: name, old: before.map(voice.money) ?? "", day: day) }
    guard let before else { return Say.shareBegins(name: name, amount: voice.money(after), day: day) }
    return Say.shareChanges(name: name, amount: voice.money(after), day: day, old: voice.money(before))
  }

  private func author(_ person: Identifier?) -> Author {
    guard let person else { return .unknown }
    return person == voice.user ? .user : .named(voice.properName(person))
  }

  private func subject(_ author: Author) -> String {
    switch author {
    case .unknown: Say.syncSomeone
    case .user: Say.syncYouElsewhere
    case .named(let name): name
    }
  }

  /// With the user's share, where that is all that differs.
  private func detailed(_ entry: Entry, unlike old: Entry, by person: Identifier?) -> String {
    let text = brief(entry, by: person)
    let share = entry.owed.minor(of: voice.user)
    guard text == brief(old, by: person), share != old.owed.minor(of: voice.user) else { return text }
    return Say.withYourShare(text: text, amount: voice.plain(Money(share, entry.amount.currency)))
  }

  /// An entry without "paid by Anna" where Anna is already the subject.
  private func brief(_ entry: Entry, by person: Identifier?) -> String {
    let text = voice.describe(entry)
    guard let person, case let tail = ", " + Say.paidBy(people: voice.name(person)), text.hasSuffix(tail) else {
      return text
    }
    return String(text.dropLast(tail.count))
  }
}

extension Alteration {
  fileprivate var mergesOrParts: Bool {
    switch self {
    case .merged, .parted: true
    default: false
    }
  }
}
