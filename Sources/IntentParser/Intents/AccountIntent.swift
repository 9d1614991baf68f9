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
    package let amount: SpokenAmount?
    /// Nil where the words leave it to the kind of account: a card's balance is what is owed on it.
    package let isDebt: Bool?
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
  package init(statusOf name: String) {
    action = .status
    holdings = [Holding(account: SpokenAccount(name: name), amount: nil, isDebt: nil)]
  }

  init(_ action: Action, _ segment: Segment) {
    let captures = segment.captures
    self.action = action
    holdings = captures.all(.holding).map(\.parts).compactMap { parts in
      let isDebt = parts.choice(.operation).map { (operation: Operation) in operation == .minus }
      return parts.account().map { Holding(account: $0, amount: parts.amount(.amount), isDebt: isDebt) }
    }
    isOfCards = captures.choice(.option) == Option.cards
    title = captures.text(.title)
    group = captures.group()
    date = captures.date()
    leftover = segment.wording.description
  }
}
