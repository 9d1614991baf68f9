import ExpenseModel

extension BooksReader {
  /// Whether the first release would show other debts than this one, or post other bills, from a group's records or,
  /// with no group, from any. It is then given files that it refuses, so that it asks for an upgrade.
  ///
  /// A move that has already happened is no such thing, since it is also stored in the terms that it knows.
  func outgrowsFirstRelease(in only: Identifier?) throws -> Bool {
    let today = now.day
    let groups = try roster().groups.filter { only ?? $0.id == $0.id }
    if try groups.contains(where: { try $0.currency != nil || !$0.rates.isEmpty || hasKitty($0.id) }) { return true }
    let memberships = try all(Membership.self).filter { only ?? $0.group == $0.group }
    let isMoveAhead = memberships.flatMap(\.stays).contains { $0.from ?? today > today || $0.to ?? today - 1 >= today }
    if isMoveAhead || memberships.contains(where: { $0.paysWith != nil }) { return true }
    let sql = "SELECT 1 FROM records WHERE kind = ?1 AND (?2 IS NULL OR scope = ?2) AND instr(fields, '\"changes\":')"
    return try database.int(sql, [.text(Schedule.kind), SQLValue(only)]) != nil
  }
}
