import ExpenseModel
import ExpenseStore
import Grammars
import IntentParser

/// Files imported rows: by the user's rules, or else under the file's own category, or else by the built-in guess.
struct ImportFiling {
  private struct Key: Hashable {
    let words: String
    let label: String?
    let isIncome: Bool
  }

  /// A column with more values than this is no list of categories to offer.
  private static let newCategoryLimit = 200
  /// How many descriptions' categories are remembered at once.
  private static let memoryLimit = 50_000

  private let turn: Turn
  private let rules: CategoryRules
  private let rulesHaveDigits: Bool
  private var filed: [Key: String?] = [:]
  private var labels: [String: String] = [:]

  init(turn: Turn) throws {
    self.turn = turn
    rules = try turn.categories.rules
    rulesHaveDigits = try turn.books.all(CategoryRule.self).contains { $0.words.contains(where: \.isNumber) }
  }

  /// Whether a guessed category is one that money is spent on.
  static func isSpending(_ category: String?) -> Bool { category != nil && category != Say.categoryOfEarnings }

  /// `label` is the file's own category.
  mutating func category(of description: String, label: String?, kind: Entry.Kind) throws -> String? {
    // Reference numbers make every row of a statement unique, and say nothing of its category.
    let words = rulesHaveDigits ? description : Self.withoutNumbers(description)
    let key = Key(words: words, label: label, isIncome: kind == .income)
    if let known = filed[key] { return known }
    let own = try label.map { try name(for: $0) }
    // The built-in words are for spending: money in called "deposit" is no housing.
    let category = try turn.categories.category(
      for: words, by: rules, guess: own ?? (key.isIncome ? nil : turn.parser.category(of: words)))
    if filed.count >= Self.memoryLimit { filed.removeAll(keepingCapacity: true) }
    filed[key] = .some(category)
    return category
  }

  private mutating func name(for label: String) throws -> String {
    if let known = labels[label] { return known }
    guard labels.count < Self.newCategoryLimit else { return label.lowercased() }
    let name = try turn.categories.named(label) ?? CategoryKeeping(turn: turn).add(label)
    labels[label] = name
    return name
  }

  /// Without the words that have a digit in them. It works on bytes, since it runs for every row.
  private static func withoutNumbers(_ text: String) -> String {
    var bytes: [UInt8] = []
    bytes.reserveCapacity(text.utf8.count + 1)
    var wordStart = 0
    var hasDigit = false
    for byte in text.utf8 {
      switch Unicode.Scalar(byte) {
      case "0"..."9": hasDigit = true
      case "a"..."z", "A"..."Z", "\u{80}"...: break
      default:
        if hasDigit { bytes.removeLast(bytes.count - wordStart) }
        wordStart = bytes.count + 1
        hasDigit = false
      }
      bytes.append(byte)
    }
    return String(decoding: hasDigit ? bytes[..<wordStart] : bytes[...], as: UTF8.self)
  }
}
