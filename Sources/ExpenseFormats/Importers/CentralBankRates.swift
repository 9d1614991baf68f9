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

  static func read(markup bytes: [UInt8]) throws(FormatFault) -> ImportedFile {
    var file = ImportedFile(.ecb)
    var day: Day?
    for tag in Markup(bytes) {
      if tag.name == "/ENVELOPE", day != nil { return file }
      guard tag.name == "CUBE" else { continue }
      if let time = tag.attribute("time") { day = try JSON(time).writtenDay(at: .line(tag.line)) }
      guard let code = tag.attribute("currency") else { continue }
      guard let day else { throw FormatFault(.noDate, line: tag.line) }
      let written = tag.attribute("rate") ?? ""
      guard let value = JSON(written).decimal else { throw FormatFault(.badAmount(written), line: tag.line) }
      try add(value, of: code, on: day, at: .line(tag.line), to: &file)
    }
    throw day == nil ? FormatFault(.unknownKind) : FormatFault(.cutShort, line: bytes.line(at: bytes.count))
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
