/// What the dates of a file show of their order of day and month.
struct DateEvidence {
  // The first row that proves each order, and the first that could be either.
  private var dayFirst: Int?
  private var monthFirst: Int?
  private var unsure: Int?
  private var firsts: Set<Int> = []
  private var lasts: Set<Int> = []

  /// Some date could be read both ways, and none says which is right.
  var isUndecided: Bool { dayFirst == nil && monthFirst == nil && unsure != nil }

  /// A witness is a date that is written the same way, but need not be read itself.
  mutating func add(_ written: WrittenDay, row: Int, isWitness: Bool = false) {
    guard written.order == nil else { return }
    let (first, second, last) = written.parts
    if first > 12 { dayFirst = dayFirst ?? row } else if second > 12 { monthFirst = monthFirst ?? row }
    // No country writes the month first with full stops.
    if first != second, !written.isDotted, !isWitness { unsure = unsure ?? row }
    firsts.insert(first)
    lasts.insert(last)
  }

  /// `locate` gives a row's date as written and its place, for a fault.
  func order(hints: ImportedFile.Hints, locate: (Int) -> (text: String, place: FilePlace)) throws(FormatFault)
    -> WrittenDay.Order
  {
    if let dayFirst, let monthFirst {
      let date = locate(max(dayFirst, monthFirst))
      throw FormatFault(.mixedDates(date.text), at: date.place)
    }
    if monthFirst == nil, firsts.count <= 2, lasts.count > 2, lasts.allSatisfy({ $0 <= 31 }), firsts.min() ?? 0 > 12 {
      // In "26-03-01, 26-03-02, 26-03-09" it is the year that stays the same.
      return .yearFirst
    }
    if monthFirst != nil { return .monthFirst }
    guard dayFirst == nil, let unsure else { return .dayFirst }
    guard let isMonthFirst = hints.isMonthFirst else {
      let date = locate(unsure)
      throw FormatFault(.needsDateOrder(date.text), at: date.place)
    }
    return isMonthFirst ? .monthFirst : .dayFirst
  }
}
