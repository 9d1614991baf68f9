import ExpenseModel
import ExpenseStore
import IntentParser

/// Who owes whom and why, and settling up.
struct Balances: Capability {
  let turn: Turn

  static func access(for intent: BalanceIntent) -> Access {
    switch intent.action {
    case .show, .explain, .summary, .statement, .costs, .request, .kitty: .reads
    case .settle, .forgive, .release: .changes
    }
  }

  func run(_ intent: BalanceIntent) throws -> Step {
    guard Self.access(for: intent) == .reads else { return .done(try outcomes(of: intent)) }
    if let holder = intent.holder { return .handOver(try limitQuestion(about: holder, intent)) }
    if let account = intent.looseEnds.account, intent.people.allSatisfy({ $0 == .me }) {
      return .handOver(.account(AccountIntent(statusOf: account, on: intent.date)))
    }
    try intent.looseEnds.requireAnswerable()
    return .done(try outcomes(of: intent) + intent.looseEnds.outcomes(besides: unapplied(in: intent)))
  }

  /// "the dining balance" is what is left of a limit. Any other thing that has a balance is an account.
  private func limitQuestion(about holder: String, _ intent: BalanceIntent) throws -> Intent {
    let hasLimit = try !turn.limits.named(holder, among: turn.limits.all()).isEmpty
    guard try hasLimit || turn.categories.named(holder) != nil || !turn.parser.categories(namedBy: holder).isEmpty
    else { return .account(AccountIntent(statusOf: holder, on: intent.date)) }
    var question = LimitIntent(.status, details: EntryDetails())
    question.name = holder
    question.details.group = intent.group
    question.looseEnds = intent.looseEnds
    return .limit(question)
  }

  /// A balance is always today's, and of every entry.
  private func unapplied(in intent: BalanceIntent) -> [String] {
    let otherDay = intent.date.flatMap { $0.offset == 0 && $0.unit == .day ? nil : $0.text }
    return turn.speech.strays.map(\.text) + [otherDay].compactMap { $0 }
  }

  private func outcomes(of intent: BalanceIntent) throws -> [Outcome] {
    let user = try turn.user
    let spoken = (intent.payers + intent.people).filter { !$0.isCollective && $0 != .kitty }
    let inMind =
      Self.access(for: intent) == .reads && turn.speech.focus.people.count == 1 ? turn.speech.focus.people : []
    let isAntecedent = spoken.contains { $0 != .me && $0 != .pronoun(.other) }
    let named = try spoken.filter { !isAntecedent || $0 != .pronoun(.other) }.map {
      try turn.names.person(Reimbursement(turn: turn).debtor($0), others: inMind)
    }.uniqued
    let others = named.filter { $0 != user }
    let people = others.count == 1 ? [user] + others : others
    let group = try group(of: intent, about: others)
    let target = try turn.currencies.named(intent.currency)
    switch intent.action {
    case .show: return [.balance(.balance(try balance(in: group, among: people, convertedTo: target)))]
    case .explain:
      let balance = try balance(in: group, among: people, convertedTo: target)
      return [.balance(.explanation(balance, try trails(behind: balance, among: people, convertedTo: target)))]
    case .summary, .costs:
      let summary = try turn.debts.summary(of: group ?? groupMeant(by: intent).id, in: target)
      return [.balance(intent.action == .costs ? .costs(summary) : .summary(summary))]
    case .statement:
      let whose =
        try named.isEmpty && intent.people.contains(where: \.isCollective) ? group.map(turn.roster.allMembers) : nil
      return try (whose ?? (named.isEmpty ? [user] : named)).map {
        .balance(.statement(try turn.debts.statement(of: $0, in: group, convertedTo: target)))
      }
    case .request: return [.balance(try requests(to: others, for: intent.amount, in: group, convertedTo: target))]
    case .kitty: return [.balance(try kitty(meantBy: intent).standing())]
    case .release:
      return try ReadBack(context: turn).recorded(kitty(meantBy: intent).handBack(on: turn.days.ofEntry(intent.date)))
    case .settle, .forgive: return try settle(intent, among: people, in: group)
    }
  }

