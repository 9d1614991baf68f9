import ExpenseModel
import Grammars

extension Voice {
  /// What an entry is, with no full stop: "groceries €42.00 in Flat yesterday, paid by Ben".
  func describe(_ entry: Entry) -> String {
    guard subject?.id == entry.id else { return about(entry).describe(entry) }
    let account = entry.isMove ? nil : account(of: entry)
    var clauses = [placing(entry, called: [title(of: entry), account].compactMap { $0 }.joined(separator: " "))]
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

  /// "on Visa" or "into checking"; nil if the entry is on no account that these books know.
  func account(of entry: Entry) -> String? {
    guard let link = entry.links.first else { return nil }
    guard let account = roster.account(link.target) else { return route(of: [link]).nilIfEmpty }
    if account.sort == .cash { return Say.inCash }
    if account.sort == .card { return Say.onCard(name: account.name) }
    return (entry.change(through: link).minor < 0 ? Say.fromAccount : Say.intoAccount)(account.name)
  }

  /// "from checking to savings", as far as that is known.
  func route(of links: [Link]) -> String {
    let ends = links.compactMap { link -> String? in
      guard let name = roster.name(at: link) else { return nil }
      return switch link.role {
      case .on: Say.fromAccount(name: name)
      case .into: Say.toAccount(name: name)
      case .towardGoal: Say.towardGoal(name: name)
      case .outOfGoal: Say.outOfGoal(name: name)
      }
    }
    return ends.joined(separator: " ")
  }

  /// "€15.00 wine", for each part of a receipt.
  func parts(of entry: Entry) -> [String] {
    entry.parts.map { part in
      let name = part.label.isEmpty ? part.category ?? Say.partRest : excerpt(part.label)
      return Say.partIs(amount: plain(Money(part.minor, entry.amount.currency)), name: name)
    }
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
    case (.transfer, _) where entry.isMove:
      let moved =
        entry.paid.people == [user]
        ? Say.movedMoney(amount: amount) : Say.personMoved(person: names(entry.paid.people), amount: amount)
      let purpose = entry.schedule == nil ? thing.map { "(\($0))" } : nil
      return [moved, route(of: entry.links).nilIfEmpty, purpose].compactMap { $0 }.joined(separator: " ")
    case (.transfer, _) where roster.isKitty(entry.owed[0].person):
      return Say.putInKitty(person: names(entry.paid.people), amount: amount)
    case (.transfer, _):
      let transfer = Say.transferred(from: names(entry.paid.people), to: names(entry.owed.people), amount: amount)
      return thing.map { "\(transfer) (\($0))" } ?? transfer
    }
  }

  private func payers(of entry: Entry) -> String? {
    guard entry.paid.people != [user] else { return nil }
    if entry.paid.count == 1, roster.isKitty(entry.paid[0].person) {
      return entry.kind == .expense ? Say.fromKitty : Say.intoKitty
    }
    let payers = entry.paid.count > 1 ? list(shares(entry.paid, of: entry)) : names(entry.paid.people)
    return entry.kind == .expense ? Say.paidBy(people: payers) : Say.receivedBy(people: payers)
  }

  private func sharers(of entry: Entry) -> String? {
    let sharers = entry.owed.people
    guard let first = sharers.first else { return nil }
    guard sharers.count > 1 else { return sharers == entry.paid.people ? nil : Say.forPerson(person: name(first)) }
    if let group = entry.group, roster.areMembers(sharers, allOf: group, on: entry.day) { return nil }
    guard sharers.contains(user), entry.paid.people == [user] else { return Say.splitBetween(people: names(sharers)) }
    return Say.splitWith(people: names(sharers.filter { $0 != user }))
  }
}
