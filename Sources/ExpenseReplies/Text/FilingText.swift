import ExpenseActions
import ExpenseModel
import Grammars

/// What is said of categories, their rules, and rated places.
struct FilingText {
  let voice: Voice

  func passage(_ outcome: FilingOutcome) -> Passage {
    switch outcome {
    case .rule(let rule, let count, _):
      Passage(Say.ruleSet(words: voice.excerpt(rule.title), category: rule.category), refiled(count))
    case .forgotten(let rule): Passage(Say.ruleForgotten(words: rule.title))
    case .rules(let rules): listing(rules)
    case .added(let name): Passage(Say.categoryAdded(name: name))
    case .moved(let old, let new, let count, let isMerge):
      Passage((isMerge ? Say.categoryMerged : Say.categoryRenamed)(old, new), refiled(count))
    case .categories(let names):
      Passage(
        said: Say.categoriesListed(names: voice.list(names)),
        shown: [Line(Say.categoriesListed(names: names.joined(separator: ", ")))])
    case .rated(let rating, _): Passage(Say.rated(place: rating.place, stars: rating.stars))
    case .ratings(let ratings): listing(ratings)
    }
  }

  private func refiled(_ count: Int) -> String? { count == 0 ? nil : Say.refiled(count: count) }

  private func listing(_ rules: [CategoryRule]) -> Passage {
    guard !rules.isEmpty else { return Passage(Say.noRules) }
    var table = Table(.shrinking, .shrinking)
    for rule in rules { table.add(Line(rule.title), Line(rule.category)) }
    let said = voice.list(rules.map { Say.ruleListed(words: $0.title, category: $0.category) })
    return Passage(said: said.sentenceCased + ".", shown: table.lines(on: voice.screen))
  }

  private func listing(_ ratings: [Rating]) -> Passage {
    guard !ratings.isEmpty else { return Passage(Say.noRatings) }
    let star = voice.screen.hasUnicode ? "★" : "*"
    var table = Table(.left, .shrinking)
    for rating in ratings { table.add(Line(String(repeating: star, count: rating.stars), .yellow), Line(rating.place)) }
    let said = voice.list(ratings.map { Say.ratingListed(place: $0.place, stars: $0.stars) })
    return Passage(said: said + ".", shown: table.lines(on: voice.screen))
  }
}
