/// What an account holds, as a statement or a question, or a change to the account itself.
package struct AccountIntent: CommandIntent, Sendable, Equatable {
  package enum Action: String, CaseIterable, Sendable {
    case set, status, rename, close, reopen
  }

  enum Option: String, CaseIterable {
    case cards
  }

  /// An account that is named, with any balance that is said of it.
  package struct Holding: Sendable, Equatable {
    package let account: SpokenAccount
    /// The words that say what sort it is, as in "a credit card called Avant".
    package var sort: String?
    package var amount: SpokenAmount?
    /// Nil where the words leave it to the kind of account: a card's balance is what is owed on it.
    package var isDebt: Bool?
  }

  package var action: Action
  package var holdings: [Holding] = []
  /// The question is about every card.
  package var isOfCards = false
  /// A new name.
  package var title: String?
  package var group: SpokenGroup?
  package var date: SpokenDate?
  /// Words that the command has no place for.
  package var leftover: String?

  static let slots: Set<Slot> = [.holding, .title, .group, .date, .option]
  static let inquiries: [Action] = [.status]

  /// A question about one account.
  package init(statusOf name: String, on date: SpokenDate? = nil) {
    self.date = date
    action = .status
    holdings = [Holding(account: SpokenAccount(name: name))]
  }

  init(_ action: Action, _ segment: Segment) {
    let captures = segment.captures
    self.action = action
    for parts in captures.all(.holding).map(\.parts) {
      if let account = parts.account() { holdings.append(Holding(account: account, sort: parts.text(.name))) }
      // "and we owe 300 on it" is of the account before it.
      guard !holdings.isEmpty, let amount = parts.amount(.amount) else { continue }
      holdings[holdings.count - 1].amount = amount
      holdings[holdings.count - 1].isDebt = parts.choice(.operation).map { (sign: Operation) in sign == .minus }
    }
    isOfCards = captures.choice(.option) == Option.cards
    title = captures.text(.title)
    group = captures.group()
    date = captures.date()
    leftover = segment.wording.description
  }
}
