import ExpenseActions
import ExpenseModel
import ExpenseStore
import Grammars

/// What was done to records other than entries, as clauses with no subject: "made Flat a joint account".
struct AlterationText {
  /// How far from today the day of a skipped bill is looked for.
  private static let daysSearched = 400

  let voice: Voice

  func clauses(_ alterations: [Alteration]) -> [String] {
    let roster = RosterAlterationText(voice: voice, among: alterations)
    return (alterations.flatMap { clauses(of: $0, roster) } + roster.splits).uniqued
  }

  private func clauses(of alteration: Alteration, _ roster: RosterAlterationText) -> [String] {
    switch alteration {
    case .person(let versions): roster.clauses(versions)
    case .group(let versions): roster.clauses(versions)
    case .membership(let versions): roster.clauses(versions)
    case .renamed(let old, let new, _): [Say.didRename(old: old, new: new)]
    case .merged(let one, let other, _): [Say.didMerge(first: one, second: other)]
    case .parted(let one, let other, _): [Say.didPart(first: one, second: other)]
    case .joined(let group, let member): [Say.didJoin(group: voice.groupName(group), name: member)]
    case .schedule(let versions): clauses(versions, followsMembers: roster.hasMoves(in: versions.latest.scope))
    case .limit(let versions): [clause(versions)]
    case .account(let versions): [clause(versions)]
    case .statedBalance(let versions): [clause(versions)]
    case .outsideChange(let versions): [clause(versions)]
    case .goal(let versions): [clause(versions)]
    case .rates(let versions): [clause(versions)]
    case .preferences(let versions): [clause(versions)]
    case .reminder(let versions):
      [
        (versions.after == nil ? Say.didRemoveReminder : Say.didSetReminder)(
          ReminderText(voice: voice).words(versions.latest))
      ]
    case .shortcut(let versions):
      [(versions.after == nil ? Say.didRemoveShortcut : Say.didSetShortcut)(voice.excerpt(versions.latest.trigger))]
    case .category(let versions):
      [clause(versions)]
    case .rule(let versions):
      [(versions.after == nil ? Say.didRemoveRule : Say.didSetRule)(versions.latest.title, versions.latest.category)]
    case .rating(let versions):
      [(versions.after == nil ? Say.didRemoveRating : Say.didSetRating)(versions.latest.place, versions.latest.stars)]
    }
  }

  private func clauses(_ versions: Versions<Schedule>, followsMembers: Bool) -> [String] {
    let text = ScheduleText(voice: voice)
    guard let new = versions.after else { return [Say.didStopSchedule(terms: text.terms(versions.latest))] }
    guard let old = versions.before else { return [Say.didSchedule(terms: text.terms(new))] }
    let name = voice.excerpt(new.name)
    var clauses: [String] = []
    if let day = firstDay(in: new.closed.subtracting(old.closed), of: new) {
      clauses.append(Say.didCloseBill(name: name, day: voice.date(day)))
    }
    if let day = firstDay(in: old.closed.subtracting(new.closed), of: new) {
      clauses.append(Say.didReopenBill(name: name, day: voice.date(day)))
    }
    var rest = new
    rest.closed = old.closed
    if followsMembers { rest.split = old.split }
    guard rest != old else { return clauses }
    if new.isPaused != old.isPaused { return clauses + [(new.isPaused ? Say.didPause : Say.didResume)(name)] }
    let changed = Say.didChangeSchedule(terms: terms(of: new, startingAnew: new.from != old.from))
    guard let former = old.amount, former != new.amount else { return clauses + [changed] }
    return clauses + [Say.didInsteadOf(what: changed, amount: voice.money(former))]
  }

  private func terms(of schedule: Schedule, startingAnew: Bool) -> String {
    var terms = [ScheduleText(voice: voice).terms(schedule)]
    if startingAnew { terms.append(Say.didFrom(day: voice.date(schedule.recurrence.next(from: schedule.from)))) }
    for change in schedule.changes {
      let details = [change.amount.map(voice.money), change.payer.map { Say.paidBy(people: name($0)) }].compactMap {
        $0
      }
      let what = details.isEmpty ? Say.didOtherShares : details.joined(separator: " ")
      terms.append(what + " " + Say.didFrom(day: voice.date(schedule.recurrence.next(from: change.from))))
    }
    return terms.joined(separator: ", ")
  }

