import ExpenseModel

/// The European Central Bank's reference rates: units of each currency for one euro.
enum CentralBankRates {
  /// Nil for a table of another kind. Anyone else's table of rates is refused.
  static func read(_ sheet: Sheet) throws(FormatFault) -> ImportedFile? {
    if let file = try PortalRates.read(sheet) { return file }
    if let file = try read(history: sheet) { return file }
    if OtherRates.fill(sheet) { throw OtherRates.refusal }
    return nil
  }

  /// A column for each currency.
  private static func read(history sheet: Sheet) throws(FormatFault) -> ImportedFile? {
    guard let date = sheet.column(Headings.date) else { return nil }
    let columns = sheet.columns.filter { $0 != date && !sheet.titles[$0].isEmpty }
    let known = columns.filter { Currency(sheet.titles[$0])?.isWithdrawn == false }
    guard known.count > 1, known.count * 2 >= columns.count,
      !sheet.headings.contains(where: Headings.description.isWhole)
    else { return nil }
    // The euro's own column shows that these are rates for some other currency.
    if let euro = sheet.column("eur"), sheet.filled(euro).contains(where: { JSON($0.text).decimal != .one }) {
      throw OtherRates.refusal
    }
    let numbers = NumberColumns(known, in: sheet)
    let dates = try DateColumn(date, in: sheet)
    var file = ImportedFile(.ecb)
    for row in sheet.rows(datedBy: dates, noting: &file.remarks) {
      let day = try dates.require(row).day
      for column in known {
        guard let value = try numbers.value(row, column, in: nil) else { continue }
        try add(value, of: sheet.titles[column], on: day, at: sheet.place(row), to: &file)
      }
    }
    return file
  }

  /// Currencies that no longer exist, such as the Cypriot pound, are passed over.
  static func add(
    _ value: Ratio, of code: String, on day: Day, at place: FilePlace, to file: inout ImportedFile
  )
    throws(FormatFault)
  {
    guard value.isPositive else { throw FormatFault(.badAmount(value.text), at: place) }
    guard let euro = Currency("EUR"), let currency = Currency(code), currency != euro, !currency.isWithdrawn else {
      return
    }
    file.rates.append(Rate(from: euro, to: currency, ratio: value, day: day))
  }
}
