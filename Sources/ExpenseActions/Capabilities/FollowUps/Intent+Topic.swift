import IntentParser

/// How one phrase builds on the question before it, as "log that" and "and last month?" do.
extension Intent {
  /// Whether a later phrase may build on this one.
  var isTopic: Bool {
    switch self {
    case .tip(let intent): intent.action != .record
    case .report(let intent): intent.action != .page
    case .balance(let intent): [.show, .explain, .statement, .costs, .summary, .request].contains(intent.action)
    case .rate(let intent): intent.action == .convert
    case .limit(let intent): intent.action == .status
    default: false
    }
  }

  var refersBack: Bool {
    switch self {
    case .tip(let intent): intent.action != .calculate
    case .report(let intent): intent.isContinued
    case .followUp: true
    default: false
    }
  }

  /// The whole question that this phrase makes of the one before; nil if the two do not go together.
  func continuing(_ topic: Intent?) -> Intent? {
    switch (self, topic) {
    case (.tip(let intent), .tip(let earlier)): return .tip(earlier.continued(by: intent))
    case (.report(let intent), _): return .report(intent.inheriting(from: topic))
    case (.followUp(let later), _): return topic?.varied(by: later)
    case (_, .tip(var earlier)):
      earlier.take(answer: self)
      return .tip(earlier)
    // Any other line of a topic is the answer to a question that it led to.
    default: return topic ?? self
    }
  }

  private func varied(by followUp: FollowUpIntent) -> Intent? {
    let scope = followUp.report.scope
    return switch self {
    case .report(let report): report.varied(by: followUp).map(Intent.report)
    case .balance(let balance): balance.varied(by: scope).map(Intent.balance)
    case .rate(let rate): rate.varied(by: scope).map(Intent.rate)
    case .limit(let limit): limit.varied(by: scope).map(Intent.limit)
    default: nil
    }
  }
}

extension ReportIntent {
  fileprivate func inheriting(from topic: Intent?) -> ReportIntent {
    var whole = self
    whole.isContinued = false
    guard isContinued, case .report(let earlier)? = topic else { return whole }
    var inherited = earlier.scope
    // What was bought says nothing of income.
    if action == .earned || earlier.action == .earned {
      inherited.topic = nil
      inherited.kind = nil
    }
    whole.scope = inherited.narrowed(by: scope)
    return whole
  }

  fileprivate func varied(by followUp: FollowUpIntent) -> ReportIntent? {
    let later = followUp.report
    guard later.scope.amount == nil else { return nil }
    var report = self
    report.scope = scope.narrowed(by: later.scope)
    if followUp.goesBack { report.scope.stepsBack += 1 }
    if later.wantsAll, later.scope.period == nil { report.scope.period = nil }
    if later.unit != nil || later.grouping != nil {
      report.unit = later.unit
      report.grouping = later.grouping
      if action != .average { report.action = .breakdown }
    }
    if report.action == .earned, later.scope.kind == .expense { report.action = .spending }
    report.count = later.count ?? count
    report.wantsAll = later.wantsAll || wantsAll
    return report
  }
}

extension BalanceIntent {
  fileprivate func varied(by scope: SpokenScope) -> BalanceIntent? {
    guard scope.period == nil, scope.topic == nil, scope.amount == nil, !scope.siftsEntries else { return nil }
    var balance = self
    balance.looseEnds = scope.looseEnds
    if !scope.people.isEmpty {
      balance.people = scope.people
      balance.payers = []
    }
    balance.group = scope.group ?? group
    balance.currency = scope.currency ?? currency
    return balance
  }
}

extension RateIntent {
  fileprivate func varied(by scope: SpokenScope) -> RateIntent? {
    guard scope.amount != nil || scope.currency != nil, scope.topic == nil else { return nil }
    var rate = self
    if let amount = scope.amount {
      rate.base = Side(amount: amount, currencies: amount.currencies.isEmpty ? base.currencies : amount.currencies)
    }
    if let currency = scope.currency { rate.quote = Side(currencies: [currency]) }
    return rate
  }
}

extension LimitIntent {
  fileprivate func varied(by scope: SpokenScope) -> LimitIntent? {
    guard scope.amount == nil, !scope.siftsEntries else { return nil }
    var limit = self
    limit.period = scope.period
    limit.looseEnds = scope.looseEnds
    if let topic = scope.topic {
      limit.name = topic
      limit.details.wording.description = topic
    }
    limit.details.group = scope.group ?? details.group
    return limit
  }
}
