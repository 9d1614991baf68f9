import ExpenseModel

/// What a replay of the change log found.
package struct Audit: Sendable {
  package enum Fault: Sendable, Equatable {
    /// SQLite's own complaint about the file.
    case file(String)
    case change(Int)
    case entry(Int?)
    case record(kind: String)
    case balances
    /// A live record needs something that is gone.
    case dangling(Reference)

    /// Whether the log itself is whole, so that the rest can be derived again.
    package var isRepairable: Bool {
      switch self {
      case .file, .change: false
      case .entry, .record, .balances, .dangling: true
      }
    }

    var isDangling: Bool { if case .dangling = self { true } else { false } }

    var label: String {
      switch self {
      case .file(let message): message
      case .change(let sequence): "changes \(sequence)"
      case .entry(let number): "entries" + (number.map { " \($0)" } ?? "")
      case .record(let kind): "records " + kind
      case .balances: "balances"
      case .dangling: "references"
      }
    }
  }

  package var changeCount = 0
  package var entryCount = 0
  package var faults: [Fault] = []
  /// The receipts that live entries name.
  package var receipts: Set<String> = []
}

extension BooksReader {
  /// Replays the log, a record at a time, and compares every derived table with the result.
  package func audit() throws -> Audit {
    var audit = Audit()
    if let trouble = try database.damage(thoroughly: true) { return Audit(faults: [.file(trouble)]) }
    var balances: [BalanceKey: Int] = [:]
    var currencies: [String: Int] = [:]
    var recordCount: Int = 0
    var holdings: [HoldingKey: Int] = [:]
    var partCount: Int = 0
    var references: Set<Reference> = []
    let unreadable = try replay { history in
      audit.changeCount += history.count
      let last = history[history.count - 1]
      let state = history.folded
      guard !state[Change.deletedField].isTrue else { return }
      guard last.kind == Entry.kind else {
        recordCount += 1
        references.formUnion(RawRecord(kind: last.kind, id: last.record, scope: last.scope, fields: state).references)
        let sql = "SELECT fields FROM records WHERE kind = ? AND id = ?"
        let stored = try database.rows(sql, [.text(last.kind), .id(last.record)]) { $0.json(0) }.first
        if stored.map({ Set($0.members) }) != Set(state.members) { audit.faults.append(.record(kind: last.kind)) }
        return
      }
      guard let entry = Entry(id: last.record, scope: last.scope, fields: state) else { return }
      audit.entryCount += 1
      references.formUnion(entry.references)
      audit.receipts.formUnion(entry.receipts)
      currencies[entry.amount.currency.code, default: 0] += 1
      for move in entry.balanceMoves { balances[move.key, default: 0] += move.minor }
      for move in entry.holdingMoves { holdings[move.key, default: 0] += move.minor }
      partCount += entry.parts.count
      if try !isProjected(entry) { audit.faults.append(.entry(try number(of: entry.id))) }
    }
    audit.faults += unreadable.map(Audit.Fault.change)
    if try database.int("SELECT count(*) FROM entries WHERE live") != audit.entryCount, audit.faults.isEmpty {
      audit.faults.append(.entry(nil))
    }
    if try database.int("SELECT count(*) FROM records") ?? 0 > recordCount { audit.faults.append(.record(kind: "")) }
    if try database.int("SELECT count(*) FROM parts") != partCount, audit.faults.isEmpty {
      audit.faults.append(.entry(nil))
    }
    if try !totalsAre(balances, currencies) || !holdingsAre(holdings) { audit.faults.append(.balances) }
    if audit.faults.isEmpty { audit.faults = try references.filter(isGone).map(Audit.Fault.dangling) }
    return audit
  }

  /// Visits each record's changes in the order that decides, and returns the positions of any that cannot be read.
  func replay(_ visit: ([Change]) throws -> Void) throws -> [Int] {
    var history: [Change] = []
    var unreadable: [Int] = []
    func finish() throws {
      // A folder can bring other kinds under one identifier.
      while let last = history.last {
        try visit(history.filter { $0.kind == last.kind }.inOrder.inPrevailingScope)
        history.removeAll { $0.kind == last.kind }
      }
    }
    try database.each("SELECT \(Change.columns), seq FROM changes ORDER BY record, seq") { row in
      guard let change = Change(row) else {
        unreadable.append(row.int(7))
        return true
      }
      if change.record != history.last?.record { try finish() }
      history.append(change)
      return true
    }
    try finish()
    return unreadable
  }

  private func totalsAre(_ balances: [BalanceKey: Int], _ currencies: [String: Int]) throws -> Bool {
    var balances = balances
    var currencies = currencies
    var isReadable = true
    try database.each(BalanceKey.selection) { row in
      guard let key = BalanceKey(row) else {
        isReadable = false
        return false
      }
      balances[key, default: 0] &-= row.int(4)
      return true
    }
    for (code, count) in try database.rows("SELECT code, entries FROM currencies", read: { ($0.text(0), $0.int(1)) }) {
      currencies[code, default: 0] &-= count
    }
    return isReadable && balances.values.allSatisfy { $0 == 0 } && currencies.values.allSatisfy { $0 == 0 }
  }
}