  /// What Work owes is in no group, and nor is a debt with someone who was never in the open one.
  private func group(of intent: BalanceIntent, about others: [Identifier]) throws -> Identifier? {
    let roster = try turn.roster
    guard !others.contains(where: { roster.person($0)?.role == .repayer }),
      let group = try turn.names.groupInView(intent.group)
    else { return nil }
    return intent.group != nil || others.allSatisfy(roster.allMembers(of: group).contains) ? group : nil
  }

  /// Of three or more people, it holds every debt among them.
  private func balance(in group: Identifier?, among people: [Identifier], convertedTo target: Currency?) throws
    -> Balance
  {
    guard people.count > 2 else { return try turn.debts.balance(in: group, between: people, convertedTo: target) }
    let owings = try turn.debts.balance(in: group, convertedTo: target).owings
    return Balance(
      person: people[0], group: group, owings: owings.filter { people.contains($0.from) && people.contains($0.to) })
  }

  private func settle(_ intent: BalanceIntent, among people: [Identifier], in group: Identifier?) throws -> [Outcome] {
    if people.isEmpty, intent.payers.isEmpty { return [.balance(.balance(try turn.debts.balance(in: group)))] }
    if let condition = intent.looseEnds.condition { throw Refusal.unplaced(condition) }
    let before = try turn.roster
    let settling = Settling(turn: turn, intent: intent, group: group)
    guard let pairs = try settling.pairs(among: people) else { throw withWhom(intent) }
    return try ReadBack(context: turn).recorded(settling.record(between: pairs), since: before)
  }

  private func requests(
    to people: [Identifier], for spoken: SpokenAmount?, in group: Identifier?, convertedTo target: Currency?
  ) throws -> BalanceOutcome {
    let roster = try turn.roster
    let balance = try turn.debts.balance(in: group, convertedTo: target)
    let debtors = people + balance.couples.filter { people.contains($0[1]) }.map { $0[0] }
    let asked = balance.owings.filter { people.isEmpty || debtors.contains($0.from) }.filter { owing in
      owing.from != roster.user && !roster.isKitty(owing.from)
        && (group != nil || !people.isEmpty || owing.to == roster.user)
    }
    guard !asked.isEmpty else { throw Refusal.group(.nothingToRequest(people.first)) }
    let requests = try asked.map { [$0.from, $0.to] }.uniqued.map { pair in
      var amounts = asked.filter { [$0.from, $0.to] == pair }.map(\.amount)
      if let spoken {
        let part = try turn.amounts.money(spoken, in: turn.currencies.named(spoken.currencies) ?? amounts[0].currency)
          .positive()
        guard amounts.contains(where: { $0.currency == part.currency && $0.minor >= part.minor }) else {
          throw Refusal.owesOtherWay(asked)
        }
        amounts = [part]
      }
      return PaymentRequest(from: pair[0], to: pair[1], amounts: amounts, payTo: roster.payTo(pair[1]))
    }
    return .requests(requests, group: group)
  }

  /// For two people, what is between them; otherwise each of the user's own debts.
  private func trails(behind balance: Balance, among people: [Identifier], convertedTo target: Currency?) throws
    -> [Trail]
  {
    let user = try turn.user
    let own = balance.owings.filter { $0.from == user || $0.to == user }
    let pairs = people.count == 2 ? [people] : own.map { [$0.from, $0.to] }.uniqued
    return try turn.books.plans(in: balance.group, convertedTo: target).flatMap { pool in
      try pairs.compactMap { pool.owing(between: $0[0], and: $0[1]) }.map { owing in
        try turn.debts.trail(of: pool, debtor: owing.from, creditor: owing.to)
      }
    }
  }

  private func kitty(meantBy intent: BalanceIntent) throws -> Kitty {
    Kitty(turn: turn, group: try groupMeant(by: intent) { try turn.books.hasKitty($0.id) }.id, isEven: intent.isEven)
  }

  private func groupMeant(by intent: BalanceIntent, preferring fits: (Group) throws -> Bool = { _ in true }) throws
    -> Group
  {
    try turn.names.group(intent.group, preferring: fits) { group in
      var chosen = intent
      chosen.group = group
      return .balance(chosen)
    }
  }

  private func withWhom(_ intent: BalanceIntent) -> Prompt {
    Prompt(.counterpart).accepting { request, reading, _ in
      guard let details = reading.intent.details.first else { return false }
      var answered = intent
      answered.people = details.named + details.sharing.companions
      request.intent = .balance(answered)
      return !answered.people.isEmpty
    }
  }
}
