/// A question about who owes whom, or a wish to clear it.
package struct BalanceIntent: CommandIntent, Sendable, Equatable {
  package enum Action: String, CaseIterable, Sendable {
    case show, settle, forgive, explain, summary
    /// What to hand to someone: their statement, what it cost each, and a request to pay.
    case statement, costs, request
    /// What a group's kitty holds, and handing that back.
    case kitty, release
  }

  package var action: Action
  package var people: [SpokenPerson]
  /// Who the phrase says has paid.
  package var payers: [SpokenPerson]
  /// It says which way the money went, as "settle up" does not.
  package var isRepayment: Bool
  package var group: SpokenGroup?
  package var amount: SpokenAmount?
  /// "half of what he owes".
  package var portion: Sharing.Portion.Size?
  /// The kitty is to go back in equal parts.
  package var isEven = false
  /// Those whom "everyone" leaves out.
  package var excluded: [SpokenPerson] = []
  package var currency: SpokenCurrency?
  package var date: SpokenDate?
  /// What is said to have the balance, as in "my dining balance".
  package var holder: String?
  package var looseEnds: LooseEnds

  static let slots: Set<Slot> = LooseEnds.slots.union([
    .who, .payer, .group, .amount, .currency, .date, .name, .kind, .portion, .shared, .excluded,
  ])
  static let inquiries: [Action] = [.show, .explain, .summary, .statement, .costs, .request, .kitty]

  /// The payment of all that is owed, as a repayment with no amount tells of it.
  package init(settling repayment: EntryDetails) {
    self.init(.settle, in: repayment.group)
    people = repayment.receivers
    payers = repayment.payers
    isRepayment = true
    excluded = repayment.sharing.excluded
    date = repayment.date
  }

  package init(_ action: Action, in group: SpokenGroup?) {
    self.action = action
    self.group = group
    people = []
    payers = []
    isRepayment = false
    looseEnds = LooseEnds()
  }

  init(_ action: Action, _ segment: Segment) {
    let captures = segment.captures
    self.action = action
    people = captures.people(.who)
    payers = captures.people(.payer)
    isRepayment = captures.has(.kind)
    group = captures.group()
    amount = captures.amount(.amount)
    portion = captures[.portion].map { Sharing.Portion($0).size }
    isEven = captures.has(.shared)
    excluded = captures.people(.excluded)
    currency = captures.currency
    date = captures.date()
    holder = captures.text(.name)
    looseEnds = LooseEnds(segment)
    if let words = segment.wording.description { looseEnds.remarks.insert(words, at: 0) }
  }
}
