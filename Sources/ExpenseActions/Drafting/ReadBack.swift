import ExpenseModel
import ExpenseStore

/// Says where entries that were just stored leave the user.
struct ReadBack {
  let context: TurnContext

  /// `before` is how the groups stood when the turn began, since a payment can give one its currency.
  func recorded(_ entries: [Entry], since before: Roster? = nil) throws -> [Outcome] {
    let areAlike = entries.count > 1 && entries.allSatisfy { $0.isLike(entries[0]) }
    var previous: Receipt?
    let receipts = try entries.enumerated().map { index, entry in
      let next = entries.dropFirst(index + 1).first
      var receipt = try receipt(for: entry, after: previous)
      previous = receipt
      receipt.isPartial = entry.kind == .transfer && next?.people == entry.people
      receipt.isToldLater = areAlike && next != nil
      if areAlike, next == nil {
        receipt.alike = entries
        receipt.standing = try entries.flatMap { try standing(after: $0) }.uniqued
      }
      if next?.group == entry.group, next?.people.contains(where: try context.roster.isKitty) == true {
        receipt.kitty = nil
      }
      return Outcome.entry(.recorded(receipt))
    }
    let converted = try context.roster.groups.filter { group in
      before?.group(group.id).map { $0.currency != group.currency } == true
    }
    return receipts + converted.map { .roster(.settlesIn($0.id, isImplied: true)) }
  }

  func edited(_ entries: [Entry]) throws -> [Outcome] { try entries.map { .entry(.edited(try receipt(for: $0))) } }

  func receipt(for entry: Entry, after previous: Receipt? = nil) throws -> Receipt {
    let twin = try previous.flatMap { try leaveSameDebts($0.entry, entry) ? $0 : nil }
    var receipt = Receipt(
      entry: entry, standing: try twin?.standing ?? standing(after: entry), budget: try context.limits.note(for: entry))
    let roster = try context.roster
    receipt.goal = try entry.links.compactMap { roster.goal($0.target) }.first.map(context.goals.standing)
    receipt.unnamedEnd = try unnamedEnd(of: entry)
    if let group = entry.group, entry.people.contains(Group.kitty(of: group)) {
      receipt.kitty = try context.books.kitty(of: group).filter { $0.minor != 0 }
    }
    if let twin {
      receipt.elsewhere = twin.elsewhere
    } else if receipt.standing.isEmpty || (entry.group != nil && entry.kind != .transfer) {
      receipt.elsewhere = try standing(after: entry, everywhere: true).filter { !receipt.standing.contains($0) }
    }
    guard entry.isMove else { return receipt }
    // Without a balance to start from, what an account holds is not known.
    let accounts = entry.links.compactMap { roster.account($0.target) }
    receipt.accounts = try accounts.filter { try context.books.hasStatedBalance($0) }.map(
      context.accounts.standing)
    return receipt
  }

  /// One repayment may be spread over hundreds of groups, and each part is followed by all that is between the two.
  private func leaveSameDebts(_ one: Entry, _ other: Entry) throws -> Bool {
    let open = try context.books.openGroup()
    return one.people == other.people
      && [one, other].allSatisfy { $0.kind == .transfer && $0.group != nil && $0.group != open }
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

  private func standing(after entry: Entry, everywhere: Bool = false) throws -> [Owing] {
    let user = try context.user
    let people = entry.people
    guard people != [user], !entry.isMove else { return [] }
    let parties = entry.kind == .transfer ? people : [user]
    // After an expense in a group, "even" is said only of that group.
    let isWide = everywhere && (entry.kind == .transfer || entry.group == nil)
    let pools = try everywhere ? context.books.plans(in: isWide ? nil : entry.group) : pools(around: entry)
    return pools.map { $0.narrowed(to: Array(parties)) }.owings(\.debts).filter {
      entry.group != nil || people.isSuperset(of: [$0.from, $0.to])
    }
  }

  /// After a transfer, all that is between the two counts, unless it was made in the open group.
  private func pools(around entry: Entry) throws -> [PoolPlan] {
    guard entry.kind == .transfer else {
      return try context.books.plans(in: entry.group, currency: entry.amount.currency)
    }
    return try context.books.plans(in: entry.group == context.books.openGroup() ? entry.group : nil)
  }
}

extension Entry {
  /// Both are transfers of one amount but for an odd cent, with the same person at one end.
  fileprivate func isLike(_ other: Entry) -> Bool {
    kind == .transfer && other.kind == .transfer && !isMove && amount.currency == other.amount.currency
      && abs(amount.minor - other.amount.minor) <= 1 && group == other.group
      && day == other.day && charged == nil && (self == other || (giver == other.giver) != (receiver == other.receiver))
  }
}
