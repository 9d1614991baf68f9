import ExpenseModel

/// A number as a workbook stores it: a float in decimal digits, such as "6.4000000000000004" or "1.5E-3".
struct CellNumber {
  private static let decimals = 10
  private static let scale = power(decimals)
  /// All that Excel keeps. Further digits are noise.
  private static let significantDigits = 15
  private static let mostWholeDigits = 25
  private static let secondsInDay: Int128 = 86_400
  private static let serialOf1970 = 25_569
  private static let daysFrom1900To1904 = 1462
  private static let serialOfYear10000: Int128 = 2_958_466
  /// Excel counts a 29 February 1900, which never was.
  private static let firstTrueSerial = 61

  private let isNegative: Bool
  /// Its size, in units of the last of `decimals`.
  private let scaled: Int128

  init?(_ written: Bytes) {
    let unsigned = written.dropFirst(written.first == UInt8(ascii: "-") || written.first == UInt8(ascii: "+") ? 1 : 0)
    let mantissa = unsigned.prefix { $0.lowercased != UInt8(ascii: "e") }
    let whole = mantissa.prefix { $0 != .fullStop }
    let fraction = mantissa[whole.endIndex...].dropFirst()
    let tail = unsigned[mantissa.endIndex...]
    let allDigits = whole + fraction
    guard let exponent = tail.isEmpty ? 0 : Int16(tail.dropFirst().text), !allDigits.isEmpty,
      allDigits.allSatisfy(\.isDigit)
    else { return nil }
    let digits = allDigits.drop { $0.digitValue == 0 }
    let wholeCount = digits.count - fraction.count + Int(exponent)
    guard wholeCount <= Self.mostWholeDigits else { return nil }
    // A long whole number is an identifier, which its writer meant to the last digit.
    let trusted = fraction.isEmpty ? digits.count : Self.significantDigits
    let kept = min(digits.count, trusted, wholeCount + Self.decimals)
    isNegative = written.first == UInt8(ascii: "-")
    guard kept >= 0 else {
      scaled = 0
      return
    }
    let leading = digits.prefix(kept).reduce(Int128(0)) { $0 * 10 + Int128($1.digitValue) }
    let roundsUp = digits.dropFirst(kept).first?.digitValue ?? 0 >= 5
    scaled = (leading + (roundsUp ? 1 : 0)) * Self.power(wholeCount + Self.decimals - kept)
  }

  func text(as format: NumberFormat, countsFrom1904: Bool) -> String {
    switch format {
    case .plain: decimal
    case .money(let sign): decimal + " " + sign
    case .moment: moment(countsFrom1904: countsFrom1904) ?? decimal
    }
  }

  private var decimal: String {
    let whole = (isNegative && scaled != 0 ? "-" : "") + String(scaled / Self.scale)
    var fraction = Int(scaled % Self.scale)
    guard fraction != 0 else { return whole }
    var places = Self.decimals
    while fraction % 10 == 0 {
      fraction /= 10
      places -= 1
    }
    // Three digits after a full stop could be taken for thousands.
    return whole + "." + fraction.padded(to: places) + (places == 3 ? "0" : "")
  }

  private func moment(countsFrom1904: Bool) -> String? {
    guard !isNegative, scaled / Self.scale < Self.serialOfYear10000 else { return nil }
    let seconds = (scaled * Self.secondsInDay + Self.scale / 2) / Self.scale
    var serial = Int(seconds / Self.secondsInDay)
    let second = Int(seconds % Self.secondsInDay)
    var time: String { [second / 3600, second / 60 % 60, second % 60].map { $0.padded(to: 2) }.joined(separator: ":") }
    guard serial > 0 else { return time }
    if countsFrom1904 {
      serial += Self.daysFrom1900To1904
    } else if serial < Self.firstTrueSerial {
      serial += 1
    }
    let day = Day(number: serial - Self.serialOf1970).iso
    return second == 0 ? day : day + " " + time
  }

  private static func power(_ exponent: Int) -> Int128 { (0..<exponent).reduce(1) { power, _ in power * 10 } }
}
