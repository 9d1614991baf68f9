/// Why a file cannot be read, or cannot until the user says more.
package struct FormatFault: Error, Sendable, Equatable {
  package enum Cause: Sendable, Equatable {
    case empty, unknownKind, notText, tooLarge, rowTooLong, cutShort, openQuote, badJSON, newerExport, spliitSheet
    case noRows, extraCells, noDate, badRecord, unbalanced, nobody, tooManyPeople, bothDirections
    case badXML, xmlEntities, badArchive, unpacksTooLarge, tooManyValues, noCost, otherRates, secondGroup
    /// A format that is recognised and not read, by its usual name.
    case notRead(String)
    /// A line that the file's own format does not allow, or that is allowed and cannot be booked.
    case badLine(String)
    case noSuchColumn(String, among: [String])
    /// By the name that the file, the user or the detector gave it; empty if the detector had none.
    case badEncoding(String)
    case badDate(String)
    case mixedDates(String)
    case badAmount(String)
    case ambiguousAmount(String)
    case badCurrency(String)
    case badDirection(String)
    // A hint settles each of these.
    case needsCurrency
    case needsDateOrder(String)
    case needsLayout(LayoutDoubt)
  }

  package let cause: Cause
  package let place: FilePlace?

  init(_ cause: Cause, at place: FilePlace? = nil) {
    self.cause = cause
    self.place = place
  }

  init(_ cause: Cause, line: Int) { self.init(cause, at: .line(line)) }
}
