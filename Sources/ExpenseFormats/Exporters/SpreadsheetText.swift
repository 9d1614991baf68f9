/// Keeps a spreadsheet from taking text for a formula, a number or a date, by an apostrophe in front.
enum SpreadsheetText {
  static func guarded(_ text: String) -> String { needsGuard(text.utf8) ? "'" + text : text }

  static func unguarded(_ text: String) -> String {
    guard text.utf8.first == .apostrophe, needsGuard(text.utf8.dropFirst()) else { return text }
    return String(decoding: text.utf8.dropFirst(), as: UTF8.self)
  }

  private static func needsGuard(_ bytes: some Collection<UInt8>) -> Bool {
    guard let first = bytes.first else { return false }
    return first <= .space || "=+-@'".utf8.contains(first) || (first.isDigit && bytes.count(where: \.isLetter) <= 1)
  }
}
