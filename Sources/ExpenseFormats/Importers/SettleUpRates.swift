import ExpenseModel

/// What the rows of a Settle Up export came to in the group's currency, which the file does not name.
struct SettleUpRates {
  let currency: Currency
  private let sheet: Sheet
  private let converted: Int

  /// Nil where nothing is converted, or where all is in one foreign currency and so adds up as it stands.
  init?(_ sheet: Sheet, rows: [Int], amount: Int, currency codes: Int?) throws(FormatFault) {
    guard let converted = sheet.column("converted amount"), let codes else { return nil }
    self.sheet = sheet
    self.converted = converted
    var unchanged: [Currency: Int] = [:]
    var unconverted: [Currency: Int] = [:]
    var foreign: Set<Currency> = []
    for row in rows {
      guard let written = Currency(sheet.text(row, codes)) else { continue }
      guard let worth = try Self.sum(row, converted, in: sheet) else {
        unconverted[written, default: 0] += 1
        continue
      }
      if worth == (try? Self.sum(row, amount, in: sheet)) {
        unchanged[written, default: 0] += 1
      } else {
        foreign.insert(written)
      }
    }
    guard !foreign.isEmpty else { return nil }
    func commonest(_ counts: [Currency: Int]) -> Currency? {
      counts.filter { !foreign.contains($0.key) }.max { ($0.value, $0.key) < ($1.value, $1.key) }?.key
    }
    let given = sheet.hints.currency.flatMap { foreign.contains($0) ? nil : $0 }
    guard let main = commonest(unchanged) ?? commonest(unconverted) ?? given else {
      if foreign.count > 1, sheet.hints.currency == nil { throw FormatFault(.needsCurrency) }
      return nil
    }
    currency = main
  }

  func worth(of row: Int) throws(FormatFault) -> Ratio? { try Self.sum(row, converted, in: sheet) }

  private static func sum(_ row: Int, _ column: Int, in sheet: Sheet) throws(FormatFault) -> Ratio? {
    guard !sheet.grid[row, column].isBlank else { return nil }
    let parts = try SharedSheet.list(row, column, in: sheet)
    return try? parts.sum().magnitude
  }
}
