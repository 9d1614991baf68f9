import ExpenseFormats
import ExpenseModel

/// Matching with the entries that other files brought.
extension RowMatcher {
  func match(_ index: Int, withImported entry: Entry, in placed: PlacedStatement, filing: inout ImportFiling) throws
    -> RowMatch?
  {
    let row = statement.rows[index]
    let finder = placed.finder
    let legs = finder.openLegs(of: entry).filter { !$0.isPartners || isShared($0) }
    let category = try filing.category(of: row)
    if entry.isMove {
      let isNamed = category == nil || finder.legs(of: entry).contains { names($0.account, in: row.text) }
      guard row.role == .move ? row.farAccount?.sort != .cash : isNamed && row.role != .refund,
        let leg = legs.first(where: { $0.flow == row.amount }), leg.account ?? account == account,
        !finder.legs(of: entry).contains(where: { $0.role != leg.role && $0.account != nil && $0.account == account })
      else { return nil }
      return RowMatch(row: index, leg: leg, ground: row.role == .move ? .bothMoves : .opposite)
    }
    guard let leg = legs.first else { return nil }
    if leg.flow == row.amount {
      return ground(of: row, filed: category, asSame: leg, from: placed.earlier.record(of: entry.number)).map {
        RowMatch(row: index, leg: leg, ground: $0)
      }
    }
    guard leg.flow.minor == -row.amount.minor, try isOtherHalf(row, filed: category, of: leg) else { return nil }
    let role: Link.Role = row.amount.minor > 0 ? .into : .on
    let half = Leg(entry: entry, role: role, flow: row.amount, account: nil, isPartners: false)
    return RowMatch(row: index, leg: half, ground: .opposite)
  }

  private func names(_ account: Account?, in text: String) -> Bool {
    account.map { Words(text).mention(Words($0.key)) } == true
  }

  /// One payment in two files: two downloads of one account, a list and the bank, or a wallet and what it draws on.
  private func ground(of row: StatementRow, filed: String?, asSame leg: Leg, from record: ImportRecord?) -> RowMatch
    .Ground?
  {
    let entry = leg.entry
    guard row.role != .move else { return nil }
    let resembles = row.tellingWords.resemble(entry.tellingWords)
    if row.isPassedOn { return resembles ? .amountAndName : entry.namesWallet ? .throughWallet : nil }
    if row.namesWallet, entry.day <= row.day,
      leg.account == nil || (leg.account != account && names(leg.account, in: row.text))
    {
      return resembles ? .amountAndName : entry.namesWallet ? nil : .throughWallet
    }
    guard record.map(statement.carriesOn) != true else { return nil }
    let isOfOtherSort = !statement.isFromBank || entry.people.count > 1
    // Two downloads that overlap may date a row differently. Two that adjoin may each have the daily fare.
    let overlaps = statement.days.flatMap { days in
      record?.days.map { $0.overlaps(days) && $0.clamped(to: days).count > KnownRows.drift }
    }
    let isWithin = statement.days?.contains(entry.day) == true || overlaps == true
    guard leg.account == nil || account == nil || leg.account == account, isWithin || !statement.isFromBank,
      resembles || (isOfOtherSort && Self.isSoon(row.day, after: entry.day))
    else { return nil }
    return likeness(of: row, filed: filed, to: leg, worth: leg.flow, resembles: resembles).ground
  }

  /// Money that left one account as it arrived in another is a move, if the words of either suggest it.
  private func isOtherHalf(_ row: StatementRow, filed: String?, of leg: Leg) throws -> Bool {
    let entry = leg.entry
    guard try entry.people.count == 1 || turn.roster.isJoint(entry.group),
      entry.kind == .expense || entry.kind == .income,
      row.role != .refund, row.farAccount?.sort != .cash, leg.account == nil || leg.account != account,
      Self.isSoon(row.day, after: entry.day)
    else { return false }
    if names(account, in: entry.description) || names(leg.account, in: row.description) { return true }
    if row.role == .move { return entry.category == nil }
    guard leg.account != nil, account != nil else { return false }
    // Both banks give the owner's own name as the other side.
    let areAlike = TellingWords(row.description).resemble(TellingWords(entry.description))
    return areAlike || (filed == nil && entry.category == nil && row.mayBeMove && entry.mayBeMove)
  }
}
