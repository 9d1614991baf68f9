import ExpenseFormats
import ExpenseModel
import ExpenseStore

/// Finds the entries of a splitter's export or a diary that a bank's statement has brought already.
struct BankedEntries {
  let turn: Turn

  /// Offers each as one entry, on the bank's account, and says how many the user took. The amounts must be the same,
  /// since a splitter's debts stay as it has them.
  func unite(with record: ImportRecord, during days: ClosedRange<Day>?) throws -> Int {
    guard let days, let numbers = try turn.books.numbers(addedBy: record),
      try turn.books.imports().contains(where: \.isFromBank)
    else { return 0 }
    let earlier = try EarlierRows(turn.books, during: RowMatcher.reach(of: days))
    let finder = try Leg.Finder(turn.books, forBank: true)
    let legs = try numbers.compactMap(turn.books.entry).flatMap(finder.openLegs)
    let sketches = Set(legs.map(\.flow.magnitude)).flatMap { earlier.byAmount[$0] ?? [] }
    let banked = try sketches.filter { $0.isLive && earlier.record(of: $0.number)?.isFromBank == true }
      .sorted { $0.number < $1.number }.compactMap(turn.books.entry).filter {
        $0.kind != .transfer && $0.people.count == 1
      }
    let statement = Statement(booked: banked)
    let matcher = RowMatcher(turn: turn, statement: statement, account: nil, group: nil, open: Array(banked.indices))
    var filing = try ImportFiling(turn: turn)
    let found = try matcher.matches(of: legs, filing: &filing).filter { $0.leg.flow == statement.rows[$0.row].amount }
    let matches = matcher.surest(of: found).filter { turn.answers.unmatchedRows?.contains(banked[$0.row].id) != true }
    try turn.ask(
      about: matches.map { MatchOffer($0, row: statement.rows[$0.row], id: banked[$0.row].id, changesAmount: false) })
    for match in matches { _ = try HandMatching(turn: turn).unite(match.leg.entry, with: banked[match.row]) }
    return matches.count
  }
}
