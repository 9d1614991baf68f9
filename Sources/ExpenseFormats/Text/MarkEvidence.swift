import ExpenseModel

/// What the numbers of a file show of their decimal mark.
struct MarkEvidence {
  private var marks: Set<UInt8> = []
  private var firstAmbiguous: Bytes?

  /// The mark, where the numbers prove one and only one.
  var mark: UInt8? { marks.count == 1 ? marks.first : nil }
  var isMixed: Bool { marks.count > 1 }
  /// The first number that nothing else explains.
  var unexplained: String? { marks.isEmpty ? firstAmbiguous?.text : nil }

  mutating func add(_ figure: Figure, written: Bytes) {
    if let mark = figure.provenMark { marks.insert(mark) }
    if figure.isAmbiguous { firstAmbiguous = firstAmbiguous ?? written }
  }

  func figure(_ written: Bytes, at place: FilePlace) throws(FormatFault) -> Figure {
    guard let figure = Figure(written) else { throw FormatFault(.badAmount(written.text), at: place) }
    guard !isMixed || !figure.isAmbiguous else { throw FormatFault(.ambiguousAmount(written.text), at: place) }
    return figure
  }

  /// With nothing to go by, "1.200" has three decimals only if `allowsThree`.
  func value(_ figure: Figure, allowsThree: Bool, at place: FilePlace) throws(FormatFault) -> Ratio {
    guard let value = figure.value(decimalMark: marks.first ?? (allowsThree ? figure.lastMark : nil)) else {
      throw FormatFault(.tooLarge, at: place)
    }
    return value
  }
}
