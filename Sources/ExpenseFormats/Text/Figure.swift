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

  private static let longestCell = 60
  private static let mostDigits = 30
  private static let mostDecimals = 10
  private static let largestExponent = 18

  private enum Role {
    case decimal, thousands, unsure
  }

  var isZero: Bool { digits == 0 }
  var isAmbiguous: Bool { mark != nil && role == .unsure }
  var hasMark: Bool { mark != nil }
  var lastMark: UInt8? { mark }

  /// The decimal mark that this number proves its column to use.
  var provenMark: UInt8? {
    guard let mark else { return nil }
    switch role {
    case .decimal: return mark
    case .thousands: return mark == .comma ? .fullStop : .comma
    case .unsure: return nil
    }
  }

  init?(_ cell: Bytes) {
    guard cell.count <= Self.longestCell, var start = cell.firstIndex(where: \.isDigit),
      let last = cell.lastIndex(where: \.isDigit)
    else { return nil }
    if start > cell.startIndex, cell[start - 1].isDecimalMark,
      start - 1 == cell.startIndex || !cell[start - 2].isLetter || !cell[start - 2].isASCII
    {
      start -= 1
    }
    var body = cell[start...last]
    if let cut = body.firstIndex(where: { $0.lowercased == UInt8(ascii: "e") }) {
      guard let power = Int(body[(cut + 1)...].text), power.magnitude <= Self.largestExponent else { return nil }
      exponent = power
      body = body[..<cut]
    }
    guard read(body), read(before: cell[..<start], after: cell[(last + 1)...]) else { return nil }
  }

  /// The value, with `decimalMark` deciding a number such as "1,200".
  func value(decimalMark: UInt8?) -> Ratio? {
    var places = (role == .decimal || (role == .unsure && mark == decimalMark) ? tail : 0) - exponent
    var digits = digits
    // What lies further down is a float's noise.
    while places > Self.mostDecimals {
      let half: Int128 = places == Self.mostDecimals + 1 ? 5 : 0
      digits = (digits + half) / 10
      places -= 1
    }
    while places < 0, digits < Int.max {
      digits *= 10
      places += 1
    }
    while places > 0, digits > Int.max {
      digits /= 10
      places -= 1
    }
    guard let top = Int(exactly: digits) else { return nil }
    return Ratio(isNegative ? -top : top, over: (0..<max(0, places)).reduce(1) { power, _ in power * 10 })
  }

  private mutating func read(_ body: Bytes) -> Bool {
    // How many digits there are in all, since the last mark, and before the first.
    var count = 0
    var run = 0
    var lead = 0
    var marks = 0
    var isGrouped = false
    var previous: UInt8?
    var index = body.startIndex
    while index < body.endIndex {
      var byte = body[index]
      index += 1
      if byte.isDigit {
        guard count < Self.mostDigits else { return false }
        digits = digits * 10 + Int128(byte.digitValue)
        run += 1
        count += 1
        continue
      }
      if !byte.isASCII {
        let gaps = ["\u{a0}", "\u{202f}", "\u{2009}", "’"]
        guard let gap = gaps.first(where: { body[(index - 1)...].starts(with: $0.utf8) }) else { return false }
        byte = .space
        index += gap.utf8.count - 1
      }
      guard byte.isDecimalMark || byte == .space || byte == .apostrophe else { return false }
      if let previous {
        // Every mark but the last groups digits: by three, or by two in India.
        guard (1...3).contains(lead), run == 3 || (run == 2 && byte == previous && byte == .comma),
          marks == 1 || role == .thousands
        else { return false }
        role = byte == previous ? .thousands : .decimal
        isGrouped = true
      } else {
        lead = digits == 0 ? 0 : run
      }
      previous = byte
      run = 0
      marks += 1
    }
    guard let previous else { return true }
    guard previous.isDecimalMark else {
      role = .thousands
      return run == 3 && (1...3).contains(lead)
    }
    mark = previous
    tail = run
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
    // The brackets of "12.00 (Cr)" are no minus.
    for scalar in (before.text + " " + suffix.filter { $0 != UInt8(ascii: "(") }[...].text).unicodeScalars {
      switch scalar {
      case "-", "−", "–", "—", "‐", "‑", "(": isNegative = true
      case "+", ")", ".", "'": break
      // Marks for the direction of writing.
      case _ where scalar.properties.generalCategory == .format: break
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

extension Ratio {
  /// Figures are far too small for this to overflow.
  var negated: Ratio { (try? .zero - self) ?? self }
  var magnitude: Ratio { isNegative ? negated : self }
}
