import ExpenseModel

/// The day of each row of a statement: that of the purchase, where the table has it beside the booking's.
struct TableDays {
  /// A column that is further from the booking than this is about something else.
  private static let longestDelay = 14

  let headed: DateColumn
  private var other: DateColumn?
  private var isOtherEarlier = false

  init(_ sheet: Sheet, _ layout: Layout) throws(FormatFault) {
    headed = try DateColumn(layout.date, in: sheet, witnesses: layout.otherDates)
    guard sheet.answer.columns[.date] == nil else { return }
    for index in layout.otherDates.prefix(3) {
      guard let column = try? DateColumn(index, in: sheet, witnesses: [layout.date]) else { continue }
      let delays = sheet.sample.compactMap { row in
        headed.find(row).flatMap { first in column.find(row).map { first.day.number - $0.day.number } }
      }
      guard delays.contains(where: { $0 != 0 }), delays.allSatisfy({ abs($0) <= Self.longestDelay }) else { continue }
      let isEarlier = delays.allSatisfy { $0 >= 0 } && !Headings.laterDate.occur(in: sheet.headings[index])
      guard other == nil || (isEarlier && !isOtherEarlier) else { continue }
      other = column
      isOtherEarlier = isEarlier
    }
  }

  func find(_ row: Int) -> (day: Day, minute: Int?, booked: Day?)? {
    guard let (day, minute) = headed.find(row) else {
      return isOtherEarlier ? other?.find(row).map { ($0.day, $0.minute, nil) } : nil
    }
    guard let second = other?.find(row), second.day != day else { return (day, minute, nil) }
    return isOtherEarlier ? (second.day, second.minute, day) : (day, minute, second.day)
  }
}
