import ExpenseModel

/// What a file holds, whichever tool wrote it. Its people and groups are its own, not yet those of any books.
package struct ImportedFile: Sendable {
  package enum Format: String, Sendable {
    case splitwise, spliit, ihatemoney, cospend, settleup, sheet, ofx, ecb, quickspend
    case xlsx, qif, camt, mt940, journal, notes
  }

  /// What the user has said about a file, for whatever it cannot tell.
  package struct Hints: Sendable {
    package var currency: Currency?
    /// Decides which dollar "$" is.
    package var homeCurrency: Currency?
    package var isMonthFirst: Bool?
    package var encoding: String?
    package var accountSort: Account.Kind?
    /// The reading of a table that the user has taken, and the columns that they have named in words.
    package var said = LayoutAnswer()
    package var namedColumns: [LayoutAnswer.Role: String] = [:]
    /// What they said of earlier tables, by layout.
    package var remembered: [String: LayoutAnswer] = [:]
    /// Gives a year to dates that have none.
    package var today: Day?
    /// Whether some words are known to be something that money is spent on.
    package var isShop: @Sendable (String) -> Bool = { _ in false }

    package init() {}
  }

  package static let byteLimit = 1 << 30
  /// What the parts of a workbook that are read may unpack to.
  package static let unpackedLimit = 1 << 28
  /// From this many rows on, it pays to use a second core and more memory.
  package static let manyRows = 1000
  package static let rowByteLimit = 1 << 16
  package static let columnLimit = 1100

  package var format: Format
  /// The name that the file gives its one group.
  package var title: String?
  /// Whose file it is, where it says.
  package var owner: Identifier?
  package var people: [Person] = []
  package var groups: [Group] = []
  /// Each has the same identifier whenever the same row is read, in this file or an overlapping one.
  package var entries: [Entry] = []
  package var rates: [Rate] = []
  /// Memberships, limits, schedules and the like, from a JSON export.
  package var records: [RawRecord] = []
  /// The accounts that its entries are linked to, where it has only their names.
  package var accountNames: [Identifier: String] = [:]
  package var remarks: [Remark] = []
  /// One person's own money, an account at a time. A file has these, or entries, or notes.
  package var statements: [Statement] = []
  package var notes: [DatedNote] = []
  /// Which layout a table has, and what the user has just said of it.
  package var layout: (key: String, answer: LayoutAnswer)?
  /// Nil for Unicode.
  package var encoding: String?

  package var isStatement: Bool { !statements.isEmpty }
  package var rowCount: Int { statements.reduce(entries.count + notes.count) { $0 + $1.rows.count } }

  init(_ format: Format) { self.format = format }

  init(_ format: Format, statements read: consuming [Statement], hints: Hints) {
    self.init(format)
    statements = StatementReview.review(consume read, hints: hints)
    remarks = statements.flatMap(\.remarks)
  }
}
