import ExpenseModel

/// One set of books, to be read only. `Books` adds the means to change them.
///
///     let owed = try books.plans(in: group).flatMap(\.debts)
package class BooksReader {
  package static let fileName = "books.sqlite"

  final let database: Database
  final var cache = Cache()
  /// Whether the transaction holds the lock, so that a sum which was worked out can be kept for the next turn.
  final var isWriting = false
  /// When the transaction began, or when the phrase that it carries out was said.
  package internal(set) final var now = Moment(milliseconds: 0, secondsEastOfUTC: 0)
  /// When it began, whatever the phrase.
  final var trueNow = Moment(milliseconds: 0, secondsEastOfUTC: 0)
  package internal(set) final var local = LocalState()
  private var identifiers = IdentifierSource()

  /// What has been read or is yet to be written in this transaction.
  struct Cache {
    /// What the records were read under.
    struct Stamp: Equatable {
      let version: Database.Version?
      let day: Day
    }

    private var stamp: Stamp?
    var records: [String: any Sendable] = [:]
    var roster: Roster?
    var storedRoster: Roster?
    /// What may be missing although a live record needs it.
    var doubted: Set<Reference> = []
    var userAliases: Set<Identifier>?
    var balanceChanges: [BalanceKey: Int] = [:]
    var holdingChanges: [HoldingKey: Int] = [:]
    var currencyChanges: [Currency: Int] = [:]
    var lastEntryNumber: Int?
    /// The last few that were worked out, since a reply asks for the same ones for each of its entries.
    var plans: [(query: PlanQuery, pools: [PoolPlan])] = []

    /// A turn has several transactions, and most often nothing has changed between them.
    mutating func keepRecords(of earlier: Cache, ifStill stamp: Stamp) {
      self.stamp = stamp
      guard stamp.version != nil, earlier.stamp == stamp else { return }
      records = earlier.records
      roster = earlier.roster
      storedRoster = earlier.storedRoster
    }

    mutating func forgetRoster() {
      plans = []
      roster = nil
      storedRoster = nil
      userAliases = nil
    }
  }

  init(database: Database) {
    self.database = database
  }

  /// Opens the books in a folder for one look, as they stand at one instant.
  package static func look(in folder: String, at moment: Moment, _ look: (BooksReader) throws -> Void) throws {
    let books = try Books.open(in: folder)
    try books.begin(at: moment, writing: false)
    defer { books.rollBack() }
    try look(books)
  }

  /// The last day that balances count. A phrase that comes late is still told how things stand today.
  final var latestDay: Day { max(now.day, trueNow.day) }

  package final var path: String { database.path }

  /// An identifier that nothing has yet. Taking one stores nothing.
  package final func newID() -> Identifier {
    identifiers.next(milliseconds: local.clock >> Change.counterBits)
  }

  /// A value that this device keeps for itself, outside the log.
  package final func localValue(_ key: String) throws -> JSON? {
    try database.rows("SELECT value FROM local WHERE key = ?", [.text(key)]) { $0.json(0) }.first
  }

  final func writeLocalValue(_ value: JSON, for key: String) throws {
    try database.run("INSERT OR REPLACE INTO local VALUES (?, ?)", [.text(key), .text(value.text)])
  }
}
