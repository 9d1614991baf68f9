import ExpenseModel
import IntentParser

/// Adds categories and rules, also for a correction or an import that brings one.
struct CategoryKeeping {
  let turn: Turn

  /// The category that some words name, which is added if there is none.
  func categoryOrNew(named words: String) throws -> String {
    if let known = try turn.categories.named(words) { return known }
    let meant = turn.parser.categories(namedBy: words)
    if meant.count == 1, let known = try turn.categories.named(meant[0]) { return known }
    return try add(words)
  }

  /// Returns the name as it is kept.
  func add(_ name: String) throws -> String {
    let category = Category(name: name.lowercased())
    try turn.perform(.setCategory(category))
    return category.name
  }

  func file(_ words: String, under category: String) throws -> CategoryRule {
    let key = try turn.categories.rule(of: words)?.words ?? words.ruleWords
    let rule = CategoryRule(words: key, title: words, category: category)
    guard !rule.words.isEmpty else { throw turn.speech.notUnderstood }
    try turn.perform(.setCategoryRule(rule))
    return rule
  }
}
