/// How a region writes money.
package struct MoneyStyle {
  private let region: Region
  private let thousands: String
  private let decimal: String
  private let symbolLeads: Bool

  package init(_ region: Region) {
    self.region = region
    (thousands, decimal, symbolLeads) =
      switch (region.language, region.country) {
      case (_, "CH"), (_, "LI"): ("’", ".", true)
      case ("es", "MX"), ("es", "US"): (",", ".", true)
      case ("nl", _), ("pt", "BR"), ("id", _), ("tr", _), ("de", "AT"): (".", ",", true)
      case ("de", _), ("es", _), ("it", _), ("ca", _), ("da", _), ("el", _), ("ro", _), ("hr", _), ("sl", _), ("vi", _),
        ("is", _):
        (".", ",", false)
      case ("fr", _), ("pt", _), ("sv", _), ("nb", _), ("nn", _), ("fi", _), ("pl", _), ("cs", _), ("sk", _), ("hu", _),
        ("ru", _),
        ("uk", _), ("bg", _), ("et", _), ("lv", _), ("lt", _):
        ("\u{a0}", ",", false)
      default: (",", ".", true)
      }
  }

  package func text(_ money: Money) -> String {
    let (digits, places) = (money.minor.magnitude, money.currency.decimals)
    var (whole, part) = digits.quotientAndRemainder(dividingBy: UInt(money.currency.minorPerUnit))
    var number = places > 0 ? decimal + Int(part).padded(to: places) : ""
    var (size, scale): (Int, UInt) = (3, 1000)
    while whole >= scale {
      (whole, part) = whole.quotientAndRemainder(dividingBy: scale)
      number = thousands + Int(part).padded(to: size) + number
      if region.country == "IN" { (size, scale) = (2, 100) }
    }
    number = String(whole) + number
    let symbol = symbol(of: money.currency)
    let text = symbolLeads ? symbol + (symbol.last?.isLetter == true ? " " : "") + number : number + " " + symbol
    return (money.minor < 0 ? "-" : "") + text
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
