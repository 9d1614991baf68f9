import ExpenseModel

/// A date as files write it, perhaps with a time, before it is known whether the day or the month comes first.
struct WrittenDay {
  enum Order {
    case dayFirst, monthFirst, yearFirst
  }

  /// The three numbers as they stand.
  private(set) var parts = (0, 0, 0)
  /// Set where the spelling itself settles it.
  private(set) var order: Order?
  private(set) var isDotted = false
  private(set) var minuteOfDay: Int?

  private static let months = [
    "jan*, ene*, gen*, sty*", "feb*, fev*, lut*", "mar*, mrz, mrt, maa*, maer*", "apr*, avr*, abr*, kwi*",
    "may*, mai*, mei, mag*, maj*", "jun*, juin, giu*, cze*", "jul*, juil*, lug*, lip*", "aug*, aou*, ago*, sie*",
    "sep*, set*, wrz*", "oct*, okt*, ott*, out*, paz*", "nov*, lis*", "dec*, dez*, dic*, des, gru*",
  ].map(Keywords.init)

  init?(_ cell: Bytes) {
    guard (5...60).contains(cell.count) else { return nil }
    var numbers: [(value: Int, length: Int)] = []
    numbers.reserveCapacity(3)
    var index = cell.startIndex
    var named: Int?
    var words = 0
    while index < cell.endIndex, numbers.count + (named == nil ? 0 : 1) < 3, numbers.first?.length ?? 0 < 8 {
      let start = index
      var value = 0
      while index < cell.endIndex, cell[index].isDigit, index - start < 8 {
        value = value * 10 + Int(cell[index].digitValue)
        index += 1
      }
      if index > start {
        numbers.append((value, index - start))
        continue
      }
      while index < cell.endIndex, cell[index].isLetter { index += 1 }
      if index > start {
        let word = Words(cell[start..<index].text)
        // The later name wins, since "mar." is also a Tuesday.
        if let month = Self.months.firstIndex(where: { $0.occur(in: word) }) { named = month + 1 } else { words += 1 }
        continue
      }
      guard " -/.'".utf8.contains(cell[index]) || (cell[index] == .comma && (named != nil || words > 0)) else {
        return nil
      }
      if cell[index] == .fullStop { isDotted = true }
      index += 1
    }
    guard words <= 3, arrange(numbers, month: named), readTime(cell[index...], isGlued: numbers.count == 1),
      day(.dayFirst) != nil || day(.monthFirst) != nil || isImpossibleOnly
    else { return nil }
  }

  /// Spreadsheets count days from the end of 1899.
  init?(serial cell: Bytes) {
    guard let number = Int(cell.prefix { $0 != .fullStop }.text), (20_000...70_000).contains(number) else { return nil }
    let serialOf1970 = 25_569
    parts = Day(number: number - serialOf1970).parts
    order = .yearFirst
  }

  /// The time in a cell that holds no date.
  static func minute(of clock: Bytes) -> Int? { WrittenDay("2000-01-01 ".bytes + clock)?.minuteOfDay }

  func day(_ columnOrder: Order) -> Day? {
    let (year, month, day) =
      switch order ?? columnOrder {
      case .yearFirst: parts
      case .dayFirst: (parts.2, parts.1, parts.0)
      case .monthFirst: (parts.2, parts.0, parts.1)
      }
    let whole =
      switch year {
      case ..<70: year + 2000
      case ..<100: year + 1900
      default: year
      }
    return (1900...2200).contains(whole) ? Day(year: whole, month: month, day: day) : nil
  }

  /// "30/02/2026" is a date, though a wrong one.
  private var isImpossibleOnly: Bool { order == nil && (1...31).contains(parts.0) && (1...31).contains(parts.1) }

  private mutating func arrange(_ numbers: [(value: Int, length: Int)], month: Int?) -> Bool {
    if let month {
      guard numbers.count == 2 else { return false }
      parts = (numbers[0].value, month, numbers[1].value)
      order = numbers[0].length == 4 ? .yearFirst : .dayFirst
    } else if numbers.count == 1, numbers[0].length == 8 {
      let number = numbers[0].value
      parts = (number / 10_000, number / 100 % 100, number % 100)
      order = .yearFirst
      return parts.0 >= 1900
    } else {
      guard numbers.count == 3, numbers[1].length <= 2 else { return false }
      parts = (numbers[0].value, numbers[1].value, numbers[2].value)
      if numbers[0].length == 4 { order = .yearFirst }
      return order != nil || numbers[2].length == 2 || numbers[2].length == 4
    }
    return true
  }

  /// Takes the clock time as written, whatever its zone, so that the day stays the one in the file.
  private mutating func readTime(_ rest: Bytes, isGlued: Bool) -> Bool {
    guard let start = rest.firstIndex(where: \.isDigit) else { return rest.count <= 3 }
    if isGlued, start == rest.startIndex { return rest.count >= 4 }
    let time = rest[start...].prefix { $0.isDigit || $0 == .colon }
    let fields = time.split(separator: .colon).compactMap { Int($0.text) }
    let zone = rest[time.endIndex...]
    guard start - rest.startIndex <= 5, fields.count >= 2, fields[0] <= 24, fields[1] < 60,
      !zone.contains(where: { ",;\t|".utf8.contains($0) })
    else { return false }
    let half = zone.filter { $0.isLetter && $0.isASCII }.prefix(2).map(\.lowercased)
    var hour = fields[0]
    if half.elementsEqual("am".utf8) { hour %= 12 }
    if half.elementsEqual("pm".utf8) { hour = hour % 12 + 12 }
    if case let minute = hour % 24 * 60 + fields[1], minute > 0 { minuteOfDay = minute }
    return true
  }
}
