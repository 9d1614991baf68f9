import ExpenseModel

/// A column of dates, whose order of day and month is decided once for all of it.
struct DateColumn {
  let index: Int
  private let sheet: Sheet
  private let order: WrittenDay.Order

  /// `witnesses` are other columns of dates, which are written the same way.
  init(_ index: Int, in sheet: Sheet, witnesses: [Int] = []) throws(FormatFault) {
    self.index = index
    self.sheet = sheet
    var evidence = DateEvidence()
    for column in [index] + witnesses where column == index || evidence.isUndecided {
      for row in sheet.body {
        guard let written = WrittenDay(sheet.grid[row, column]) else { continue }
        evidence.add(written, row: row, isWitness: column != index)
      }
    }
    order = try evidence.order(hints: sheet.hints) { (sheet.text($0, index), sheet.place($0)) }
  }

  func find(_ row: Int) -> (day: Day, minute: Int?)? {
    let cell = sheet.grid[row, index]
    guard let written = WrittenDay(cell) ?? WrittenDay(serial: cell), let day = written.day(order) else { return nil }
    return (day, written.minuteOfDay)
  }

  func require(_ row: Int) throws(FormatFault) -> (day: Day, minute: Int?) {
    if let found = find(row) { return found }
    let text = sheet.text(row, index)
    throw FormatFault(text.isEmpty ? .noDate : .badDate(text), at: sheet.place(row))
  }
}

/// Columns of numbers, whose decimal mark is decided once for all of them.
struct NumberColumns {
  private let sheet: Sheet
  private var evidence = MarkEvidence()

  /// The first number that nothing in the columns explains.
  var unexplained: String? { evidence.unexplained }

  init(_ columns: [Int?], in sheet: Sheet) {
    self.sheet = sheet
    for row in sheet.body {
      for case let column? in columns {
        let cell = sheet.grid[row, column]
        if let figure = Figure(cell) { evidence.add(figure, written: cell) }
      }
    }
  }

  /// Nil for a blank cell.
  func figure(_ row: Int, _ column: Int?) throws(FormatFault) -> Figure? {
    let cell = sheet.grid[row, column]
    guard !cell.isBlank else { return nil }
    return try evidence.figure(cell, at: sheet.place(row))
  }

  /// With nothing to go by, three decimals are taken only in a currency that has them, or in a rate.
  func value(_ figure: Figure, in currency: Currency?, row: Int) throws(FormatFault) -> Ratio {
    let allowsThree = currency?.decimals ?? 3 >= 3 && figure.lastMark != sheet.grid.delimiter
    return try evidence.value(figure, allowsThree: allowsThree, at: sheet.place(row))
  }

  func value(_ row: Int, _ column: Int?, in currency: Currency?) throws(FormatFault) -> Ratio? {
    guard let figure = try figure(row, column) else { return nil }
    return try value(figure, in: currency, row: row)
  }

  func require(_ row: Int, _ column: Int?, in currency: Currency?) throws(FormatFault) -> Ratio {
    guard let value = try value(row, column, in: currency) else {
      throw FormatFault(.badAmount(sheet.text(row, column)), at: sheet.place(row))
    }
    return value
  }
}

extension Sheet {
  /// From its own column, or else from beside the amount or above the table.
  func currency(ofRow row: Int, amount: Int?, _ layout: Layout) throws(FormatFault) -> Currency {
    let unit = layout.currency == nil ? Figure(grid[row, amount])?.unit ?? layout.statedCurrency : nil
    return try hints.currency(written: unit ?? text(row, layout.currency), at: place(row))
  }
}

extension ImportedFile.Hints {
  /// The currency that a cell names, or else the one that the user gave. "XXX" is ISO's code for none.
  func currency(written text: String, at place: FilePlace) throws(FormatFault) -> Currency {
    if text != "XXX", let named = Currency(written: text, hints: self) { return named }
    guard text.isEmpty || text == "XXX" || Currency.isWritten(as: text) else {
      throw FormatFault(.badCurrency(text), at: place)
    }
    guard let currency else { throw FormatFault(.needsCurrency, at: place) }
    return currency
  }
}
