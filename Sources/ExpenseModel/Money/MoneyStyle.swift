/// How a region writes money.
package struct MoneyStyle {
  private let region: Region
  private let habits: LocaleHabits

  package init(_ region: Region) {
    self.region = region
    habits = region.habits
  }

  package func text(_ money: Money) -> String {
    let places = money.currency.decimals
    let (whole, part) = money.minor.magnitude.quotientAndRemainder(dividingBy: UInt(money.currency.minorPerUnit))
    var number = grouped(whole)
    if places > 0 { number += (habits.usesDecimalComma ? "," : ".") + Int(part).padded(to: places) }
    let sign = money.minor < 0 ? "-" : ""
    let symbol = symbol(of: money.currency)
    guard habits.symbolLeads else { return "\(sign)\(number) \(symbol)" }
    let gap = symbol.last?.isLetter == true ? " " : ""
    return "\(sign)\(symbol)\(gap)\(number)"
  }

  /// Digits go in threes, but in South Asia in twos after the first three.
  private func grouped(_ whole: UInt) -> String {
    var rest = whole
    var groups = ""
    var size = 3
    var scale: UInt = 1000
    while rest >= scale {
      groups = habits.thousandsMark + Int(rest % scale).padded(to: size) + groups
      rest /= scale
      if habits.groupsInTwos {
        size = 2
        scale = 100
      }
    }
    return String(rest) + groups
  }

  /// A sign that several currencies share is written bare only for the region's own.
  private func symbol(of currency: Currency) -> String {
    switch currency.code {
    case "EUR": return "€"
    case "GBP": return "£"
    case "JPY": return "¥"
    case "INR": return "₹"
    case "KRW": return "₩"
    case "BRL": return "R$"
    case "ILS": return "₪"
    case "VND": return "₫"
    case "THB": return "฿"
    case "PHP": return "₱"
    case "TRY": return "₺"
    case "UAH": return "₴"
    case "NGN": return "₦"
    case "PLN": return "zł"
    case "CZK": return "Kč"
    case "SEK", "NOK", "DKK", "ISK": return currency == region.currency ? "kr" : currency.code
    case "USD" where Self.dollar(region.currency) == nil: return "$"
    default: return Self.dollar(currency).map { currency == region.currency ? "$" : $0 } ?? currency.code
    }
  }

  private static func dollar(_ currency: Currency?) -> String? {
    switch currency?.code {
    case "USD": "US$"
    case "AUD": "A$"
    case "CAD": "C$"
    case "NZD": "NZ$"
    case "SGD": "S$"
    case "HKD": "HK$"
    case "TWD": "NT$"
    case "MXN": "MX$"
    default: nil
    }
  }
}
