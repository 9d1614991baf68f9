/// A question about who owes whom, or a wish to clear it.
package struct BalanceIntent: CommandIntent, Sendable, Equatable {
  package enum Action: String, CaseIterable, Sendable {
    case show, settle, forgive, explain, summary
  }

  package var action: Action
  package var people: [SpokenPerson]
  /// Who the phrase says has paid.
  package var payers: [SpokenPerson]
  /// It says which way the money went, as "settle up" does not.
  package var isRepayment: Bool
  package var group: SpokenGroup?
  package var amount: SpokenAmount?
  package var currency: SpokenCurrency?
  package var date: SpokenDate?
  /// What is said to have the balance, as in "my dining balance".
  package var holder: String?
  package var looseEnds: LooseEnds

  static let slots: Set<Slot> = LooseEnds.slots.union([.who, .payer, .group, .amount, .currency, .date, .name, .kind])
  static let inquiries: [Action] = [.show, .explain, .summary]

  /// The payment of all that is owed, as a repayment with no amount tells of it.
  package init(settling repayment: EntryDetails) {
    action = .settle
    people = repayment.receivers
    payers = repayment.payers
    isRepayment = true
    group = repayment.group
    date = repayment.date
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
    currency = captures.currency
    date = captures.date()
    holder = captures.text(.name)
    looseEnds = LooseEnds(segment)
    if let words = segment.wording.description { looseEnds.remarks.insert(words, at: 0) }
  }
}
