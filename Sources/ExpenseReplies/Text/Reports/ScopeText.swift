import ExpenseActions
import ExpenseModel
import Grammars

/// What a question was narrowed to, and its sums in those terms.
struct ScopeText {
  let voice: Voice
  let scope: Scope

  /// " on coffee in Flat this month", with its leading space.
  var words: String { words(topic: Say.onTopic) }

  var nothingFound: Passage { Passage(Say.listedNone(scope: words), hint) }

  /// Where to look instead.
  var hint: String? {
    switch scope.hint {
    case .word(let word): Say.didYouMean(word: word)
    case .category(let name): Say.tryCategory(name: name)
    case .lastSeen(let day): Say.lastSeen(day: voice.when(day))
    case nil: nil
    }
  }

  /// Someone who shares one purse may well have meant all of it.
  func ownShare(_ tally: Tally) -> String? {
    guard tally.count > 0, scope.group == nil, !scope.isPersonal,
      let joint = voice.roster.joint(voice.context.openGroup)
    else { return nil }
    return Say.ownShareOfJoint(group: voice.groupName(joint))
  }

  var listTotal: String? { scope.listTotal.flatMap { $0.count > 0 ? Say.listTotal(amount: sum($0)) : nil } }

  func sum(_ tally: Tally) -> String { voice.money(tally, converted: scope.currency != nil) }
  func spent(_ tally: Tally) -> String { (scope.isWhole ? Say.spentTogether : Say.spent)(sum(tally), words) }
  func earned(_ tally: Tally) -> String {
    guard scope.isWhole, scope.people.count == 1 else {
      return Say.earned(amount: sum(tally), scope: words(topic: Say.fromTopic))
    }
    var rest = scope
    rest.people = []
    let words = ScopeText(voice: voice, scope: rest).words(topic: Say.fromTopic)
    return Say.personEarned(person: voice.name(scope.people[0]).sentenceCased, amount: sum(tally), scope: words)
  }

  private var daysOfWeek: String {
    if scope.weekdays == [6, 7] { return Say.onWeekends }
    if scope.weekdays == Set(1...5) { return Say.onWeekdays }
    let names = Say.weekdays.split(separator: " ")
    return Say.onDaysOfWeek(
      days: voice.list(scope.weekdays.sorted().map { Say.everyDayNamed(day: String(names[$0 - 1])) }))
  }

  private func words(topic template: (String) -> String) -> String {
    var parts: [String] = []
    if let topic = scope.topic { parts.append(template(voice.excerpt(topic))) }
    if let exception = scope.exception { parts.append(Say.apartFrom(topic: exception)) }
    if !scope.accounts.isEmpty { parts.append(Say.onAccounts(names: voice.list(scope.accounts.map(\.name)))) }
    if scope.isUncategorised { parts.append(Say.withoutCategory) }
    if let tag = scope.tag { parts.append(Say.tagged(tag: tag)) }
    if let amount = scope.amount { parts.append(Say.ofAmount(amount: voice.plain(amount))) }
    if let amount = scope.above { parts.append(Say.overAmount(amount: voice.plain(amount))) }
    if let amount = scope.below { parts.append(Say.underAmount(amount: voice.plain(amount))) }
    if !scope.people.isEmpty { parts.append(Say.withPerson(person: voice.names(scope.people))) }
    if !scope.excludedPeople.isEmpty { parts.append(Say.withoutPerson(person: voice.names(scope.excludedPeople))) }
    if let payer = scope.payer { parts.append(Say.paidByPerson(person: voice.name(payer))) }
    if let group = scope.excludedGroup { parts.append(Say.outsideGroup(group: voice.groupName(group))) }
    if !scope.weekdays.isEmpty { parts.append(daysOfWeek) }
    if scope.isPersonal {
      parts.append(Say.outsideAnyGroup)
    } else if let group = scope.group {
      parts.append(voice.inGroup(group))
    }
    if let period = voice.when(scope.period) { parts.append(period) }
    return parts.map { " " + $0 }.joined()
  }
}
