import ExpenseModel

/// What a cell's format says that its number means.
enum NumberFormat: Equatable {
  case plain
  /// A count of days, whose fraction is the time.
  case moment
  case money(sign: String)

  /// Windows' numbers for the places whose "$" is not the American one.
  private static let dollars = [
    0x1009: "CAD", 0xc0c: "CAD", 0xc09: "AUD", 0x1409: "NZD", 0x1004: "SGD", 0x4809: "SGD", 0x80a: "MXN",
    0x2c0a: "ARS", 0x340a: "CLP", 0x240a: "COP",
  ]

  /// The built-in currency formats show the currency of whoever opens the file, so they name none.
  init(builtIn id: Int) {
    switch id {
    case 14...22, 45, 47: self = .moment
    // Those of Chinese, Japanese, Korean and Thai.
    case 27...36, 50...58, 71...78, 80, 81: self = .moment
    default: self = .plain
    }
  }

  /// Reads a code such as `#,##0.00 [$€-407];[Red]-#,##0.00`. Its first section speaks for all.
  init(code: String) {
    var rest = code.unicodeScalars[...]
    var symbols = ""
    var literals = ""
    var isDuration = false
    while let scalar = rest.popFirst(), scalar != ";" {
      switch scalar {
      case "\"": literals += Self.take(upTo: "\"", from: &rest)
      case "\\": if let escaped = rest.popFirst() { literals.unicodeScalars.append(escaped) }
      // These leave room for the next character, or fill the cell with it.
      case "_", "*": _ = rest.popFirst()
      case "[":
        let inside = Self.take(upTo: "]", from: &rest)
        if inside.hasPrefix("$") { literals += " " + Self.sign(inBrackets: inside.dropFirst()) + " " }
        if !inside.isEmpty, inside.lowercased().allSatisfy("hms".contains) { isDuration = true }
      default:
        symbols.unicodeScalars.append(scalar)
        literals.unicodeScalars.append("#0?,.".unicodeScalars.contains(scalar) ? " " : scalar)
      }
    }
    // Zeros after the seconds are their fraction. Any others make it a number, whatever letters stand beside it.
    let letters = symbols.lowercased()
    let hasDigits = letters.contains("#") || (letters.contains("0") && letters.firstRange(of: "s.0") == nil)
    if !hasDigits, !isDuration, letters != "standard", letters.contains(where: "ymdhs".contains) {
      self = .moment
    } else {
      let words = literals.split { $0.isWhitespace || "().+-".contains($0) }.map(String.init)
      self = words.first(where: Currency.isWritten).map { .money(sign: $0) } ?? .plain
    }
  }

  private static func take(upTo end: Unicode.Scalar, from rest: inout Substring.UnicodeScalarView) -> String {
    let taken = rest.prefix { $0 != end }
    rest = rest[taken.endIndex...].dropFirst()
    return String(taken)
  }

  /// A sign, and after a hyphen the place whose sign it is.
  private static func sign(inBrackets inside: Substring) -> String {
    let sign = inside.prefix { $0 != "-" }
    let place = Int(inside[sign.endIndex...].dropFirst(), radix: 16)
    return (sign == "$" ? place.flatMap { dollars[$0] } : nil) ?? String(sign)
  }
}
