/// How strongly a clause shows that money was spent.
enum Evidence: String, CaseIterable {
  case strong, weak
  /// No verb, but the amount stands where a price does.
  case priced
}

/// Everything that a phrase says about one entry. A new entry, an answer and a correction all use it.
package struct EntryDetails: Sendable, Equatable {
  /// Where clauses disagree, the later case wins.
  package enum Kind: String, CaseIterable, Sendable {
    case expense, debt, income, transfer, repayment, loan, refund
  }

  package enum Each: String, CaseIterable, Sendable {
    /// "20 a head".
    case person
    /// "at 12 each".
    case item
    /// "at 12": the price of each if there is a count, and else the whole amount.
    case price
    case either
  }

  package enum Certainty: Sendable {
    case sure, doubtful, none
  }

  /// What each of some people put in; with no amount, the rest.
  package struct Payment: Sendable, Equatable {
    package var people: [SpokenPerson]
    package var amount: SpokenAmount?
  }

  package var kind: Kind?
  package var amount: SpokenAmount?
  package var adjustments: [Adjustment] = []
  package var each: Each?
  package var count: Numeral?
  /// A currency that was named apart from the amount.
  package var currency: SpokenCurrency?
  package var charged: SpokenAmount?
  package var payers: [SpokenPerson] = []
  package var payments: [Payment] = []
  package var receivers: [SpokenPerson] = []
  package var sharing = Sharing()
  /// People named with no role.
  package var named: [SpokenPerson] = []
  /// "not Anna".
  package var retracted: [SpokenPerson] = []
  package var group: SpokenGroup?
  /// A group's name that may be only a word of the description.
  package var mentionedGroup: SpokenGroup?
  package var isPersonal = false
  package var date: SpokenDate?
  package var minuteOfDay: Int?
  package var wording = Wording()
  package var category: String?
  /// The name of the limit that it comes out of.
  package var envelope: String?
  package var tags: [String] = []
  /// The user's rating of the place.
  package var stars: Numeral?
  package var hasVerb = false
  /// How sure it is that this is about money at all.
  package var certainty = Certainty.sure

  static let slots = Sharing.slots.union([
    .kind, .continued, .amount, .alternative, .adjustment, .each, .count, .currency, .charged, .payer, .payment,
    .receiver, .named,
    .retracted, .group,
    .mention, .personal, .date, .time, .note, .envelope, .tag, .category, .evidence, .everything, .stars,
  ])

  package init() {}

  init(_ segment: Segment) {
    let captures = segment.captures
    let kinds: [Kind] = captures.choices(.kind)
    kind = Kind.allCases.last(where: kinds.contains)
    (amount, charged, currency) = (captures.amount(.amount), captures.amount(.charged), captures.currency)
    adjustments = captures.all(.adjustment).map(Adjustment.init)
    (each, count) = (captures.choice(.each), captures.all(.count).first.map { Numeral($0.parts) })
    (payers, receivers) = (captures.people(.payer), captures.people(.receiver))
    payments = captures.all(.payment).map { Payment(people: $0.parts.people(.who), amount: $0.parts.amount(.amount)) }
    sharing = Sharing(captures)
    (named, retracted) = (captures.people(.named), captures.people(.retracted))
    (group, mentionedGroup, isPersonal) = (captures.group(), captures.group(.mention), captures.has(.personal))
    (date, minuteOfDay) = (captures.date(), captures.minuteOfDay)
    wording = segment.wording
    wording.note = captures.text(.note) ?? wording.note
    (category, envelope) = (captures.text(.category), captures.text(.envelope))
    (tags, stars) = (captures.all(.tag).map { $0.text.lowercased() }, captures.numeral(.stars))
    let evidence: [Evidence] = captures.choices(.evidence)
    hasVerb = evidence.contains { $0 != .priced }
    certainty = judge(evidence, isPriced: captures[.amount]?.parts.looksLikePrice ?? false)
  }

  /// A verb of spending or a split is enough. Without one, the phrase must be a terse note or give two signs.
  private func judge(_ evidence: [Evidence], isPriced: Bool) -> Certainty {
    if each == .price, count == nil, !evidence.contains(.strong), amount?.looksLikeTime == true { return .doubtful }
    if evidence.contains(.strong) || kind != nil || sharing.isSplit || !payments.isEmpty { return .sure }
    let isExpense = wording.category != nil
    let signs = [
      isExpense, isPriced, wording.isStatement ? hasVerb : !evidence.isEmpty,
      (sharing.isSpoken && sharing.beneficiaries != [.me]) || group != nil, !adjustments.isEmpty,
    ].count { $0 }
    let isTerse = !wording.isStatement && wording.wordCount <= (isExpense || isPriced ? 7 : 4)
    guard amount != nil else { return (isTerse && signs >= 1) || (isExpense && signs >= 2) ? .sure : .none }
    if isTerse, !wording.isScattered || signs >= 1 { return .sure }
    if signs >= 3 || (signs == 2 && (!wording.isStatement || hasVerb || sharing.isSpoken || group != nil)) {
      return .sure
    }
    return signs >= 1 ? .doubtful : .none
  }

  /// Takes in what a later answer says, which replaces what it contradicts.
  package mutating func merge(_ later: EntryDetails) {
    if let new = later.amount {
      let old = amount?.currencies ?? []
      amount = new
      if new.currencies.isEmpty { amount?.currencies = old } else { currency = nil }
      (each, count) = (later.each, later.count ?? count)
    }
    if let new = later.currency {
      currency = new
      if later.amount == nil { amount?.currencies = [] }
    }
    // "She paid 74" leaves the payer who was named.
    if !later.payers.isEmpty || !later.payments.isEmpty, later.payers != [.pronoun(.other)] || payers.isEmpty {
      (payers, payments) = (later.payers, later.payments)
    }
    if !later.receivers.isEmpty { receivers = later.receivers }
    if later.group != nil || later.isPersonal {
      (group, isPersonal, mentionedGroup) = (later.group, later.isPersonal, nil)
    }
    if wording.description == nil { wording = later.wording }
    kind = later.kind ?? kind
    adjustments += later.adjustments
    sharing.merge(later.sharing)
    (date, minuteOfDay) = (later.date ?? date, later.minuteOfDay ?? minuteOfDay)
    (charged, category) = (later.charged ?? charged, later.category ?? category)
    (envelope, stars) = (later.envelope ?? envelope, later.stars ?? stars)
    tags += later.tags
  }
}

extension SpokenAmount {
  /// After "at", 7.30 or 14.20 is as likely a time as a price; 3.50 and 4.99 are not.
  fileprivate var looksLikeTime: Bool {
    guard currencies.isEmpty, case .number(let number) = sum, number.decimals == 2 else { return false }
    return (100..<2400).contains(number.digits) && number.digits % 5 == 0 && number.digits % 100 < 50
  }
}

extension [Capture] {
  /// Whether an amount has a currency or cents, as few other numbers do.
  fileprivate var looksLikePrice: Bool {
    contains { part in
      part.slot == .currency || part.slot == .subunits || part.parts.looksLikePrice
        || (part.slot == .number && Numeral(part.parts).decimals == 2)
    }
  }
}
