import ExpenseModel
import ExpenseStore

/// Says where entries that were just stored leave the user.
struct ReadBack {
  let context: TurnContext

  func recorded(_ entries: [Entry]) throws -> [Outcome] {
    try entries.enumerated().map { index, entry in
      var receipt = try receipt(for: entry)
      let next = entries.dropFirst(index + 1).first
      receipt.isPartial = entry.kind == .transfer && next?.people == entry.people
      return .entry(.recorded(receipt))
    }
  }

  func edited(_ entries: [Entry]) throws -> [Outcome] { try entries.map { .entry(.edited(try receipt(for: $0))) } }

  func receipt(for entry: Entry) throws -> Receipt {
    var receipt = Receipt(
      entry: entry, standing: try standing(after: entry), budget: try context.limits.note(for: entry))
    let roster = try context.roster
    receipt.goal = try entry.links.compactMap { roster.goal($0.target) }.first.map(context.goals.standing)
    receipt.unnamedEnd = try unnamedEnd(of: entry)
    guard entry.isMove else { return receipt }
    // Without a balance to start from, what an account holds is not known.
    let accounts = entry.links.compactMap { roster.account($0.target) }
    receipt.accounts = try accounts.filter { try context.books.hasStatedBalance($0) }.map(
      context.accounts.standing)
    return receipt
  }

  /// Money must have come from somewhere, and someone who follows a balance would want it counted. It is not guessed.
  private func unnamedEnd(of entry: Entry) throws -> (account: Account, role: Link.Role)? {
    let roster = try context.roster
    guard entry.kind == .transfer, entry.isMove || roster.person(entry.giver)?.role == .repayer else { return nil }
    let role: Link.Role = entry.isMove && entry.links[.on] == nil && entry.links[.outOfGoal] == nil ? .on : .into
    guard entry.links[role] == nil, entry.links[.towardGoal] == nil else { return nil }
    let banks = try context.accounts.all().filter {
      try $0.sort == .bank && context.books.hasStatedBalance($0)
    }
    guard banks.count == 1, !entry.links.contains(where: { $0.target == banks[0].id }) else { return nil }
    return (banks[0], role)
  }

  private func standing(after entry: Entry) throws -> [Owing] {
    let user = try context.user
    let people = entry.people
    guard people != [user], !entry.isMove else { return [] }
    let parties = entry.kind == .transfer ? people : [user]
    return try owings(around: entry).filter { owing in
      let pair: Set = [owing.from, owing.to]
      return pair.isSuperset(of: parties) && (entry.group != nil || pair.isSubset(of: people))
    }
  }

  /// After a transfer, all that is between the two counts, unless it was made in the open group.
  private func owings(around entry: Entry) throws -> [Owing] {
    guard entry.kind == .transfer else {
      return try context.debts.owings(in: entry.group, currency: entry.amount.currency)
    }
    return try context.debts.owings(in: entry.group == context.books.openGroup() ? entry.group : nil)
  }
}
