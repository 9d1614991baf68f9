/// A number as it was said. Some have two values until the currency is known.
package struct Numeral: Sendable, Equatable {
  package enum Form: Sendable, Equatable {
    case plain
    /// "1.250" or "1,250": a thousands mark, or a decimal mark before three digits.
    case marked(isComma: Bool)
    /// "nine fifty": 9.50, or 950.
    case pair
    case tooLarge
  }

  private static let zero = UInt8(ascii: "0")
  private static let decimalLimit = 12
  /// With no more than this, another digit still fits in an `Int`.
  private static let digitLimit = 100_000_000_000_000_000
  /// Two numbers below this can be added without overflow.
  private static let productLimit: UInt = 1 << 61

  /// The value is `digits` over ten to the power of `decimals`. In the two-valued forms that is the smaller value.
  package private(set) var digits = 0
  package private(set) var decimals = 0
  package private(set) var form = Form.plain

  package init(_ whole: Int) { digits = whole }

  /// The value, if it is a whole number.
  package var whole: Int? {
    switch form {
    case .plain: decimals == 0 ? digits : nil
    case .marked, .pair: digits
    case .tooLarge: nil
    }
  }

  /// Reads digits with their marks. Fails for what is no one number, such as "3.2.2026".
  init?(digits text: some StringProtocol) {
    let marks = text.utf8.filter { $0 < Self.zero }
    let groupSizes = text.utf8.split(omittingEmptySubsequences: false) { $0 < Self.zero }.map(\.count)
    if let last = marks.last {
      let isDecimal = last != UInt8(ascii: "'") && (marks.count == 1 || marks[0] != last)
      guard Self.isGroupedInThousands(groupSizes.dropLast(isDecimal ? 1 : 0)) else { return nil }
      guard marks.dropLast().allSatisfy({ $0 == marks[0] }) else { return nil }
      if isDecimal { decimals = groupSizes[groupSizes.count - 1] }
      if isDecimal, marks.count == 1, text.utf8.first != Self.zero, Self.isGroupedInThousands(groupSizes[...]) {
        form = .marked(isComma: last == UInt8(ascii: ","))
      }
    }
    for byte in text.utf8 where byte >= Self.zero { append(digit: Int(byte - Self.zero)) }
    if decimals > Self.decimalLimit { form = .tooLarge }
  }

  /// Whether groups of digits of these sizes make a whole number. Indian grouping has pairs in the middle: 1,25,000.
  private static func isGroupedInThousands(_ sizes: ArraySlice<Int>) -> Bool {
    guard sizes.count > 1, let first = sizes.first else { return true }
    return (1...3).contains(first) && sizes.last == 3 && sizes.dropFirst().allSatisfy { $0 == 2 || $0 == 3 }
  }

  /// Adds up number words: values add, "hundred" multiplies what came just before, larger scales close a group.
  init(_ parts: [Capture]) {
    if parts.count == 1, parts[0].slot == .digits, let literal = Numeral(digits: parts[0].text) {
      self = literal
      return
    }
    var total = Numeral(0)
    var current = Numeral(0)
    var lastScale = 1
    for part in parts {
      switch part.slot {
      case .digits: current = current.adding(Numeral(digits: part.text) ?? Numeral(0))
      case .value: current = current.adding(Numeral(Int(part.text) ?? 0))
      case .half: current = current.adding(Numeral(5).shifted(by: 1))
      case .decimals:
        let spoken = part.parts.map(\.text).joined()
        current = current.adding(Numeral(digits: "0." + spoken) ?? Numeral(0))
      case .scale:
        let scale = Int(part.text) ?? 1
        if scale >= 1000, scale > lastScale {
          current = total.adding(current)
          total = Numeral(0)
        }
        current = (current.digits == 0 ? Numeral(1) : current).multiplied(by: scale)
        if scale != 100 {
          total = total.adding(current)
          current = Numeral(0)
          lastScale = scale
        }
      case .cents:
        self = total.adding(current).adding(Numeral(part.parts).shifted(by: 2))
        if form == .plain { form = .pair }
        return
      default: break
      }
    }
    self = total.adding(current)
    while decimals > 0, digits % 10 == 0 {
      digits = digits / 10
      decimals = decimals - 1
    }
  }

  private mutating func append(digit: Int) {
    if digits >= Self.digitLimit { form = .tooLarge } else { digits = digits * 10 + digit }
  }

  func shifted(by places: Int) -> Numeral {
    var result = self
    result.decimals += places
    return result
  }

  private func multiplied(by factor: Int) -> Numeral {
    var result = self
    let (product, overflow) = digits.multipliedReportingOverflow(by: factor)
    result.form = overflow || form == .tooLarge || product.magnitude >= Self.productLimit ? .tooLarge : .plain
    result.digits = result.form == .tooLarge ? 0 : product
    return result
  }

  private func adding(_ other: Numeral) -> Numeral {
    var left = multiplied(by: 1)
    var right = other.multiplied(by: 1)
    while left.decimals < right.decimals { left = left.multiplied(by: 10).shifted(by: 1) }
    while right.decimals < left.decimals { right = right.multiplied(by: 10).shifted(by: 1) }
    left.digits += right.digits
    if right.form == .tooLarge { left.form = .tooLarge }
    return left
  }
}

extension [Capture] {
  func numeral(_ slot: Slot) -> Numeral? { self[slot].map { Numeral($0.parts) } }
  func whole(_ slot: Slot) -> Int? { numeral(slot)?.whole }
}
