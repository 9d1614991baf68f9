import ExpenseActions
import ExpenseModel

/// The fields of categories, their rules, and rated places.
enum FilingJSON {
  static func fields(of outcome: FilingOutcome) -> JSON {
    switch outcome {
    case .rule(let rule, _, _), .forgotten(let rule): object(for: rule)
    case .rules(let rules): ["rules": .array(rules.map(object))]
    case .added(let name): ["name": .string(name)]
    case .moved(let old, let new, _, _): ["from": .string(old), "to": .string(new)]
    case .categories(let names): ["categories": JSON(strings: names)]
    case .rated(let rating, _): place(rating)
    case .ratings(let ratings): ["places": .array(ratings.map(place))]
    }
  }

  private static func object(for rule: CategoryRule) -> JSON {
    ["words": .string(rule.title), "category": .string(rule.category)]
  }

  private static func place(_ rating: Rating) -> JSON { ["place": .string(rating.place), "stars": JSON(rating.stars)] }
}
