import ExpenseModel
import ExpenseStore
import Grammars
import IntentParser

/// Says which category some words name, or belong under.
struct CategoryResolver {
  static let builtIn = Say.builtInCategories.utf8.split(separator: UInt8(ascii: "\n")).map { String(Substring($0)) }

  let context: TurnContext

  var rules: CategoryRules { get throws { CategoryRules(try context.books.all(CategoryRule.self)) } }

  /// Every category that an entry can be filed under.
  func all() throws -> [String] {
    let own = try context.books.all(Category.self)
    let retired = own.filter { $0.successor != nil }.map(\.name)
    return (Self.builtIn + own.map(\.name)).uniqued.filter { !retired.contains($0) }
  }

  /// The category for a description: by the user's longest rule that fits, or else the guess.
  func category(for description: String, by known: CategoryRules? = nil, guess: @autoclosure () -> String?) throws
    -> String?
  {
    guard let name = try (known ?? rules).longest(in: description)?.category ?? guess(), !name.isEmpty else {
      return nil
    }
    return try currentName(of: name)
  }

  func category(for description: String) throws -> String? {
    try category(for: description, guess: context.parser.category(of: description))
  }

  /// The category that some words name, allowing for a plural; nil if they name none.
  func named(_ words: String) throws -> String? {
    let folded = words.folded
    let names = try all() + context.books.all(Category.self).map(\.name)
    let exact = names.first { $0.folded == folded }
    let name = exact ?? names.first { $0.searchWords == words.searchWords || $0.folded.dropLast() == folded }
    return try (name ?? names.first { Words($0).match(Words(words)) }).map(currentName)
  }

  /// The entries that mention all of a topic's words or one of its kin, or are filed under one of the categories.
  func coverage(of words: Words, orUnder categories: [String]) throws -> Coverage {
    var coverage = Coverage(words: words.all.map(Words.forms), categories: categories)
    guard let topic = NarrowTopic.named(words) else { return coverage }
    coverage.categories = try (categories + topic.wholeCategories.map(currentName)).uniqued
    let homes = try topic.homes.map(currentName)
    let foreign = try Self.builtIn.map(currentName).filter { !homes.contains($0) }
    coverage.kin = Kin(members: topic.members, lookalikes: topic.lookalikes, foreignCategories: foreign)
    return coverage
  }

  /// The user's rule for just these words.
  func rule(of words: String) throws -> CategoryRule? {
    try context.books.all(CategoryRule.self).called(words.ruleWords) { [$0.words] }.first
  }

  /// What a category is called after any renaming and merging.
  private func currentName(of name: String) throws -> String {
    let own = try context.books.all(Category.self)
    var current = name
    var seen = [name]
    while let next = own.first(where: { $0.name == current })?.successor, !seen.contains(next) {
      seen.append(next)
      current = next
    }
    return current
  }
}
