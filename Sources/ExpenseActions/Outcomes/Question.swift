import ExpenseModel

/// What must be known before a request can be carried out.
package indirect enum Question: Sendable {
  case amount(Entry.Kind)
  case whichAmount([String])
  case whichValue([Money])
  /// The same, where a recogniser writes the two alike.
  case whichHeardValue([Money])
  case howMany
  /// Several people paid an amount: each of them, or between them.
  case isEach(Money)
  case isTowardBill(Entry, of: Identifier)
  case isForAll(Identifier)
  case description
  case currency([Currency])
  case payer
  case sharers(count: Int?)
  /// In a group, it may also be everyone's.
  case whoseCost(Identifier, isInGroup: Bool)
  case includesUser([Identifier], isInGroup: Bool)
  case daysCovered
  /// The bill names a month in which the group had these members, who are not today's.
  case isLateBill(ClosedRange<Day>, members: [Identifier])
  case dayOfMove
  case counterpart
  case whoIs([Identifier])
  case addPerson(String)
  /// The same, of someone who may be a child.
  case addPersonOrDependant(String)
  case addMember(Identifier, to: Identifier)
  case group
  case groupName
  case inGroup(Identifier)
  case staleGroup(Identifier)
  case date
  case whichDay([Day])
  case upcoming(Day)
  case costOrLoan(isIncoming: Bool)
  case whichReading([[Entry]])
  case coversAll
  /// The first of several prices is the sum of the others.
  case isOneBill(Money)
  case isExpense(Entry)
  case duplicate(Entry)
  case unusual(Entry, usual: Money)
  case whichEntry([Entry], more: Int)
  case staleEntry(Entry)
  case sweep(Sweep)
  case lowersGoal(Goal, to: Money)
  case newOrCorrection(Entry)
  case rename(Entry, to: String)
  /// A line could finish the unfinished phrase, or be a new entry.
  case answerOrNew(String, unfinished: String)
  case tipSize
  case bill
  case rate(from: Currency, to: Currency)
  /// Money on an account that is kept in another currency.
  case accountRate(Money, Account)
  case paysForeignDebt(Money)
  case sync(SyncQuestion)
  case file(FileQuestion)
  case budget(BudgetQuestion)
  case inbox(InboxQuestion)
  case whichKey([Key])

  /// The name that scripts see.
  package enum Slot: String, Sendable {
    case amount, description, currency, payer, people, person, date, group, entry, confirm, kind, reading, tip, rate,
      limit, schedule, time, path, order, key, column
  }

  package var slot: Slot {
    switch self {
    case .amount, .whichAmount, .whichValue, .whichHeardValue, .howMany, .isEach, .bill: .amount
    case .description: .description
    case .currency: .currency
    case .payer: .payer
    case .sharers, .whoseCost, .includesUser, .coversAll, .isLateBill, .isForAll: .people
    case .isTowardBill: .kind
    case .counterpart, .whoIs: .person
    case .addMember, .group, .groupName, .inGroup: .group
    case .date, .whichDay, .daysCovered, .dayOfMove: .date
    case .rename, .isOneBill, .sweep, .lowersGoal, .addPersonOrDependant: .confirm
    case .whichEntry, .newOrCorrection, .answerOrNew: .entry
    case .costOrLoan: .kind
    case .whichReading: .reading
    case .tipSize: .tip
    case .rate, .accountRate: .rate
    case .sync(let question): question.slot
    case .file(let question): question.slot
    case .budget(let question): question.slot
    case .inbox(let question): question.slot
    case .whichKey: .key
    case .addPerson, .staleGroup, .upcoming, .isExpense, .duplicate, .unusual, .staleEntry, .paysForeignDebt: .confirm
    }
  }
}
