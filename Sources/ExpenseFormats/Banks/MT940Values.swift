import ExpenseModel

/// An opening or closing balance, such as "C260313EUR100,00".
struct MT940Balance {
  let day: Day
  let amount: Money

  /// `currency` serves where a closing balance names none.
  init(_ field: MT940Field, currency: Currency?, hints: ImportedFile.Hints) throws(FormatFault) {
    var rest = field.value
    let isDebt = rest.skip("D")
    guard isDebt || rest.skip("C") else { throw field.fault(.badDirection(rest.excerpt)) }
    guard let day = rest.takeSwiftDay() else { throw field.fault(.badDate(field.value.excerpt)) }
    let code = rest.take(atMost: 3) { $0.isLetter }
    guard let units = rest.takeSwiftAmount() else { throw field.fault(.badAmount(field.value.excerpt)) }
    let unit =
      if code.isEmpty, let currency { currency } else { try hints.currency(written: code.text, at: field.place) }
    var remarks: [Remark] = []
    self.day = day
    amount = try Money(written: isDebt ? units.negated : units, unit, at: field.place, noting: &remarks)
  }
}

/// The line of a movement, such as "2603140314D6,40NTRFNONREF".
struct MT940Movement {
  private static let referenceLength = 16

  /// The day of the booking where it is given, and else of the value.
  let day: Day
  let units: Ratio
  let isReversal: Bool
  /// An interim report may announce what is not booked yet.
  let isExpected: Bool
  /// The supplementary details, or else the customer's reference.
  let words: String?
  let typeCode: Bytes

  init(_ field: MT940Field) throws(FormatFault) {
    var rest = field.value
    guard let valueDay = rest.takeSwiftDay() else { throw field.fault(.badDate(field.value.excerpt)) }
    let entry = rest.take(atMost: 4) { $0.isDigit || $0 == .space }.trimmed
    guard let day = entry.isEmpty ? valueDay : Self.day(entry, near: valueDay) else {
      throw field.fault(.badDate(field.value.excerpt))
    }
    self.day = day
    isReversal = rest.skip("R")
    isExpected = rest.skip("E")
    let isDebit = rest.skip("D")
    guard isDebit || rest.skip("C") else { throw field.fault(.badDirection(field.value.excerpt)) }
    // The funds code is the last letter of the currency.
    _ = rest.take(atMost: 1) { $0.isLetter }
    guard let size = rest.takeSwiftAmount(), rest.first?.isLetter != false else {
      throw field.fault(.badAmount(field.value.excerpt))
    }
    units = isDebit == isReversal ? size : size.negated
    typeCode = rest.prefix(4)
    let reference = rest.dropFirst(4).cut(at: "//").before
    let supplement = Bytes(field.lines.dropFirst().joined(separator: [.space])).wording
    // Some Dutch banks put the other party's name after the reference.
    let name =
      reference.dropFirst(Self.referenceLength - 1).first == .space
      ? reference.dropFirst(Self.referenceLength).wording : nil
    words = supplement ?? name ?? (reference.begins("NONREF") ? nil : reference.wording)
  }

  /// The day of a booking has no year, and may lie across New Year from the day of its value.
  private static func day(_ monthAndDay: Bytes, near value: Day) -> Day? {
    guard monthAndDay.count == 4, let number = monthAndDay.smallNumber else { return nil }
    if number == 0 { return value }
    let month = number / 100
    let monthsAhead = month - value.month
    let year = value.year + (monthsAhead > 6 ? -1 : 0) + (monthsAhead < -6 ? 1 : 0)
    return Day(banksYear: year, month: month, day: number % 100)
  }
}

extension MT940Field {
  /// A field that is faulty where the file stops was cut off.
  fileprivate func fault(_ cause: FormatFault.Cause) -> FormatFault {
    FormatFault(line.isEnded ? cause : .cutShort, at: place)
  }
}

extension Day {
  /// For interest, every month has thirty days, February too.
  fileprivate init?(banksYear year: Int, month: Int, day: Int) {
    guard month == 2, (29...30).contains(day) else {
      self.init(year: year, month: month, day: day)
      return
    }
    self.init(year: year, month: month, clamping: day)
  }
}

extension Bytes {
  fileprivate mutating func takeSwiftDay() -> Day? {
    let digits = take(atMost: 6) { $0.isDigit }
    guard digits.count == 6, let number = digits.smallNumber else { return nil }
    let year = number / 10_000
    return Day(banksYear: year + (year < 70 ? 2000 : 1900), month: number / 100 % 100, day: number % 100)
  }

  /// SWIFT never groups digits, so the one mark is the decimal one.
  mutating func takeSwiftAmount() -> Ratio? {
    let written = take { $0.isDigit || $0.isDecimalMark }
    guard written.count(where: \.isDecimalMark) <= 1 else { return nil }
    guard let figure = Figure(written.last?.isDecimalMark == true ? written.dropLast() : written) else { return nil }
    return figure.value(decimalMark: figure.lastMark)
  }
}
