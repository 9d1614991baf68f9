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
    let parts = money.magnitude.decimal.split(separator: ".")
    var (rest, groups): (Substring, [Substring]) = (parts[0], [])
    while !rest.isEmpty {
      let size = region.country == "IN" && !groups.isEmpty ? 2 : 3
      groups.insert(rest.suffix(size), at: 0)
      rest = rest.dropLast(size)
    }
    let number = groups.joined(separator: thousands) + (parts.count > 1 ? decimal + parts[1] : "")
    let symbol = symbol(of: money.currency)
    let text = symbolLeads ? symbol + (symbol.last?.isLetter == true ? " " : "") + number : number + " " + symbol
    return (money.minor < 0 ? "-" : "") + text
  }

  /// A sign that several currencies share is written bare only for the region's own.
  private func symbol(of currency: Currency) -> String {
    let shared = [
      "USD": "US$", "AUD": "A$", "CAD": "C$", "NZD": "NZ$", "SGD": "S$", "HKD": "HK$", "TWD": "NT$", "MXN": "MX$",
    ]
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
    case "USD" where shared[region.currency?.code ?? ""] == nil: return "$"
    default: return shared[currency.code].map { currency == region.currency ? "$" : $0 } ?? currency.code
    }
  }
}
