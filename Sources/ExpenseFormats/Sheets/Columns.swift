import ExpenseModel

/// A column of dates, whose order of day and month is decided once for all of it.
struct DateColumn {
  let index: Int
  private let sheet: Sheet
  private var order = WrittenDay.Order.dayFirst

  /// `witnesses` are other columns of dates, which are written the same way.
  init(_ index: Int, in sheet: Sheet, witnesses: [Int] = []) throws(FormatFault) {
    self.index = index
    self.sheet = sheet
    // The first row that proves each order, and the first that could be either.
    var dayFirst: Int?
    var monthFirst: Int?
    var unsure: Int?
    var firsts: Set<Int> = []
    var lasts: Set<Int> = []
    for column in [index] + witnesses where column == index || (dayFirst ?? monthFirst == nil && unsure != nil) {
      for row in sheet.body {
        guard let written = WrittenDay(sheet.grid[row, column]), written.order == nil else { continue }
        let (first, second, last) = written.parts
        if first > 12 { dayFirst = dayFirst ?? row } else if second > 12 { monthFirst = monthFirst ?? row }
        // No country writes the month first with full stops.
        if first != second, !written.isDotted, column == index { unsure = unsure ?? row }
        firsts.insert(first)
        lasts.insert(last)
      }
    }
    if let dayFirst, let monthFirst {
      let row = max(dayFirst, monthFirst)
      throw FormatFault(.mixedDates(sheet.text(row, index)), at: sheet.place(row))
    }
    if monthFirst == nil, firsts.count <= 2, lasts.count > 2, lasts.allSatisfy({ $0 <= 31 }), firsts.min() ?? 0 > 12 {
      // In "26-03-01, 26-03-02, 26-03-09" it is the year that stays the same.
      order = .yearFirst
    } else if dayFirst ?? monthFirst != nil {
      order = monthFirst == nil ? .dayFirst : .monthFirst
    } else if let unsure {
      guard let isMonthFirst = sheet.hints.isMonthFirst else {
        throw FormatFault(.needsDateOrder(sheet.text(unsure, index)), at: sheet.place(unsure))
      }
      order = isMonthFirst ? .monthFirst : .dayFirst
    }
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
  private var marks: Set<UInt8> = []
  /// The first number that nothing in the columns explains.
  private(set) var unexplained: String?

  init(_ columns: [Int?], in sheet: Sheet) {
    self.sheet = sheet
    var ambiguous: Bytes?
    for row in sheet.body {
      for case let column? in columns {
        guard let figure = Figure(sheet.grid[row, column]) else { continue }
        if let mark = figure.provenMark { marks.insert(mark) }
        if figure.isAmbiguous { ambiguous = ambiguous ?? sheet.grid[row, column] }
      }
    }
    if marks.isEmpty { unexplained = ambiguous?.text }
  }

  /// Nil for a blank cell.
  func figure(_ row: Int, _ column: Int?) throws(FormatFault) -> Figure? {
    let cell = sheet.grid[row, column]
    guard !cell.isBlank else { return nil }
    guard let figure = Figure(cell) else { throw FormatFault(.badAmount(cell.text), at: sheet.place(row)) }
    guard marks.count < 2 || !figure.isAmbiguous else {
      throw FormatFault(.ambiguousAmount(cell.text), at: sheet.place(row))
    }
    return figure
  }

  /// With nothing to go by, three decimals are taken only in a currency that has them, or in a rate.
  func value(_ figure: Figure, in currency: Currency?, row: Int) throws(FormatFault) -> Ratio {
    let allowsThree = currency?.decimals ?? 3 >= 3 && figure.lastMark != sheet.grid.delimiter
    guard let value = figure.value(decimalMark: marks.first ?? (allowsThree ? figure.lastMark : nil)) else {
      throw FormatFault(.tooLarge, at: sheet.place(row))
    }
    return value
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
