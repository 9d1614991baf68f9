import ExpenseActions
import ExpenseModel
import Grammars
import IntentParser

/// The answers to questions about spending and income.
struct ReportText {
  let voice: Voice

  func passage(_ outcome: ReportOutcome) -> Passage {
    if let scope = outcome.scope, let topic = scope.topic, !scope.isTopicUnderstood {
      return Passage(Say.topicNotUnderstood(topic: voice.excerpt(topic)), text(scope).hint)
    }
    let lists = ListText(voice: voice)
    return switch outcome {
    case .list(let scope, let entries, let count): lists.listing(entries, of: count, text(scope))
    case .longList(let scope, let list): lists.listing(list, text(scope))
    case .ranking(let scope, let entries, let isLargest): lists.ranking(entries, isLargest: isLargest, text(scope))
    case .latest(let scope, let entry): entry.map(lists.latest) ?? text(scope).nothingFound
    case .spending(let scope, let tally):
      Passage(text(scope).spent(tally), voice.caveats(tally), text(scope).hint ?? text(scope).ownShare(tally))
    case .earned(let scope, let tally): Passage(text(scope).earned(tally), voice.caveats(tally), text(scope).hint)
    case .leftover(let scope, let flow): leftover(flow, text(scope))
    case .comparison(let scope, let tally, let period, let other): comparison(tally, text(scope), other, period)
    case .average(let scope, let total, let each, let unit): average(each, of: total, per: unit, text(scope))
    case .count(let scope, let count, let tally): counted(count, tally, text(scope))
    case .cost(let scope, let whole, let own): cost(whole, own: own, scope)
    case .outlay(let person, let scope, let tally): outlay(of: person, tally, scope)
    case .breakdown(let breakdown): ChartText(voice: voice).chart(breakdown)
    case .overview(let today, let month, let balance): ChartText(voice: voice).overview(today, month, balance)
    case .page(let path, let count): Passage(Say.pageWritten(count: count, path: path))
    }
  }

  private func text(_ scope: Scope) -> ScopeText { ScopeText(voice: voice, scope: scope) }

  private func leftover(_ flow: Flow, _ scope: ScopeText) -> Passage {
    let left = flow.leftover.converted
    let isShort = !left.isEmpty && left.allSatisfy { $0.minor < 0 }
    let sides = Say.earnedAndSpent(
      earned: voice.plain(flow.earned.converted), spent: voice.plain(flow.spent.converted), scope: scope.words)
    let result =
      isShort ? Say.shortBy(amount: voice.plain(left.map(\.magnitude))) : Say.leftOver(amount: voice.plain(left))
    return Passage(sides, result, voice.caveats(flow.spent, flow.earned, namingMissing: true))
  }

  private func comparison(_ tally: Tally, _ scope: ScopeText, _ other: Tally, _ period: Period) -> Passage {
    let changes = tally.adding(other, sign: -1).converted
    let both = Say.compared(
      first: voice.plain(tally.converted), scope: scope.words, second: voice.plain(other.converted),
      period: voice.when(period) ?? "")
    guard changes.count == 1, let change = changes.first else {
      return Passage(both, changes.isEmpty ? Say.noDifference : nil, voice.caveats(tally, other, namingMissing: true))
    }
    var size = voice.plain(change.magnitude)
    if let base = other.converted.first(where: { $0.currency == change.currency && $0.minor > 0 }),
      let percent = try? (Ratio(abs(change.minor), over: base.minor) * Ratio(100)).rounded()
    {
      size = Say.withValue(amount: size, value: "\(percent)%")
    }
    return Passage(both, (change.minor > 0 ? Say.moreBy : Say.lessBy)(size), voice.caveats(tally, other))
  }

  private func average(_ each: Tally, of total: Tally, per unit: TimeUnit?, _ scope: ScopeText) -> Passage {
    guard total.count > 0 else { return scope.nothingFound }
    let amount = voice.plain(each.converted)
    guard let unit else {
      return Passage(Say.averageEach(amount: amount, count: total.count, scope: scope.words), voice.caveats(total))
    }
    let unitName = Say.timeUnits.split(separator: " ")[TimeUnit.allCases.firstIndex(of: unit) ?? 0]
    return Passage(Say.averagePer(amount: amount, unit: String(unitName), scope: scope.words), voice.caveats(total))
  }

  private func counted(_ count: Int, _ tally: Tally, _ scope: ScopeText) -> Passage {
    guard count > 0 else { return scope.nothingFound }
    let total = tally.count > 0 ? Say.cameTo(amount: scope.sum(tally)) : nil
    return Passage(Say.listed(count: count, scope: scope.words), total)
  }

  private func cost(_ whole: Tally, own: Tally, _ asked: Scope) -> Passage {
    // The group is the sentence's subject, so it is not named again.
    var rest = asked
    rest.group = nil
    let scope = text(rest)
    let share = own == whole ? nil : Say.ownShare(amount: scope.sum(own)).sentenceCased + "."
    guard let group = asked.group else {
      return Passage(Say.spentTogether(amount: scope.sum(whole), scope: scope.words), share)
    }
    let cost = Say.groupCost(group: voice.groupName(group), amount: scope.sum(whole), scope: scope.words)
    return Passage(cost, share, voice.caveats(whole), scope.hint)
  }

  private func outlay(of person: Identifier, _ tally: Tally, _ asked: Scope) -> Passage {
    var rest = asked
    rest.people.removeAll { $0 == person }
    let scope = text(rest)
    let paid = Say.personPaid(person: voice.name(person).sentenceCased, amount: scope.sum(tally), scope: scope.words)
    return Passage(paid, voice.caveats(tally))
  }
}
