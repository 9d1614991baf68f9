import ExpenseModel

/// Downloads from the European Central Bank's data portal: a column for each series, or a row for each observation.
enum PortalRates {
  /// Nil for a table of another kind.
  static func read(_ sheet: Sheet) throws(FormatFault) -> ImportedFile? {
    if let value = sheet.column("obs value") { return try read(observations: value, in: sheet) }
    let keys = sheet.columns.compactMap { column in key(above: column, in: sheet).map { (column, $0) } }
    guard !keys.isEmpty else { return nil }
    let series = keys.compactMap { column, key in currency(ofSeries: key).map { (column, $0) } }
    guard !series.isEmpty else { throw OtherRates.refusal }
    let dates = try dates(of: sheet)
    let numbers = NumberColumns(series.map(\.0), in: sheet)
    var file = ImportedFile(.ecb)
    if series.count < keys.count { file.remarks.append(.leftOut(sheet.place(sheet.preamble.upperBound))) }
    for row in sheet.rows(datedBy: dates, noting: &file.remarks) {
      for (column, code) in series { try add(row, column, of: code, sheet, numbers, dates, to: &file) }
    }
    return file
  }

  private static func read(observations value: Int, in sheet: Sheet) throws(FormatFault) -> ImportedFile {
    let keys = sheet.column("key") ?? sheet.column("series key")
    let dimensions = ["freq", "currency", "currency denom", "exr type"].map { sheet.column($0) }
    func code(_ row: Int) -> String? {
      guard keys == nil else { return currency(ofSeries: sheet.text(row, keys)) }
      return currency(ofSeries: (["EXR"] + dimensions.map { sheet.text(row, $0) }).joined(separator: "."))
    }
    guard sheet.body.contains(where: { code($0) != nil }) else { throw OtherRates.refusal }
    let dates = try dates(of: sheet)
    let numbers = NumberColumns([value], in: sheet)
    var file = ImportedFile(.ecb)
    for row in sheet.body {
      guard let code = code(row) else {
        file.remarks.append(.leftOut(sheet.place(row)))
        continue
      }
      try add(row, value, of: code, sheet, numbers, dates, to: &file)
    }
    return file
  }

  private static func dates(of sheet: Sheet) throws(FormatFault) -> DateColumn {
    let found = sheet.columns.first { sheet.mostly($0) { WrittenDay($0) != nil } }
    guard let column = sheet.column("date") ?? sheet.column("time period") ?? found else { throw OtherRates.refusal }
    return try DateColumn(column, in: sheet)
  }

  /// The key of a column's series, in its heading or in the lines above that.
  private static func key(above column: Int, in sheet: Sheet) -> String? {
    let cells = [sheet.titles[column]] + sheet.preamble.map { sheet.text($0, column) }
    let words = cells.flatMap { $0.split { " ()".contains($0) } }
    guard !sheet.mostly(column, { WrittenDay($0) != nil || $0.allSatisfy(\.isLetter) && $0.count == 1 }) else {
      return nil
    }
    return words.first { $0.hasPrefix("EXR.") }.map(String.init)
  }

  /// "EXR.D.USD.EUR.SP00.A" is the dollar's daily spot rate for one euro. An average or an index is no day's rate.
  private static func currency(ofSeries key: String) -> String? {
    let parts = key.split(separator: ".")
    guard parts.count >= 5, parts.starts(with: ["EXR", "D"]), parts[3...4] == ["EUR", "SP00"] else { return nil }
    return String(parts[2])
  }

  private static func add(
    _ row: Int, _ column: Int, of code: String, _ sheet: Sheet, _ numbers: NumberColumns, _ dates: DateColumn,
    to file: inout ImportedFile
  ) throws(FormatFault) {
    // Nothing is quoted on a holiday.
    guard sheet.text(row, column) != "NaN", let value = try numbers.ungrouped(row, column, in: nil) else { return }
    try CentralBankRates.add(value, of: code, on: dates.require(row).day, at: sheet.place(row), to: &file)
  }
}
