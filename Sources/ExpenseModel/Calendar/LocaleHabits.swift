/// How a locale writes days and amounts, as one row of `LocaleTable` has it.
///
/// A row such as "de_DE  D,.>3" gives the name; whether the day or the month comes first; the decimal mark; the
/// thousands mark, with "_" for a space; the side of the symbol; and the size of the groups above the thousands.
struct LocaleHabits {
  private static let nameWidth = 7
  private static let rowWidth = 13

  private(set) var putsMonthFirst = false
  private(set) var usesDecimalComma = false
  private(set) var thousandsMark = ","
  private(set) var symbolLeads = true
  private(set) var groupsInTwos = false

  /// A locale that the table lacks goes by its country, or else by its language.
  init(language: String, country: String) {
    let found = Self.row(language + "_" + country) ?? Self.row("_" + country) ?? Self.row(language + "_")
    guard let columns = found else { return }
    putsMonthFirst = columns[0] == UInt8(ascii: "M")
    usesDecimalComma = columns[1] == UInt8(ascii: ",")
    thousandsMark = Self.mark(writtenAs: Unicode.Scalar(columns[2]))
    symbolLeads = columns[3] == UInt8(ascii: "<")
    groupsInTwos = columns[4] == UInt8(ascii: "2")
  }

  private static func mark(writtenAs letter: Unicode.Scalar) -> String {
    switch letter {
    case "_": "\u{a0}"
    case "'": "’"
    default: String(letter)
    }
  }

  /// What follows the name, found by halving.
  private static func row(_ name: String) -> [UInt8]? {
    guard name.utf8.count < nameWidth else { return nil }
    let wanted = Array(name.utf8) + repeatElement(.space, count: nameWidth - name.utf8.count)
    return LocaleTable.rows.withUTF8Buffer { table in
      // The last row has no line break.
      var candidates = 0..<(table.count + 1) / rowWidth
      while !candidates.isEmpty {
        let middle = candidates.lowerBound + candidates.count / 2
        let row = table[(middle * rowWidth)...].prefix(rowWidth - 1)
        if row.starts(with: wanted) { return Array(row.dropFirst(nameWidth)) }
        let isEarlier = row.lexicographicallyPrecedes(wanted)
        candidates = isEarlier ? middle + 1..<candidates.upperBound : candidates.lowerBound..<middle
      }
      return nil
    }
  }
}
