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

  private let desk: Desk
  private let rulesHaveDigits: Bool
  private var filed: [Key: String?] = [:]
  private var labels: [String: String] = [:]

  init(desk: Desk) throws {
    self.desk = desk
    rulesHaveDigits = try desk.books.all(CategoryRule.self).contains { $0.words.contains(where: \.isNumber) }
  }

  mutating func category(of entry: Entry) throws -> String? {
    // Reference numbers make every row of a statement unique, and say nothing of its category.
    let words = rulesHaveDigits ? entry.description : Self.withoutNumbers(entry.description)
    let key = Key(words: words, label: entry.category, isIncome: entry.kind == .income)
    if let known = filed[key] { return known }
    let own = try entry.category.map { try name(for: $0) }
    // The built-in words are for spending: money in called "deposit" is no housing.
    let category = try desk.category(for: words, guess: own ?? (key.isIncome ? nil : desk.parser.category(of: words)))
    if filed.count >= 50_000 { filed.removeAll(keepingCapacity: true) }
    filed[key] = .some(category)
    return category
  }

  private mutating func name(for label: String) throws -> String {
    if let known = labels[label] { return known }
    guard labels.count < Self.newCategoryLimit else { return label.lowercased() }
    let known = try desk.category(named: label)
    if known == nil { try desk.books.save(Category(name: label.lowercased())) }
    labels[label] = known ?? label.lowercased()
    return known ?? label.lowercased()
  }

  private static func withoutNumbers(_ text: String) -> String {
    var bytes: [UInt8] = []
    bytes.reserveCapacity(text.utf8.count + 1)
    var (start, hasDigit) = (0, false)
    for byte in text.utf8 {
      let isDigit = byte &- 48 < 10
      if !isDigit, (byte | 0x20) &- 97 >= 26, byte < 0x80 {
        if hasDigit { bytes.removeLast(bytes.count - start) }
        (start, hasDigit) = (bytes.count + 1, false)
      }
      hasDigit = hasDigit || isDigit
      bytes.append(byte)
    }
    return String(decoding: hasDigit ? bytes[..<start] : bytes[...], as: UTF8.self)
  }
}
