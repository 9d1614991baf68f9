import ExpenseModel

/// A number as files write it, such as "(1.234,50 €)", before it is known which mark is the decimal one.
struct Figure {
  var isNegative = false
  /// "CR" or "DR" beside the number says which way the money went, whatever the column's habit.
  private(set) var isIncoming: Bool?
  /// A currency's sign or code beside the number.
  private(set) var unit: String?
  private var digits: Int128 = 0
  private var exponent = 0
  /// The last full stop or comma, and how many digits follow it.
  private var mark: UInt8?
  private var tail = 0
  private var role = Role.unsure

  private enum Role {
    case decimal, thousands, unsure
  }

  var isZero: Bool { digits == 0 }
  var isAmbiguous: Bool { mark != nil && role == .unsure }
  var hasMark: Bool { mark != nil }
  var lastMark: UInt8? { mark }

  /// The decimal mark that this number proves its column to use.
  var provenMark: UInt8? { mark.flatMap { role == .decimal ? $0 : role == .thousands ? $0 ^ 2 : nil } }

  init?(_ cell: Bytes) {
    guard cell.count <= 60, var start = cell.firstIndex(where: \.isDigit), let last = cell.lastIndex(where: \.isDigit)
    else { return nil }
    if start > cell.startIndex, cell[start - 1] | 2 == 0x2e,
      start - 1 == cell.startIndex || !cell[start - 2].isLetter || cell[start - 2] >= 0x80
    {
      start -= 1
    }
    var body = cell[start...last]
    if let cut = body.firstIndex(where: { $0 | 0x20 == UInt8(ascii: "e") }) {
      guard let power = Int(body[(cut + 1)...].text), power.magnitude <= 18 else { return nil }
      (exponent, body) = (power, body[..<cut])
    }
    guard read(body), read(before: cell[..<start], after: cell[(last + 1)...]) else { return nil }
  }

  /// The value, with `decimalMark` deciding a number such as "1,200".
  func value(decimalMark: UInt8?) -> Ratio? {
    var places = (role == .decimal || (role == .unsure && mark == decimalMark) ? tail : 0) - exponent
    var digits = digits
    // What lies further down is a float's noise.
    while places > 10 { (digits, places) = ((digits + (places == 11 ? 5 : 0)) / 10, places - 1) }
    while places < 0, digits < Int.max { (digits, places) = (digits * 10, places + 1) }
    while places > 0, digits > Int.max { (digits, places) = (digits / 10, places - 1) }
    guard let top = Int(exactly: digits) else { return nil }
    return Ratio(isNegative ? -top : top, over: (0..<max(0, places)).reduce(1) { power, _ in power * 10 })
  }

  private mutating func read(_ body: Bytes) -> Bool {
    var (run, count, marks, lead, isGrouped) = (0, 0, 0, 0, false)
    var previous: UInt8?
    var index = body.startIndex
    while index < body.endIndex {
      var byte = body[index]
      index += 1
      if byte.isDigit {
        guard count < 30 else { return false }
        (digits, run, count) = (digits * 10 + Int128(byte - 48), run + 1, count + 1)
        continue
      }
      if byte >= 0x80 {
        let gaps = ["\u{a0}", "\u{202f}", "\u{2009}", "’"]
        guard let gap = gaps.first(where: { body[(index - 1)...].starts(with: $0.utf8) }) else { return false }
        (byte, index) = (0x20, index + gap.utf8.count - 1)
      }
      guard byte | 2 == 0x2e || byte == 0x20 || byte == 0x27 else { return false }
      if let previous {
        // Every mark but the last groups digits: by three, or by two in India.
        guard (1...3).contains(lead), run == 3 || (run == 2 && byte == previous && byte == 0x2c),
          marks == 1 || role == .thousands
        else { return false }
        (role, isGrouped) = (byte == previous ? .thousands : .decimal, true)
      } else {
        lead = digits == 0 ? 0 : run
      }
      (previous, run, marks) = (byte, 0, marks + 1)
    }
    guard let previous else { return true }
    guard previous | 2 == 0x2e else {
      role = .thousands
      return run == 3 && (1...3).contains(lead)
    }
    (mark, tail) = (previous, run)
    if !isGrouped, run != 3 || !(1...3).contains(lead) || exponent != 0 { role = .decimal }
    return role != .thousands || run == 3
  }

  private mutating func read(before: Bytes, after: Bytes) -> Bool {
    if after.isEmpty, before.isEmpty || (before.count == 1 && before.first == UInt8(ascii: "-")) {
      isNegative = !before.isEmpty
      return true
    }
    // "12,-" is a round sum, not a negative one.
    let suffix = after.starts(with: ",-".utf8) || after.starts(with: ".-".utf8) ? after.dropFirst(2) : after
    var rest = ""
    for scalar in (before.text + " " + suffix.text).unicodeScalars {
      switch scalar {
      case "-", "−", "–", "—", "‐", "‑", "(": isNegative = true
      case "+", ")", ".", "'", "\u{200e}", "\u{200f}": break
      default: rest.unicodeScalars.append(scalar.properties.isWhitespace ? " " : scalar)
      }
    }
    for word in rest.split(separator: " ").map({ $0.uppercased() }) {
      if ["CR", "C", "H", "DR", "DB", "D", "S"].contains(word) {
        isIncoming = ["CR", "C", "H"].contains(word)
      } else if unit == nil || unit == "$", Currency.isWritten(as: word) {
        unit = word
      } else if word != "$" {
        return false
      }
    }
    return true
  }
}

extension Currency {
  private static let signs = [
    "€": "EUR", "EURO": "EUR", "EUROS": "EUR", "£": "GBP", "US$": "USD", "C$": "CAD", "CA$": "CAD", "A$": "AUD",
    "AU$": "AUD", "NZ$": "NZD", "S$": "SGD", "HK$": "HKD", "R$": "BRL", "₹": "INR", "₩": "KRW", "₪": "ILS", "₺": "TRY",
    "₽": "RUB", "₴": "UAH", "฿": "THB", "₫": "VND", "₱": "PHP", "ZŁ": "PLN", "KČ": "CZK", "FT": "HUF", "FR": "CHF",
    "SFR": "CHF", "LEI": "RON", "円": "JPY",
  ]
  private static let sharedSigns: Set = ["$", "¥", "￥", "KR", "RS", "R"]
  private static let dollars: Set = ["USD", "CAD", "AUD", "NZD", "SGD", "HKD", "TWD", "MXN", "ARS", "CLP", "COP"]

  static func isWritten(as text: String) -> Bool {
    Currency(text) != nil || signs[text.uppercased()] != nil || sharedSigns.contains(text.uppercased())
  }

  /// Reads a code or a sign. One that several currencies share goes by the hints, and may stay unknown.
  init?(written text: String, hints: ImportedFile.Hints) {
    let home = hints.homeCurrency?.code ?? ""
    let code: String? =
      switch text {
      case "$": hints.currency?.code ?? (Self.dollars.contains(home) ? home : "USD")
      case "¥", "￥": hints.currency?.code ?? (home == "CNY" ? home : "JPY")
      default: Currency(text)?.code ?? Self.signs[text.uppercased()]
      }
    self.init(code ?? "")
  }
}

extension Ratio {
  /// Figures are far too small for this to overflow.
  var negated: Ratio { (try? .zero - self) ?? self }
}
