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

  func sum(_ tally: Tally) -> String { voice.money(tally, converted: scope.currency != nil) }
  func spent(_ tally: Tally) -> String { (scope.isWhole ? Say.spentTogether : Say.spent)(sum(tally), words) }
  func earned(_ tally: Tally) -> String { Say.earned(amount: sum(tally), scope: words(topic: Say.fromTopic)) }

  private func words(topic template: (String) -> String) -> String {
    var parts: [String] = []
    if let topic = scope.topic { parts.append(template(voice.excerpt(topic))) }
    if let exception = scope.exception { parts.append(Say.apartFrom(topic: exception)) }
    if let tag = scope.tag { parts.append(Say.tagged(tag: tag)) }
    if let amount = scope.amount { parts.append(Say.ofAmount(amount: voice.plain(amount))) }
    if let amount = scope.above { parts.append(Say.overAmount(amount: voice.plain(amount))) }
    if let amount = scope.below { parts.append(Say.underAmount(amount: voice.plain(amount))) }
    if let person = scope.person { parts.append(Say.withPerson(person: voice.name(person))) }
    if scope.isPersonal {
      parts.append(Say.outsideAnyGroup)
    } else if let group = scope.group {
      parts.append(voice.inGroup(group))
    }
    if let period = voice.when(scope.period) { parts.append(period) }
    return parts.map { " " + $0 }.joined()
  }
}
