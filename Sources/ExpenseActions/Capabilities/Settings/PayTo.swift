/// A link, a handle or an account number at which someone is paid.
enum PayTo {
  private static let lengthLimit = 200
  private static let ibanLengths = 15...34
  private static let ibanModulus = 97

  /// The text as it will be shown. An IBAN is checked, since money sent to a mistyped one may be lost.
  static func checked(_ spoken: String) throws -> String {
    let text = String(spoken.reversed().drop { ".,!\"” ".contains($0) }.reversed().drop { "\"“".contains($0) })
    guard (1...lengthLimit).contains(text.count) else { throw Refusal.group(.badPayTo(text, isAccountNumber: false)) }
    let compact = Array(text.uppercased().filter { $0 != " " })
    guard looksLikeIBAN(compact) else { return text }
    guard ibanLengths.contains(compact.count), hasRightCheckDigits(compact) else {
      throw Refusal.group(.badPayTo(text, isAccountNumber: true))
    }
    return stride(from: 0, to: compact.count, by: 4).map { String(compact[$0...].prefix(4)) }.joined(separator: " ")
  }

  private static func looksLikeIBAN(_ text: [Character]) -> Bool {
    text.count > 8 && text.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) }
      && text[..<2].allSatisfy(\.isLetter) && text[2..<4].allSatisfy(\.isNumber)
  }

  /// ISO 13616: with its first four characters moved to the end and A as 10, it leaves 1 when divided by 97.
  private static func hasRightCheckDigits(_ iban: [Character]) -> Bool {
    let values = (iban[4...] + iban[..<4]).compactMap { Int(String($0), radix: 36) }
    return values.reduce(0) { ($0 * ($1 < 10 ? 10 : 100) + $1) % ibanModulus } == 1
  }
}
