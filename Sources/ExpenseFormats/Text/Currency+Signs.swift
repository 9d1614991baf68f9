import ExpenseModel

extension Currency {
  private static let signs = [
    "€": "EUR", "EURO": "EUR", "EUROS": "EUR", "£": "GBP", "US$": "USD", "C$": "CAD", "CA$": "CAD", "A$": "AUD",
    "AU$": "AUD", "NZ$": "NZD", "S$": "SGD", "HK$": "HKD", "R$": "BRL", "₹": "INR", "₩": "KRW", "₪": "ILS", "₺": "TRY",
    "₽": "RUB", "₴": "UAH", "฿": "THB", "₫": "VND", "₱": "PHP", "ZŁ": "PLN", "KČ": "CZK", "FT": "HUF", "FR": "CHF",
    "SFR": "CHF", "LEI": "RON", "円": "JPY", "Đ": "VND", "TL": "TRY", "RM": "MYR", "RP": "IDR", "KSH": "KES", "₦": "NGN",
    "₸": "KZT", "MX$": "MXN", "NT$": "TWD", "S/": "PEN", "ЛВ": "BGN", "РУБ": "RUB", "ГРН": "UAH", "ДЕН": "MKD",
    "ДИН": "RSD", "원": "KRW", "دا": "JOD", "دأ": "JOD", "دإ": "AED", "رس": "SAR", "دك": "KWD", "دب": "BHD", "رق": "QAR",
    "رع": "OMR", "جم": "EGP", "لل": "LBP", "دم": "MAD", "دت": "TND", "دج": "DZD", "دع": "IQD",
  ]
  private static let sharedSigns: Set = ["$", "¥", "￥", "KR", "RS", "R", "元"]
  private static let dollars: Set = ["USD", "CAD", "AUD", "NZD", "SGD", "HKD", "TWD", "MXN", "ARS", "CLP", "COP"]

  static func isWritten(as text: String) -> Bool {
    Currency(text)?.isWithdrawn == false || signs[text.uppercased()] != nil || sharedSigns.contains(text.uppercased())
      || (text.unicodeScalars.count == 1 && text.unicodeScalars.first?.properties.generalCategory == .currencySymbol)
  }

  /// Reads a code or a sign. One that several currencies share goes by the hints, and may stay unknown.
  init?(written text: String, hints: ImportedFile.Hints) {
    if let named = Currency(text) {
      self = named
      return
    }
    guard !text.isEmpty else { return nil }
    let home = hints.homeCurrency?.code ?? ""
    let code: String? =
      switch text {
      case "$": hints.currency?.code ?? (Self.dollars.contains(home) ? home : "USD")
      case "¥", "￥": hints.currency?.code ?? (home == "CNY" ? home : "JPY")
      default: Self.signs[text.uppercased()]
      }
    self.init(code ?? "")
  }
}
