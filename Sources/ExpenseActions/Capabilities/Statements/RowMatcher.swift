import ExpenseFormats
import ExpenseModel
import ExpenseStore

/// Pairs a statement's new rows with what the books hold already: one row to one entry, the surest first.
struct RowMatcher {
  /// How many days a bank may take to book a payment, and how many where the names agree too.
  private static let bookingDelay = 4
  static let longestDelay = 7
  /// Among so many entries of one day and amount, any will do.
  static let mostAlike = 50
  /// An entry's words are compared with those of so many rows, the nearest in amount.
  private static let mostCompared = 12

  let turn: Turn
  let statement: Statement
  let account: Account?
  let group: Identifier?
  /// The rows that the books have not seen.
  let open: [Int]

  static func isSoon(_ day: Day, after other: Day) -> Bool { abs(day.number - other.number) <= bookingDelay }

  /// The days on which a match for a row of these days may lie.
  static func reach(of days: ClosedRange<Day>) -> ClosedRange<Day> {
    (days.lowerBound - longestDelay)...(days.upperBound + longestDelay)
  }

  /// `claimed` are the entries that the statement's known rows stand for.
  func matches(for placed: PlacedStatement, besides claimed: Set<Int>, filing: inout ImportFiling) throws -> [RowMatch]
  {
    let legs = placed.candidates.filter { !claimed.contains($0.entry.number) }
    var found = try matches(of: legs + Leg.composites(of: legs), filing: &filing)
    let seen = claimed.union(placed.candidates.map(\.entry.number))
    for index in open where !placed.earlier.all.isEmpty {
      let row = statement.rows[index]
      let sketches = placed.earlier.byAmount[row.amount.magnitude]?.around(row.day, by: Self.longestDelay) ?? []
      for sketch in sketches.filter({ $0.isLive && !seen.contains($0.number) }).prefix(Self.mostAlike) {
        guard let entry = try turn.books.entry(sketch) else { continue }
        found += [try match(index, withImported: entry, in: placed, filing: &filing)].compactMap { $0 }
      }
    }
    return surest(of: found)
  }

  func surest(of all: [RowMatch]) -> [RowMatch] {
    func rank(_ match: RowMatch) -> (Int, Int, Int, Int, Int) {
      let row = statement.rows[match.row]
      let delay = row.day.number - match.leg.entry.day.number
      // A bank is more often late than the user is.
      let distance = delay >= 0 ? 2 * delay : 1 - 2 * delay
      return (
        match.ground.rawValue, distance, abs(row.amount.minor - match.leg.flow.minor), match.row, match.leg.entry.number
      )
    }
    var rows: Set<Int> = []
    var entries: Set<Int> = []
    return all.sorted { rank($0) < rank($1) }.filter { match in
      let numbers = ([match.leg.entry] + match.leg.companions).map(\.number)
      guard !rows.contains(match.row), entries.isDisjoint(with: numbers) else { return false }
      entries.formUnion(numbers)
      return rows.insert(match.row).inserted
    }.sorted { $0.row < $1.row }
  }

  // MARK: Spoken and scheduled entries

  func matches(of legs: [Leg], filing: inout ImportFiling) throws -> [RowMatch] {
    guard !legs.isEmpty, let currency = statement.rows.first?.amount.currency else { return [] }
    let byDay = Dictionary(grouping: open) { statement.rows[$0].day }
    let rates = try turn.books.rates(among: Set(legs.map(\.flow.currency) + [currency]))
    var words: [Int: TellingWords] = [:]
    var found: [RowMatch] = []
    for leg in legs where leg.account?.sort != .cash || leg.account == account {
      guard !leg.isPartners || isShared(leg) else { continue }
      let day = leg.entry.day
      let isElsewhere = try isElsewhere(leg)
      let converted = rates.convert(leg.flow, to: currency, on: day)?.money
      var own: TellingWords?
      func worth(beside row: Int) -> Money? {
        statement.rows[row].amount.currency == leg.flow.currency ? leg.flow : converted
      }
      let near = (-Self.longestDelay...Self.longestDelay).flatMap { byDay[day + $0] ?? [] }.compactMap { index in
        gap(of: index, from: leg, worth: worth(beside: index)).map { (index: index, gap: $0) }
      }
      func rank(_ row: (index: Int, gap: Int)) -> (Int, Int) {
        (row.gap, abs(statement.rows[row.index].day.number - day.number))
      }
      for (index, _) in near.sorted(by: { rank($0) < rank($1) }).prefix(Self.mostCompared) {
        let row = statement.rows[index]
        let worth = worth(beside: index)
        let theirs = words[index] ?? row.tellingWords
        words[index] = theirs
        own = try own ?? tellingWords(of: leg.entry)
        let resembles = own?.resemble(theirs) == true
        let likeness = likeness(
          of: row, filed: try filing.category(of: row), to: leg, worth: worth, resembles: resembles)
        guard let ground = likeness.ground, likeness.resembles || Self.isSoon(row.day, after: day),
          !isElsewhere || ground == .amountAndName
        else { continue }
        found.append(RowMatch(row: index, leg: leg, ground: ground))
      }
    }
    return found
  }

  /// How far a row's amount is from a leg's; nil if it is out of reach.
  private func gap(of index: Int, from leg: Leg, worth: Money?) -> Int? {
    let amount = statement.rows[index].amount
    guard amount.minor.signum() == leg.flow.minor.signum() else { return nil }
    guard let worth, statement.rows[index].original != leg.entry.amount else { return 0 }
    return Likeness.isInReach(amount, worth) ? abs(amount.minor - worth.minor) : nil
  }

  func likeness(of row: StatementRow, filed: String?, to leg: Leg, worth: Money?, resembles: Bool) -> Likeness {
    Likeness(row: row, category: filed, leg: leg, worth: worth, resembles: resembles) { [parser = turn.parser] in
      let own = leg.entry.place ?? leg.entry.description
      return parser.namesKnownShop(own) && parser.namesKnownShop(row.description)
    }
  }

  /// A transfer goes by the other person's name.
  private func tellingWords(of entry: Entry) throws -> TellingWords {
    guard entry.kind == .transfer else { return entry.tellingWords }
    let roster = try turn.roster
    let names = entry.people.subtracting([roster.user]).compactMap { roster.person($0)?.name }
    return TellingWords(entry.description, names.joined(separator: " "))
  }

  func isShared(_ leg: Leg) -> Bool {
    account?.scope != nil || (group != nil && group == leg.entry.group) || (account == nil && leg.account != nil)
  }

  /// It was said to be on another account. An account that was made for a statement may be that one under another name.
  private func isElsewhere(_ leg: Leg) throws -> Bool {
    guard let other = leg.account, other != account else { return false }
    if try !turn.books.statements(of: other).isEmpty { return true }
    return account != nil || (other.sort == .card) != (statement.account.sort == .card)
  }
}

extension ImportFiling {
  /// The bank's whole text is searched, since the user's rules may go by any of it.
  mutating func category(of row: StatementRow) throws -> String? {
    guard row.role != .move else { return nil }
    let words = row.name == nil ? row.text : row.description + " " + row.text
    return try category(of: words, label: row.category, kind: row.role == .income ? .income : .expense)
  }
}
