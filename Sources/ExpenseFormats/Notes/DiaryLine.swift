import ExpenseModel

/// A line of a diary, parted into the date that it starts with, if any, and the rest.
struct DiaryLine {
  /// Whole words, since "market 12" and "margarita 9" are no days in March.
  private static let months = Keywords(
    """
    jan, january, feb, february, mar, march, apr, april, may, jun, june, jul, july, aug, august, sep, sept, september
    oct, october, nov, november, dec, december
    """)
  private static let weekdays = Keywords(
    """
    mon, monday, tue, tues, tuesday, wed, wednesday, thu, thur, thurs, thursday, fri, friday, sat, saturday, sun, sunday
    """)
  private static let trimmings = Keywords("st, nd, rd, th, of, the")
  /// It stands in for a year that is not written, and has a 29 February.
  private static let anyYear = " 2000"
  private static let longestDate = 40
  /// A day that far before the heading above it is in the next year.
  private static let longestStepBack = 200

  private(set) var date: WrittenDay?
  private(set) var hasYear = false
  /// Of a heading such as "March 2026".
  private(set) var year: Int?
  /// Of a heading such as "Tue 10" or "11th", whose month is that of the heading before.
  private(set) var dayOfMonth: Int?
  private(set) var rest: Bytes

  init(_ line: Bytes) {
    rest = Self.bare(line)
    if readHeading(rest) {
      rest = []
    } else if let end = Self.endOfLeadingDate(in: rest), readHeading(rest[..<end], needingDay: true) {
      rest = Self.bare(rest[end...].drop { $0 == .colon || $0 == .comma })
    }
  }

  /// With no year here or above, it is the latest such day that is not in the future.
  func day(_ order: WrittenDay.Order, year: Int?, after previous: Day?, today: Day?) -> Day? {
    guard let day = date?.day(order), !hasYear else { return date?.day(order) }
    func inYear(_ year: Int) -> Day? { Day(year: year, month: day.month, day: day.day) }
    if let year {
      let isNewYear = previous.flatMap { last in
        inYear(year).map { $0 < last - Self.longestStepBack && last.year == year }
      }
      return inYear(isNewYear == true ? year + 1 : year)
    }
    guard let today else { return nil }
    return [today.year, today.year - 1].compactMap(inYear).first { $0 <= today }
  }

  /// Without the marks of headings and lists. A dash that touches a number is its sign.
  private static func bare(_ line: Bytes) -> Bytes {
    var text = line.trimmed
    if text.starts(with: "•".utf8) || text.starts(with: "–".utf8) { text = text.dropFirst("•".utf8.count) }
    let marks = text.prefix { "#*=_>[".utf8.contains($0) || $0 == UInt8(ascii: "-") || $0 == .space }
    let isSign = marks.last == UInt8(ascii: "-") && marks.count == 1 && text.dropFirst().first?.isDigit == true
    return isSign ? text : text[marks.endIndex...]
  }

  /// A date in digits ends at a space, and any other at a colon or a dash.
  private static func endOfLeadingDate(in text: Bytes) -> Int? {
    let word = text.prefix { $0 != .space && $0 != .colon && $0 != .comma && $0 != UInt8(ascii: "\t") }
    if word.allSatisfy({ !$0.isLetter }), WrittenDay(word) != nil { return word.endIndex }
    let start = text.prefix(longestDate)
    return start.firstIndex(of: .colon) ?? start.firstRange(of: " - ".utf8)?.lowerBound
  }

  private mutating func readHeading(_ line: Bytes, needingDay: Bool = false) -> Bool {
    guard line.count <= Self.longestDate, line.contains(where: \.isDigit) else { return false }
    var pieces: [Bytes] = []
    var hasMonth = false
    for piece in line.split(whereSeparator: { " ,#*=_:[]()".utf8.contains($0) })
    where piece.contains(where: { $0.isDigit || $0.isLetter }) {
      let word = Words(piece.filter { $0.isLetter }.text)
      guard !Self.weekdays.isWhole(word) else { continue }
      guard word.text.isEmpty || Self.months.isWhole(word) || Self.trimmings.isWhole(word) else { return false }
      hasMonth = hasMonth || Self.months.isWhole(word)
      pieces.append(piece)
    }
    let text = Bytes(pieces.joined(separator: [.space]))
    let numbers = text.split { !$0.isDigit }
    if numbers.count == 1, numbers[0].count == 4, let stated = Int(numbers[0].text), (1970...2100).contains(stated) {
      year = needingDay ? nil : stated
      return !needingDay
    }
    if !hasMonth, !needingDay, numbers.count == 1, numbers[0].count <= 2, line.contains(where: \.isLetter) {
      dayOfMonth = Int(numbers[0].text)
      return true
    }
    // "3.50" is a price, and "3.5." a day.
    let isShort =
      hasMonth ? numbers.count == 1 : numbers.count == 2 && (text.contains(.slash) || text.last == .fullStop)
    hasYear = !isShort
    date = hasMonth || pieces.count == 1 ? WrittenDay(isShort ? text + Self.anyYear.bytes : text) : nil
    return date != nil
  }
}
