/// How strongly a clause shows that money was spent.
enum Evidence: String, CaseIterable {
  case strong, weak
  /// No verb, but the amount stands where a price does.
  case priced
  /// "was 2.80", which may as well correct an entry as make one.
  case stated
  /// "came in", which is said of a bill as well as of pay.
  case arrival
  /// "he'll pay me back".
  case promise
  /// "Ben again", "also Ben".
  case again
  /// "Ben's share of".
  case share
}

/// Everything that a phrase says about one entry. A new entry, an answer and a correction all use it.
package struct EntryDetails: Sendable, Equatable {
  /// Where clauses disagree, the later case wins.
  package enum Kind: String, CaseIterable, Sendable {
    case expense, debt, income, transfer, repayment, loan, refund
    /// Between one's own accounts, or toward a goal.
    case move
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
  /// The account that paid, or that money was moved out of.
  package var account: SpokenAccount?
  /// The account that money went into.
  package var destination: SpokenAccount?
  package var goal: String?
  /// The money comes out of the goal, instead of going toward it.
  package var drawsOnGoal = false
  package var parts: [SpokenPart] = []
  /// Who will pay it back or has done so, such as Work.
  package var repayer: String?
  /// It is the payer's wage, and so no money to share.
  package var isPay = false
  /// "paid his share": it is the payer's part of a bill that someone else paid.
  package var isShare = false
  /// The one person who is named has the part that they had in the entry before.
  package var namesAgain = false
  /// "Ben's share of the rent is 300", which may be of a bill that is in the books.
  package var statesShare = false
  package var tags: [String] = []
  /// The user's rating of the place.
  package var stars: Numeral?
  package var hasVerb = false
  /// It says only what the thing was, as "the espresso was 2.80" does.
  package var isStated = false
  /// The judge's verdict: do it, confirm it first, or decline.
  package var certainty = Certainty.sure

  private static let earnings = "earnings"

  static let slots = Sharing.slots.union([
    .kind, .continued, .amount, .alternative, .adjustment, .each, .count, .currency, .charged, .payer, .payment,
    .receiver, .named, .retracted, .group, .mention, .personal, .date, .time, .note, .envelope, .tag, .category,
    .evidence, .everything, .stars, .account, .into, .own, .goal, .operation, .part, .repayer, .earner, .item,
  ])

  package init() {}

  init(_ segment: Segment) {
    let captures = segment.captures
    var kinds: [Kind] = captures.choices(.kind)
    let evidence: [Evidence] = captures.choices(.evidence)
    // What arrived and was then paid, or is a thing that is bought, was a bill.
    let isBought = captures.has(.payer) || ![nil, "", Self.earnings].contains(segment.wording.category)
    if evidence.contains(.arrival), isBought, let income = kinds.firstIndex(of: .income) { kinds.remove(at: income) }
    // A salary that was "paid into checking" did not come from another account.
    if kinds.contains(.income) || kinds.contains(.refund) { kinds.removeAll { $0 == .move } }
    kind = Kind.allCases.last(where: kinds.contains)
    amount = captures.amount(.amount)
    charged = captures.amount(.charged)
    currency = captures.currency
    adjustments = captures.all(.adjustment).map(Adjustment.init)
    each = captures.choice(.each)
    count = captures.all(.count).first.map { Numeral($0.parts) }
    payers = captures.people(.payer) + captures.people(.earner)
    isPay = captures.has(.earner)
    receivers = captures.people(.receiver)
    payments = captures.all(.payment).map { Payment(people: $0.parts.people(.who), amount: $0.parts.amount(.amount)) }
    sharing = Sharing(captures)
    named = captures.people(.named)
    retracted = captures.people(.retracted)
    group = captures.group()
    mentionedGroup = captures.group(.mention)
    isPersonal = captures.has(.personal)
    date = captures.date()
    minuteOfDay = captures.minuteOfDay
    wording = segment.wording
    wording.note = captures.text(.note) ?? wording.note
    category = captures.text(.category)
    envelope = captures.text(.envelope)
    account = captures.account()
    destination = captures.account(.into)
    goal = captures.text(.goal)
    drawsOnGoal = captures.choice(.operation) == Operation.minus
    parts = captures.spokenParts
    repayer = captures.text(.repayer)
    isShare = captures.has(.item)
    tags = captures.all(.tag).map { $0.text.lowercased() }
    stars = captures.numeral(.stars)
    hasVerb = evidence.contains(.strong) || evidence.contains(.weak)
    isStated = evidence == [.stated]
    statesShare = evidence.contains(.share)
    namesAgain = evidence.contains(.again)
    certainty = segment.certainty
    let mayBeTime = each == .price && count == nil && !evidence.contains(.strong) && amount?.looksLikeTime == true
    giveNamesTheirPronounsRole(promisesRepayment: evidence.contains(.promise))
    if isPlainlyMove { kind = .move }
    if mayBeTime, certainty == .sure { certainty = .doubtful }
  }

  package var namesAccount: Bool { account != nil || destination != nil }

  /// An amount went into an account, from nobody else and for nothing that is bought.
  private var isPlainlyMove: Bool {
    guard destination != nil, amount != nil, receivers.isEmpty, kind == nil || kind == .transfer else { return false }
    return kind == nil
      ? wording.category?.isEmpty != false && (hasVerb || wording.description == nil) : payers.allSatisfy { $0 == .me }
  }

  /// Takes in what a later answer says, which replaces what it contradicts.
  package mutating func merge(_ later: EntryDetails) {
    if let new = later.amount {
      let old = amount?.currencies ?? []
      amount = new
      if new.currencies.isEmpty { amount?.currencies = old } else { currency = nil }
      each = later.each
      count = later.count ?? count
    }
    if let new = later.currency {
      currency = new
      if later.amount == nil { amount?.currencies = [] }
    }
    // "She paid 74" leaves the payer who was named.
    if !later.payers.isEmpty || !later.payments.isEmpty, later.payers != [.pronoun(.other)] || payers.isEmpty {
      payers = later.payers
      payments = later.payments
    }
    if !later.receivers.isEmpty { receivers = later.receivers }
    if later.group != nil || later.isPersonal {
      group = later.group
      isPersonal = later.isPersonal
      mentionedGroup = nil
    }
    if wording.description == nil { wording = later.wording }
    kind = later.kind ?? kind
    adjustments += later.adjustments
    sharing.merge(later.sharing)
    date = later.date ?? date
    minuteOfDay = later.minuteOfDay ?? minuteOfDay
    charged = later.charged ?? charged
    category = later.category ?? category
    envelope = later.envelope ?? envelope
    stars = later.stars ?? stars
    account = later.account ?? account
    destination = later.destination ?? destination
    repayer = later.repayer ?? repayer
    if !later.parts.isEmpty { parts = later.parts }
    tags += later.tags
  }
}

extension SpokenAmount {
  /// After "at", 7.30 or 14.20 is as likely a time as a price; 3.50 and 4.99 are not.
  var looksLikeTime: Bool {
    guard currencies.isEmpty, case .number(let number) = sum, number.decimals == 2 else { return false }
    let (hour, minute) = number.digits.quotientAndRemainder(dividingBy: 100)
    return (1..<24).contains(hour) && minute < 50 && minute.isMultiple(of: 5)
  }
}
