import ExpenseActions
import ExpenseModel
import Grammars

extension Voice {
  func passage(_ outcome: FilingOutcome) -> Passage {
    func refiled(_ count: Int) -> String? { count == 0 ? nil : Say.refiled(count: count) }
    switch outcome {
    case .rule(let rule, let count, _):
      return Passage(Say.ruleSet(words: excerpt(rule.title), category: rule.category), refiled(count))
    case .forgotten(let rule): return Passage(Say.ruleForgotten(words: rule.title))
    case .rules(let rules):
      guard !rules.isEmpty else { return Passage(Say.noRules) }
      var table = Table(.shrinking, .shrinking)
      for rule in rules { table.add(Line(rule.title), Line(rule.category)) }
      let said = list(rules.map { Say.ruleListed(words: $0.title, category: $0.category) })
      return Passage(said: said.sentenceCased + ".", shown: table.lines(on: screen))
    case .added(let name): return Passage(Say.categoryAdded(name: name))
    case .moved(let old, let new, let count, let isMerge):
      return Passage((isMerge ? Say.categoryMerged : Say.categoryRenamed)(old, new), refiled(count))
    case .categories(let names):
      return Passage(
        said: Say.categoriesListed(names: list(names)),
        shown: [Line(Say.categoriesListed(names: names.joined(separator: ", ")))])
    case .rated(let rating, _): return Passage(Say.rated(place: rating.place, stars: rating.stars))
    case .ratings(let ratings):
      guard !ratings.isEmpty else { return Passage(Say.noRatings) }
      var table = Table(.left, .shrinking)
      for rating in ratings {
        table.add(
          Line(String(repeating: screen.hasUnicode ? "★" : "*", count: rating.stars), .yellow), Line(rating.place))
      }
      let said = list(ratings.map { Say.ratingListed(place: $0.place, stars: $0.stars) })
      return Passage(said: said + ".", shown: table.lines(on: screen))
    }
  }

  func action(_ outcome: FilingOutcome) -> JSON? {
    func json(_ rule: CategoryRule) -> JSON { ["words": JSON(rule.title), "category": JSON(rule.category)] }
    func json(_ rating: Rating) -> JSON { ["place": JSON(rating.place), "stars": JSON(rating.stars)] }
    func typed(_ type: String, _ fields: JSON) -> JSON { .object([.init("type", JSON(type))] + fields.members) }
    return switch outcome {
    case .rule(let rule, _, let isLearnt): isLearnt ? nil : typed("category.rule", json(rule))
    case .forgotten(let rule): typed("category.forget", json(rule))
    case .rules(let rules): typed("rule.list", ["rules": .array(rules.map(json))])
    case .added(let name): typed("category.add", ["name": JSON(name)])
    case .moved(let old, let new, _, let isMerge):
      typed(isMerge ? "category.merge" : "category.rename", ["from": JSON(old), "to": JSON(new)])
    case .categories(let names): typed("category.list", ["categories": .array(names.map(JSON.string))])
    case .rated(let rating, let isAside): isAside ? nil : typed("place.rate", json(rating))
    case .ratings(let ratings): typed("place.list", ["places": .array(ratings.map(json))])
    }
  }
}
