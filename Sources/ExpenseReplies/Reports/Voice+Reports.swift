import ExpenseActions
import ExpenseModel
import Grammars
import IntentParser

extension Voice {
  func passage(_ outcome: ReportOutcome) -> Passage {
    switch outcome {
    case .list(let scope, let entries, let count): return listing(entries, of: count, scope)
    case .longList(let scope, let list):
      var passage = Passage(Say.listed(count: list.count, scope: words(scope)))
      passage.longList = list
      return passage
    case .spending(let scope, let tally):
      return Passage(spent(tally, scope), caveats(tally), hint(scope))
    case .earned(let scope, let tally): return Passage(earned(tally, scope), caveats(tally), hint(scope))
    case .leftover(let scope, let flow): return leftover(flow, scope)
    case .breakdown(let breakdown): return chart(breakdown)
    case .comparison(let scope, let tally, let period, let other): return comparison(tally, scope, other, period)
    case .ranking(let scope, let entries, let isLargest):
      guard let first = entries.first else { return nothing(in: scope) }
      let said = (isLargest ? Say.largestWas : Say.smallestWas)(words(scope), describe(first))
      return Passage(said: said, shown: [Line(said)] + (entries.count > 1 ? datedTable(entries) : []))
    case .average(let scope, let total, let each, let unit):
      guard total.count > 0 else { return nothing(in: scope) }
      let amount = plain(each.converted)
      return Passage(
        unit.map { Say.averagePer(amount: amount, unit: Say.name(of: $0), scope: words(scope)) }
          ?? Say.averageEach(amount: amount, count: total.count, scope: words(scope)), caveats(total))
    case .latest(let scope, let entry):
      guard var entry else { return nothing(in: scope) }
      let day = when(entry.day)
      let voice = about(entry)
      entry.day = context.today
      return Passage(Say.latestWas(day: day, entry: voice.describe(entry)))
    case .count(let scope, let count, let tally):
      guard count > 0 else { return nothing(in: scope) }
      return Passage(
        Say.listed(count: count, scope: words(scope)), tally.count > 0 ? Say.cameTo(amount: money(tally, scope)) : nil)
    case .overview(let today, let month, let balance): return overview(today, month, balance)
    case .page(let path, let count): return Passage(Say.pageWritten(count: count, path: path))
    case .cost(var scope, let whole, let own):
      let group = scope.group.map(groupName)
      scope.group = nil
      guard let group else {
        return Passage(
          Say.spentTogether(amount: money(whole, scope), scope: words(scope)), ownShare(own, of: whole, scope))
      }
      return Passage(
        Say.groupCost(group: group, amount: money(whole, scope), scope: words(scope)), ownShare(own, of: whole, scope),
        caveats(whole), hint(scope))
    case .outlay(let person, var scope, let tally):
      scope.person = nil
      return Passage(
        Say.personPaid(person: name(person).sentenceCased, amount: money(tally, scope), scope: words(scope)),
        caveats(tally))
    }
  }

  func money(_ tally: Tally, _ scope: Scope) -> String { money(tally, converted: scope.currency != nil) }

  func spent(_ tally: Tally, _ scope: Scope) -> String {
    (scope.isWhole ? Say.spentTogether : Say.spent)(money(tally, scope), words(scope))
  }

  func earned(_ tally: Tally, _ scope: Scope) -> String {
    Say.earned(amount: money(tally, scope), scope: words(scope, topic: Say.fromTopic))
  }

  func nothing(in scope: Scope) -> Passage { Passage(Say.listedNone(scope: words(scope)), hint(scope)) }

