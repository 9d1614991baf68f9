import ExpenseModel
import ExpenseStore
import Grammars
import IntentParser

extension Desk {
  /// The category for a description: by the user's longest rule that fits, or else the built-in guess.
  func category(for description: String, guess: @autoclosure () -> String?) throws -> String? {
    let words = try books.all(CategoryRule.self).isEmpty ? "" : " " + description.ruleWords + " "
    let rules = try books.all(CategoryRule.self).filter { words.contains(" " + $0.words + " ") }
    guard let name = rules.max(by: { $0.words.count < $1.words.count })?.category ?? guess(), !name.isEmpty else {
      return nil
    }
    return try currentName(ofCategory: name)
  }

  func category(for description: String) throws -> String? {
    try category(for: description, guess: parser.category(of: description))
  }

  /// Every category that an entry can be filed under.
  func categories() throws -> [String] {
    let own = try books.all(Category.self)
    let retired = own.filter { $0.successor != nil }.map(\.name)
    return (Say.builtInCategories.split(separator: "\n").map(String.init) + own.map(\.name)).uniqued.filter {
      !retired.contains($0)
    }
  }

  /// The category that some words name, allowing for a plural; nil if they name none.
  func category(named words: String) throws -> String? {
    let (folded, all) = (words.folded, try categories() + books.all(Category.self).map(\.name))
    let name =
      all.first { $0.folded == folded }
      ?? all.first { $0.searchWords == words.searchWords || $0.folded.dropLast() == folded }
    return try name.map(currentName)
  }

  private func currentName(ofCategory name: String) throws -> String {
    let own = try books.all(Category.self)
    var seen = [name]
    while let next = own.first(where: { $0.name == seen.last })?.successor, !seen.contains(next) { seen.append(next) }
    return seen[seen.count - 1]
  }
}
