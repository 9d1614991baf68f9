import ExpenseModel
import ExpenseStore
import Grammars
import IntentParser

extension Draft {
  /// Money handed from one person to another.
  func transfers() throws -> [Entry] {
    let user = try turn.user
    // In "the plumber came and I gave him 95", he is the plumber.
    if details.everyoneNamed.filter({ $0 != .me && !$0.isCollective }) == [.pronoun(.other)],
      details.receivers == [.pronoun(.other)],
      details.kind == .transfer, details.wording.category?.isEmpty == false
    {
      return [try recast(as: .expense).cost()]
    }
    let payers = try people(details.payers)
    let receivers = try people(details.receivers)
    guard (payers + receivers).contains(where: { $0 != user }), payers.count <= 1, receivers.count <= 1 else {
      throw Prompt(.counterpart, index: index)
    }
    let from = payers.first ?? user
    let to = receivers.first ?? user
    // In "window cleaner 21, Ben paid him", he is the cleaner.
    if from == to, details.receivers == [.pronoun(.other)], details.wording.isPurpose {
      return [try recast(as: .expense).cost()]
    }
    // Pocket money is spent once it is given.
    if let child = try turn.roster.person(to), child.role == .dependant {
      var gift = recast(as: .expense)
      gift.details.wording.description = Say.thingForPerson(
        thing: details.wording.description ?? Say.pocketMoney, person: child.name)
      return [try gift.cost()]
    }
    guard from != to else { throw Refusal.samePerson }
    if details.sharing.treat != nil { return [try recast(as: to == user ? .income : .expense).cost()] }
    guard try isOnlyBetween(from, and: to) else { throw turn.speech.notUnderstood }

    var entry = try transfer(from: from, to: to)
    if let kitty = entry.group.map(Group.kitty), entry.people.contains(kitty) {
      return try Repayment(context: turn, payment: entry).routed()
    }
    if let charged = entry.charged {
      // "20 dollars, charged as 18 euros" pays off a debt in euros.
      entry = entry.transferring(charged, handedOver: entry.amount)
    } else if details.kind != .loan {
      if let converted = try OneCurrency(turn: turn, target: entry.amount.currency).entries(paying: entry) {
        return converted
      }
      entry = try Repayment(context: turn, payment: entry).payingForeignDebt(index: index)
    }
    if details.kind == .transfer, details.wording.isPurpose { try requireDebt(coveredBy: entry) }
    return try details.kind == .loan ? [entry] : Repayment(context: turn, payment: entry).routed()
  }

  private func isOnlyBetween(_ from: Identifier, and to: Identifier) throws -> Bool {
    let sharing = details.sharing
    let isShared = sharing.isSplit || !sharing.portions.isEmpty || !(sharing.companions + sharing.sharers).isEmpty
    guard !isShared, details.each == nil else { return false }
    // "for him and Chloe" adds nothing where the two pay as one.
    let partners = try groupInPlay().map(turn.roster.partners) ?? [:]
    let ends = [from, to].map { partners[$0] ?? $0 }
    return try people(details.named + sharing.beneficiaries).allSatisfy { ends.contains(partners[$0] ?? $0) }
  }

  private func transfer(from: Identifier, to: Identifier) throws -> Entry {
    var group = try groupInPlay()
    if try !admit([from, to], to: group) { group = nil }
    try confirmIfStale(group)
    let day = try turn.days.ofEntry(details.date, index: index)
    let currency = try currency(ofPaymentBy: from, to: to, in: group, on: day)
    var draft = self
    // "four eighty" may be 480 where hundreds are owed, and so may a recogniser's "480".
    if case .number(let number)? = details.amount?.sum, number.form == .pair || !turn.speech.heardLines.isEmpty {
      let owed = try turn.books.plans(in: group, currency: currency).reduce(0) { $0 + $1.owed(by: from, to: to) }
      if try owed >= Money(units: Ratio(number.digits), currency).minor { draft.details.wording.isCostly = true }
    }
    let amount = try draft.total(in: currency, sharedBy: 1).money
    let purpose = details.wording.isPurpose ? details.wording.description : nil
    var entry = Entry(
      id: turn.books.newID(), transferOf: Owing(from: from, to: to, amount: amount), day: day,
      description: purpose ?? "", group: group)
    try annotate(&entry)
    return entry
  }

  /// A bare "72" is asked about where just 72 is owed in another currency, and not in the usual one.
  private func currency(ofPaymentBy from: Identifier, to: Identifier, in group: Identifier?, on day: Day) throws
    -> Currency
  {
    let usual = try currency(in: group, on: day)
    guard details.spokenCurrencies.isEmpty, details.kind != .loan, case .number(let number)? = details.amount?.sum
    else { return usual }
    let owed = try turn.debts.owings(in: group).filter { $0.from == from && $0.to == to }.map(\.amount)
    let matching = try owed.filter { try $0.units == number.ratio }
    guard let debt = matching.first, !matching.contains(where: { $0.currency == usual }) else { return usual }
    return try turn.currencies.choose(among: [debt.currency, usual], index: index)
  }

  /// "paid Anna 20 for the pizza" is a repayment only if that much is owed.
  private func requireDebt(coveredBy entry: Entry) throws {
    let pools = try turn.books.plans(in: entry.group, currency: entry.amount.currency)
    guard pools.reduce(0, { $0 + $1.owed(by: entry.giver, to: entry.receiver) }) < entry.amount.minor else { return }
    let isIncoming = try entry.receiver == turn.user
    let ownKind: EntryDetails.Kind = isIncoming ? .income : .expense
    let asOwn = recast(as: ownKind).details
    let options = [
      Prompt.Option(.kind(ownKind), entry: index) { $0 = asOwn },
      Prompt.Option(.kind(.loan), entry: index) { $0.kind = .loan },
      Prompt.Option(.kind(.repayment), entry: index) { $0.kind = .repayment },
    ]
    throw Prompt(.costOrLoan(isIncoming: isIncoming), index: index, options: options)
  }

  /// The same money as the giver's own cost, or as the user's income.
  private func recast(as kind: EntryDetails.Kind) -> Draft {
    var draft = self
    draft.details.kind = kind
    draft.details.receivers = []
    if kind == .income { draft.details.payers = [] }
    return draft
  }
}