  private func firstDay(in periods: Set<String>, of schedule: Schedule) -> Day? {
    guard !periods.isEmpty else { return nil }
    let near = schedule.recurrence.days(from: voice.today - Self.daysSearched).prefix(2 * Self.daysSearched)
    return near.first { periods.contains(schedule.recurrence.period(of: $0)) }
  }

  private func clause(_ versions: Versions<Limit>) -> String {
    let title = LimitText(voice: voice).title(versions.latest)
    guard let new = versions.after else { return Say.didRemoveLimit(name: title) }
    if let old = versions.before, old.edition == new.edition, old.moves != new.moves {
      let moved = new.moves.reduce(0) { $0 + $1.minor } - old.moves.reduce(0) { $0 + $1.minor }
      return (moved < 0 ? Say.didTakeFromLimit : Say.didAddToLimit)(
        voice.money(Money(abs(moved), new.amount.currency)), title)
    }
    let rate = new.renewal.map(RecurrenceText(voice: voice).rate) ?? Say.limitInAll
    return Say.didSetLimit(name: title, terms: voice.money(new.amount) + " " + rate)
  }

  private func clause(_ versions: Versions<Account>) -> String {
    guard let new = versions.after else { return Say.didRemoveAccount(name: versions.latest.name) }
    guard let old = versions.before else { return Say.didAddAccount(name: new.name) }
    if old.name != new.name { return Say.didRename(old: old.name, new: new.name) }
    guard old.isClosed != new.isClosed else { return Say.didChangeDetails(name: new.name) }
    return (new.isClosed ? Say.didCloseAccount : Say.didReopen)(new.name)
  }

  private func clause(_ versions: Versions<StatedBalance>) -> String {
    let stated = versions.latest
    let account = voice.roster.account(stated.account)?.name ?? Say.didSomeAccount
    return (versions.after == nil ? Say.didForgetBalance : Say.didStateBalance)(account, voice.plain(stated.amount))
  }

  private func clause(_ versions: Versions<OutsideChange>) -> String {
    let change = versions.latest
    let earlier = versions.before.flatMap { $0.amount.currency == change.amount.currency ? $0.amount.minor : nil }
    let moved = (versions.after?.amount.minor ?? 0) - (earlier ?? 0)
    let account = voice.roster.account(change.account)?.name ?? Say.didSomeAccount
    guard moved != 0 else { return Say.didChangeDetails(name: account) }
    return (moved < 0 ? Say.didTakeFromAccount : Say.didPutInAccount)(
      voice.plain(Money(abs(moved), change.amount.currency)), account)
  }

  /// A built-in category has a record only while another has taken its place.
  private func clause(_ versions: Versions<Category>) -> String {
    let isInUse = versions.after.map { $0.successor == nil } ?? (versions.latest.successor != nil)
    return (isInUse ? Say.didAddCategory : Say.didRemoveCategory)(versions.latest.name)
  }

  private func clause(_ versions: Versions<Goal>) -> String {
    guard let goal = versions.after else { return Say.didRemoveGoal(name: versions.latest.name) }
    let deadline = goal.deadline.map { " " + Say.didBy(day: voice.date($0)) } ?? ""
    return Say.didSetGoal(name: goal.name, terms: voice.money(goal.amount) + deadline)
  }

  private func clause(_ versions: Versions<RateSeries>) -> String {
    let pair = versions.latest.pair
    let new = versions.after?.rates.filter { versions.before?.rates[$0.key] != $0.value }
    guard let (day, ratio) = new?.max(by: { $0.key < $1.key }) else {
      return Say.didRemoveRate(first: pair.first.code, second: pair.second.code)
    }
    return Say.didSetRate(
      rate: RateText(voice: voice).words(Rate(from: pair.first, to: pair.second, ratio: ratio, day: day)))
  }

  private func clause(_ versions: Versions<Preferences>) -> String {
    let old = versions.before ?? Preferences()
    let new = versions.after ?? Preferences()
    if old.homeCurrency != new.homeCurrency {
      return new.homeCurrency.map { Say.didSetCurrency(code: $0.code) } ?? Say.didForgetCurrency
    }
    guard old.taxYearStart == new.taxYearStart else { return Say.didChangeTaxYear }
    return new.travelCurrency.map { Say.didSpendIn(code: $0.code) } ?? Say.didSpendAtHome
  }

  private func name(_ person: Identifier) -> String { voice.name(voice.roster.canonical(person)) }
}
