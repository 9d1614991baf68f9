import ExpenseModel
import ExpenseStore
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
  private let rulesHaveDigits: Bool
  private var filed: [Key: String?] = [:]
  private var labels: [String: String] = [:]

  init(turn: Turn) throws {
    self.turn = turn
    rulesHaveDigits = try turn.books.all(CategoryRule.self).contains { $0.words.contains(where: \.isNumber) }
  }

  mutating func category(of entry: Entry) throws -> String? {
    // Reference numbers make every row of a statement unique, and say nothing of its category.
    let words = rulesHaveDigits ? entry.description : Self.withoutNumbers(entry.description)
    let key = Key(words: words, label: entry.category, isIncome: entry.kind == .income)
    if let known = filed[key] { return known }
    let own = try entry.category.map { try name(for: $0) }
    // The built-in words are for spending: money in called "deposit" is no housing.
    let category = try turn.categories.category(
      for: words, guess: own ?? (key.isIncome ? nil : turn.parser.category(of: words)))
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
