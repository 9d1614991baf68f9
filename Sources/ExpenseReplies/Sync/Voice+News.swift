import ExpenseActions
import ExpenseModel
import ExpenseStore
import Grammars

extension Voice {
  /// What others did, what it means, and what needs the user's eye.
  func passage(_ news: SyncNews, closing: String?) -> Passage {
    var context = context
    context.roster = news.roster
    let voice = Voice(context: context, screen: screen)
    let (told, warnings, last) = (voice.events(news), voice.warnings(news.report), [closing].compactMap { $0 })
    return Passage(
      said: (told + warnings + last).joined(separator: " "),
      shown: told.map { Line($0) } + warnings.map { Line($0, .yellow) } + last.map { Line($0) })
  }

  func sentence(_ trouble: SyncTrouble) -> String {
    let folder = trouble.folder
    func files(_ names: [String]) -> String { names.count == 1 ? excerpt(names[0]) : Say.syncFiles(count: names.count) }
    switch trouble.cause {
    case .away: return Say.syncAway(folder: folder)
    case .unwritable(let cause): return Say.syncUnwritable(folder: folder, cause: cause)
    case .files(.damaged, let names): return Say.syncDamaged(files: files(names), folder: folder, count: names.count)
    case .files(.newer, let names): return Say.syncNewer(files: files(names), folder: folder, count: names.count)
    case .files(.foreign, let names): return Say.syncForeign(files: files(names), folder: folder, count: names.count)
    case .strays(let names): return Say.syncStrays(files: files(names), folder: folder, count: names.count)
    case .rejected(let file, let count): return Say.syncRejected(count: count, file: excerpt(file), folder: folder)
    case .twoPeople(let one, let other):
      return Say.syncTwoPeople(first: properName(one), second: properName(other), folder: folder)
    case .copiedBooks: return Say.syncCopied
    case .clockAhead(let person, let minutes):
      let isOwn = context.roster.canonical(person) == user
      let span =
        minutes < 50
        ? Say.syncMinutes(count: minutes)
        : minutes < 2880 ? Say.syncHours(count: (minutes + 30) / 60) : Say.syncDays(count: minutes / 1440)
      return Say.syncClock(device: isOwn ? Say.syncOtherDevice : Say.syncDeviceOf(name: properName(person)), span: span)
    }
  }

  private func events(_ news: SyncNews) -> [String] {
    let report = news.report
    var lines = Dictionary(grouping: report.newcomers, by: \.group).sorted { $0.key < $1.key }.map { group, members in
      Say.syncNewcomers(
        people: list(members.map { properName($0.person) }), group: groupName(group), count: members.count)
    }
    lines += report.news.prefix(SyncNews.limit).compactMap(sentence)
    let more = report.moreNews + max(0, report.news.count - SyncNews.limit)
    if more > 0 { lines.append(Say.syncMoreNews(count: more)) }
    let standing = news.standing.map { group, net in
      let amount = money(Money(abs(net.minor), net.currency))
      return net.minor > 0
        ? Say.inGroupOwed(group: groupName(group), amount: amount)
        : Say.inGroupOwing(group: groupName(group), amount: amount)
    }
    let meaning = [news.budget.flatMap { sentence($0) }].compactMap { $0 } + standing
    return lines + (meaning.isEmpty ? [] : [meaning.joined(separator: " ")])
  }

  private func sentence(_ news: SyncReport.News) -> String? {
    let known = news.person.flatMap(context.roster.person)?.id
    let person = (known.map { $0 == user ? Say.syncYouElsewhere : properName($0) } ?? Say.syncSomeone).sentenceCased
    switch (news.before?.renaming(context.roster.canonical), news.after) {
    case (nil, nil): return nil
    case (let old?, nil): return Say.syncDeleted(person: person, entry: brief(old, by: known))
    case (nil, let new?):
      return new.origin == .scheduled
        ? Say.syncPosted(entry: describe(new)) : Say.syncAdded(person: person, entry: brief(new, by: known))
    case (let old?, let new?):
      let (before, after) = (brief(old, by: known), brief(new, by: known))
      return before == after
        ? Say.syncChanged(person: person, entry: after) : Say.syncChangedTo(person: person, old: before, entry: after)
    }
  }

  /// An entry without "paid by Anna" where Anna is already the subject.
  private func brief(_ entry: Entry, by person: Identifier?) -> String {
    let text = describe(entry)
    guard let person, case let tail = ", " + Say.paidBy(people: name(person)), text.hasSuffix(tail) else { return text }
    return String(text.dropLast(tail.count))
  }

  private func warnings(_ report: SyncReport) -> [String] {
    var lines = report.clashes.prefix(SyncNews.limit).map { clash in
      switch clash {
      case .money(let kept, let lost):
        Say.syncClashMoney(
          number: kept.number, kept: describe(kept),
          lost: kept.amount == lost.amount ? shares(lost) : money(lost.amount))
      case .deleted(let entry): Say.syncClashDeleted(number: entry.number, entry: describe(entry))
      }
    }
    if report.clashes.count > lines.count {
      lines.append(Say.syncMoreClashes(count: report.clashes.count - lines.count))
    }
    lines += report.lookalikes.prefix(SyncNews.limit).map { first, second in
      Say.syncLookalike(first: first.number, second: second.number, entry: describe(second))
    }
    return lines + report.troubles.map(sentence)
  }

  private func shares(_ entry: Entry) -> String {
    Say.paidBy(people: names(entry.paid.people)) + ", "
      + list(entry.owed.map { name($0.person) + " " + money(Money($0.minor, entry.amount.currency)) })
  }
}