  /// " on coffee in Flat this month", with its leading space.
  func words(_ scope: Scope, topic: (String) -> String = Say.onTopic) -> String {
    let parts: [String?] = [
      scope.topic.map { topic(excerpt($0)) }, scope.exception.map { Say.apartFrom(topic: $0) },
      scope.tag.map { Say.tagged(tag: $0) },
      scope.amount.map { Say.ofAmount(amount: plain($0)) }, scope.above.map { Say.overAmount(amount: plain($0)) },
      scope.below.map { Say.underAmount(amount: plain($0)) }, scope.person.map { Say.withPerson(person: name($0)) },
      scope.isPersonal ? Say.outsideAnyGroup : scope.group.map { Say.inGroup(group: groupName($0)) },
      when(scope.period),
    ]
    return parts.compactMap { $0 }.map { " " + $0 }.joined()
  }

  private func listing(_ entries: [Entry], of count: Int, _ scope: Scope) -> Passage {
    guard !entries.isEmpty else { return nothing(in: scope) }
    let isCut = count > entries.count
    let said =
      isCut
      ? Say.listedSome(shown: entries.count, count: count, scope: words(scope))
      : Say.listed(count: count, scope: words(scope))
    let notes = (isCut ? [said] : []) + (hasEarlyRate(entries) ? [Say.earliestRate] : [])
    return Passage(said: said, shown: table(entries) + notes.map { Line($0, .dim) })
  }

  func hasEarlyRate(_ entries: [Entry]) -> Bool {
    entries.contains { about($0).homeValue(of: $0.amount)?.isEarly == true }
  }

  private func hint(_ scope: Scope) -> String? {
    switch scope.hint {
    case .word(let word): Say.didYouMean(word: word)
    case .category(let name): Say.tryCategory(name: name)
    case .lastSeen(let day): Say.lastSeen(day: when(day))
    case nil: nil
    }
  }

  private func ownShare(_ own: Tally, of whole: Tally, _ scope: Scope) -> String? {
    own == whole ? nil : Say.ownShare(amount: money(own, scope)).sentenceCased + "."
  }

  private func leftover(_ flow: Flow, _ scope: Scope) -> Passage {
    let left = flow.leftover.converted
    let isShort = !left.isEmpty && left.allSatisfy { $0.minor < 0 }
    let (earned, spent) = (plain(flow.earned.converted), plain(flow.spent.converted))
    return Passage(
      Say.earnedAndSpent(earned: earned, spent: spent, scope: words(scope)),
      isShort ? Say.shortBy(amount: plain(left.map(\.magnitude))) : Say.leftOver(amount: plain(left)),
      caveats(flow.spent, flow.earned, namingMissing: true))
  }

  private func comparison(_ tally: Tally, _ scope: Scope, _ other: Tally, _ period: Period) -> Passage {
    let change = tally.adding(other, sign: -1).converted
    let both = Say.compared(
      first: plain(tally.converted), scope: words(scope), second: plain(other.converted), period: when(period) ?? "")
    guard change.count == 1 else {
      return Passage(both, change.isEmpty ? Say.noDifference : nil, caveats(tally, other, namingMissing: true))
    }
    let base = other.converted.first { $0.currency == change[0].currency && $0.minor > 0 }
    let percent = base.flatMap { try? (Ratio(abs(change[0].minor), over: $0.minor) * Ratio(100)).rounded() }
    let size =
      percent.map { Say.withValue(amount: plain(change[0].magnitude), value: "\($0)%") } ?? plain(change[0].magnitude)
    return Passage(both, (change[0].minor > 0 ? Say.moreBy : Say.lessBy)(size), caveats(tally, other))
  }

  private func datedTable(_ entries: [Entry]) -> [Line] {
    var table = Table(.right, .left, .shrinking, .right, .shrinking)
    for entry in entries {
      let own = Money(entry.owed.minor(of: user), entry.amount.currency)
      table.add(
        Line(String(entry.number), .dim), Line(date(entry.day)), Line(entry.description),
        Line(about(entry).money(entry.amount)), Line(own == entry.amount ? "" : Say.ownShare(amount: plain(own)), .dim))
    }
    return table.lines(on: screen)
  }
}

extension Say {
  static func name(of unit: TimeUnit) -> String {
    String(timeUnits.split(separator: " ")[TimeUnit.allCases.firstIndex(of: unit) ?? 0])
  }
}
