import IntentParser

/// How one phrase builds on the question before it, as "log that" and "and last month?" do.
extension Intent {
  /// Whether a later phrase may build on this one.
  var isTopic: Bool {
    switch self {
    case .tip(let intent): intent.action != .record
    case .report(let intent): intent.action != .page
    case .balance(let intent): intent.action == .show || intent.action == .explain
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
    case (.report(var intent), _):
      if intent.isContinued, case .report(let earlier)? = topic {
        var inherited = earlier.scope
        if intent.action == .earned || earlier.action == .earned { (inherited.topic, inherited.kind) = (nil, nil) }
        intent.scope = inherited.narrowed(by: intent.scope)
      }
      intent.isContinued = false
      return .report(intent)
    case (.followUp(let later), let topic?): return topic.varied(by: later)
    case (.followUp, nil): return nil
    case (_, .tip(var earlier)):
      earlier.answer(with: self)
      return .tip(earlier)
    // Any other line of a topic is the answer to a question that it led to.
    default: return topic ?? self
    }
  }

  private func varied(by followUp: FollowUpIntent) -> Intent? {
    let (later, scope) = (followUp.report, followUp.report.scope)
    switch self {
    case .report(var report):
      report.scope = report.scope.narrowed(by: scope)
      if followUp.goesBack { report.scope.stepsBack += 1 }
      if later.wantsAll, scope.period == nil { report.scope.period = nil }
      if later.unit != nil || later.grouping != nil {
        (report.unit, report.grouping) = (later.unit, later.grouping)
        if report.action != .average { report.action = .breakdown }
      }
      if report.action == .earned, scope.kind == .expense { report.action = .spending }
      (report.count, report.wantsAll) = (later.count ?? report.count, later.wantsAll || report.wantsAll)
      return scope.amount == nil ? .report(report) : nil
    case .balance(var balance):
      guard scope.period == nil, scope.topic == nil, scope.amount == nil else { return nil }
      if !scope.people.isEmpty { (balance.people, balance.payers) = (scope.people, []) }
      (balance.group, balance.currency) = (scope.group ?? balance.group, scope.currency ?? balance.currency)
      return .balance(balance)
    case .rate(var rate):
      guard scope.amount != nil || scope.currency != nil, scope.topic == nil else { return nil }
      if let amount = scope.amount {
        rate.base = .init(
          amount: amount, currencies: amount.currencies.isEmpty ? rate.base.currencies : amount.currencies)
      }
      if let currency = scope.currency { rate.quote = .init(currencies: [currency]) }
      return .rate(rate)
    case .limit(var limit):
      guard scope.period == nil, scope.amount == nil else { return nil }
      if let topic = scope.topic { (limit.name, limit.details.wording.description) = (topic, topic) }
      limit.details.group = scope.group ?? limit.details.group
      return .limit(limit)
    default: return nil
    }
  }
}
