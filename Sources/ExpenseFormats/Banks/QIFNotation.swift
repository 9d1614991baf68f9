import ExpenseModel

/// How one QIF file writes its dates and amounts, which the format leaves open.
struct QIFNotation {
  private let order: WrittenDay.Order
  private var marks = MarkEvidence()

  var unexplainedAmount: String? { marks.unexplained }

  init(surveying text: [UInt8], hints: ImportedFile.Hints) throws(FormatFault) {
    var dates = DateEvidence()
    var records = QIFRecords(text)
    while let record = try records.next() {
      if let date = record["D"], record.section != .accounts, record.section != .categories,
        let written = Self.writtenDay(date.value)
      {
        dates.add(written, row: date.line.number, isWitness: record.section == .unread)
      }
      guard case .movements = record.section else { continue }
      for field in record.fields where field.isAmount {
        if let figure = Figure(field.value) { marks.add(figure, written: field.value) }
      }
    }
    order = try dates.order(hints: hints) { (Self.value(onLine: $0, of: text), .line($0)) }
  }

  func day(_ field: QIFRecords.Field) throws(FormatFault) -> Day {
    guard let day = Self.writtenDay(field.value)?.day(order) else {
      throw FormatFault(.badDate(field.value.excerpt), at: field.line.place)
    }
    return day
  }

  func units(_ field: QIFRecords.Field, in currency: Currency) throws(FormatFault) -> Ratio {
    let figure = try marks.figure(field.value, at: field.line.place)
    let units = try marks.value(figure, allowsThree: currency.decimals >= 3, at: field.line.place)
    guard let isIncoming = figure.isIncoming else { return units }
    return isIncoming == units.isNegative ? units.negated : units
  }

  /// Quicken writes the years from 2000 after an apostrophe, and pads them with a space: "3/ 4' 6".
  private static func writtenDay(_ date: Bytes) -> WrittenDay? {
    let (dayAndMonth, shortYear) = date.cut(at: "'")
    guard let year = shortYear?.trimmed.smallNumber, year < 100 else { return WrittenDay(date) }
    return WrittenDay(dayAndMonth + "/\(2000 + year)".utf8)
  }

  private static func value(onLine number: Int, of text: [UInt8]) -> String {
    var lines = TextLines(text[...])
    while let line = try? lines.next() {
      if line.number == number { return line.bytes.trimmed.dropFirst().excerpt }
    }
    return ""
  }
}
