import ExpenseModel

extension NumberColumns {
  /// A number as an app exports it. Apps never group thousands, so with nothing else to go by "12.375" has decimals.
  func ungrouped(_ row: Int, _ column: Int?, in currency: Currency?) throws(FormatFault) -> Ratio? {
    guard let figure = try figure(row, column) else { return nil }
    if unexplained != nil, figure.lastMark == .fullStop, let value = figure.value(decimalMark: .fullStop) {
      return value
    }
    return try value(figure, in: currency, row: row)
  }
}
