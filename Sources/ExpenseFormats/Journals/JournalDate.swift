import ExpenseModel

/// A journal's date: the year first or left out, with "-", "/" or "." between the numbers.
enum JournalDate {
  static func isPart(_ byte: UInt8) -> Bool { byte.isDigit || isSeparator(byte) }

  /// `year` is for a date that has none.
  static func day(_ written: Bytes, year: Int?) -> Day? {
    guard written.count <= 10 else { return nil }
    let fields = written.split(omittingEmptySubsequences: false, whereSeparator: isSeparator)
    var numbers = fields.compactMap(\.smallNumber)
    guard numbers.count == fields.count else { return nil }
    if numbers.count == 2, let year { numbers.insert(year, at: 0) }
    guard numbers.count == 3, (1900...2200).contains(numbers[0]) else { return nil }
    return Day(year: numbers[0], month: numbers[1], day: numbers[2])
  }

  private static func isSeparator(_ byte: UInt8) -> Bool {
    byte == UInt8(ascii: "-") || byte == .slash || byte == .fullStop
  }
}
