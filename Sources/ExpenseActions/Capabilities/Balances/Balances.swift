import ExpenseModel
import ExpenseStore
import IntentParser

/// Who owes whom and why, and settling up.
struct Balances: Capability {
  let turn: Turn

  static func access(for intent: BalanceIntent) -> Access {
    switch intent.action {
    case .show, .explain, .summary: .reads
    case .settle, .forgive: .changes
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
    let spoken = try (intent.payers + intent.people).filter { !$0.isCollective }.map(Reimbursement(turn: turn).debtor)
    let others = try spoken.map { try turn.names.person($0) }.uniqued.filter { $0 != user }
    // What Work owes is in no group, whichever is open.
    let isClaim = try others.contains { try turn.roster.person($0)?.role == .repayer }
    let group = try isClaim ? nil : turn.names.groupInView(intent.group)
    let people = others.count == 1 ? [user] + others : others
    let owings = try turn.debts.owings(in: group).filter {
      people.isEmpty || (people.contains($0.from) && people.contains($0.to))
    }
    let plain = Balance(person: others.first, group: group, owings: owings)
    switch intent.action {
    case .show:
      var shown = try valued(plain, in: intent.currency)
      shown.other = others.dropFirst().first
      return [.balance(.balance(shown))]
    case .summary:
      guard let group else { throw try whichGroup(intent) }
      return [.balance(.summary(try turn.debts.summary(of: group)))]
    case .explain:
      return [.balance(.explanation(plain, try trails(behind: plain, among: people)))]
    case .settle, .forgive:
      if people.isEmpty, intent.payers.isEmpty { return [.balance(.balance(plain))] }
      if let condition = intent.looseEnds.condition { throw Refusal.unplaced(condition) }
      guard people.count == 2 else { throw withWhom(intent) }
      let settling = Settling(turn: turn, intent: intent, one: people[0], other: people[1], group: group)
      return try ReadBack(context: turn).recorded(settling.record(clearing: owings))
    }
  }

  private func valued(_ plain: Balance, in spoken: SpokenCurrency?) throws -> Balance {
    guard let target = try turn.currencies.named(spoken) else {
      return try turn.debtValues.balance(with: plain.person, in: plain.group, of: plain.owings)
    }
    let converted = try turn.debtValues.converting(plain.owings, in: plain.group, to: target)
    return Balance(person: plain.person, group: plain.group, owings: converted)
  }

  /// For two people, what is between them; otherwise each of the user's own debts.
  private func trails(behind balance: Balance, among people: [Identifier]) throws -> [Trail] {
    let user = try turn.user
    let own = balance.owings.filter { $0.from == user || $0.to == user }
    let pairs = people.count == 2 ? [people] : own.map { [$0.from, $0.to] }.uniqued
    return try turn.books.plans(in: balance.group).flatMap { pool in
      try pairs.compactMap { pool.owing(between: $0[0], and: $0[1]) }.map { owing in
        try turn.debts.trail(of: pool, debtor: owing.from, creditor: owing.to)
      }
    }
  }

  private func whichGroup(_ intent: BalanceIntent) throws -> Prompt {
    let options = turn.names.options(for: try turn.roster.groups) { group in
      var chosen = intent
      chosen.group = group
      return .balance(chosen)
    }
    return Prompt(.group, options: options)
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

extension PoolPlan {
  /// What is between two people here, whichever way it runs.
  func owing(between one: Identifier, and other: Identifier) -> Owing? {
    let minor = debts.owed(by: one, to: other)
    guard minor != 0 else { return nil }
    let amount = Money(abs(minor), currency)
    return minor > 0 ? Owing(from: one, to: other, amount: amount) : Owing(from: other, to: one, amount: amount)
  }
}
