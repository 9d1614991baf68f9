import ExpenseModel
import ExpenseStore
import IntentParser

extension BooksReader {
  private static let pricesCompared = 5

  /// The middle one of a thing's last few prices.
  func usualPrice(of description: String, in currency: Currency) throws -> Money? {
    guard !description.isEmpty else { return nil }
    var filter = EntryFilter()
    filter.title = description.folded
    let prices = try amounts(filter, .lastMadeFirst, limit: Self.pricesCompared)
      .filter { $0.currency == currency }
      .sorted { $0.minor < $1.minor }
    return prices.isEmpty ? nil : prices[prices.count / 2]
  }
}
