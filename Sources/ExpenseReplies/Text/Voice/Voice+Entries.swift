import ExpenseModel
import Grammars

extension Voice {
  /// What an entry is, with no full stop: "groceries €42.00 in Flat yesterday, paid by Ben".
  func describe(_ entry: Entry) -> String {
    guard subject?.id == entry.id else { return about(entry).describe(entry) }
    var clauses = [placing(entry, called: title(of: entry))]
    if let charged = entry.charged, charged.currency != context.homeCurrency {
      clauses.append(Say.chargedAs(amount: plain(charged)))
    }
    if let parties = parties(entry) { clauses.append(parties) }
    return clauses.joined(separator: ", ")
  }

  /// An entry's title, then its group, and its day unless that is today.
  func placing(_ entry: Entry, called title: String) -> String {
    var words = [title]
    if let group = entry.group { words.append(inGroup(group)) }
    if entry.day != today { words.append(when(entry.day)) }
    return words.joined(separator: " ")
  }

  /// Who paid and who shares, where that is not simply the user or the whole group.
  func parties(_ entry: Entry) -> String? {
    guard entry.kind != .transfer else { return nil }
    let clauses = [payers(of: entry), sharers(of: entry)].compactMap { $0 }
    return clauses.isEmpty ? nil : clauses.joined(separator: ", ")
  }

  /// "Anna €21.00", for each share.
  func shares(_ shares: [Share], of entry: Entry) -> [String] {
    shares.map { name($0.person) + " " + money(Money($0.minor, entry.amount.currency)) }
  }

  /// Whether the entry is older than every rate that could convert it.
  func hasEarlyRate(_ entry: Entry) -> Bool { about(entry).homeValue(of: entry.amount)?.isEarly == true }

  private func title(of entry: Entry) -> String {
    let amount = money(entry.amount)
    let thing = entry.description.isEmpty ? nil : excerpt(entry.description)
    switch (entry.kind, thing) {
    case (.expense, _): return (thing ?? Say.untitledExpense) + " " + amount
    case (.income, let source?): return Say.incomeOf(amount: amount, source: source)
    case (.income, nil): return Say.untitledIncome + " " + amount
    case (.refund, let thing?): return Say.refundFor(amount: amount, thing: thing)
    case (.refund, nil): return Say.refundOf(amount: amount)
    case (.transfer, _):
      let transfer = Say.transferred(from: names(entry.paid.people), to: names(entry.owed.people), amount: amount)
      return thing.map { "\(transfer) (\($0))" } ?? transfer
    }
  }

  private func payers(of entry: Entry) -> String? {
    guard entry.paid.people != [user] else { return nil }
    let payers = entry.paid.count > 1 ? list(shares(entry.paid, of: entry)) : names(entry.paid.people)
    return entry.kind == .expense ? Say.paidBy(people: payers) : Say.receivedBy(people: payers)
  }

  private func sharers(of entry: Entry) -> String? {
    let sharers = entry.owed.people
    guard let first = sharers.first else { return nil }
    guard sharers.count > 1 else { return sharers == entry.paid.people ? nil : Say.forPerson(person: name(first)) }
    if let group = entry.group, Set(roster.members(of: group)) == Set(sharers) { return nil }
    guard sharers.contains(user), entry.paid.people == [user] else { return Say.splitBetween(people: names(sharers)) }
    return Say.splitWith(people: names(sharers.filter { $0 != user }))
  }
}
