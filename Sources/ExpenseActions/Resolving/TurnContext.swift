import ExpenseModel
import ExpenseStore
import IntentParser

/// What spoken words are resolved against: the books, to be read only, the day, and the answers given so far.
class TurnContext {
  let books: BooksReader
  let surroundings: Surroundings
  let parser: PhraseParser
  let speech: Speech
  let answers: Answers

  init(books: BooksReader, surroundings: Surroundings, parser: PhraseParser, speech: Speech, answers: Answers) {
    self.books = books
    self.surroundings = surroundings
    self.parser = parser
    self.speech = speech
    self.answers = answers
  }

  final var today: Day { speech.day }
  final var roster: Roster { get throws { try books.roster() } }
  final var user: Identifier { get throws { try roster.user } }

  final var amounts: AmountResolver { AmountResolver(context: self) }
  final var currencies: CurrencyResolver { CurrencyResolver(context: self) }
  final var days: DayResolver { DayResolver(context: self) }
  final var periods: PeriodResolver { PeriodResolver(context: self) }
  final var names: NameResolver { NameResolver(context: self) }
  final var categories: CategoryResolver { CategoryResolver(context: self) }
  final var entries: EntryResolver { EntryResolver(context: self) }
  final var debts: DebtResolver { DebtResolver(context: self) }
  final var debtValues: DebtValueResolver { DebtValueResolver(context: self) }
  final var limits: LimitResolver { LimitResolver(context: self) }
  final var accounts: AccountResolver { AccountResolver(context: self) }
  final var goals: GoalResolver { GoalResolver(context: self) }
  final var bills: BillResolver { BillResolver(context: self) }

  /// Asks unless the user has already said yes. A no drops the request, unless one of `others` takes it.
  final func confirm(
    _ decision: Decision, asking question: @autoclosure () -> Question, index: Int = 0, or others: [Prompt.Option] = []
  ) throws {
    guard !answers.isConfirmed(decision) else { return }
    throw Prompt(question(), index: index, options: [Prompt.Option(.yes, deciding: decision, true)] + others)
  }

  /// The user's yes or no, which is asked for if it has not been given.
  final func decide(_ decision: Decision, asking question: @autoclosure () -> Question, index: Int = 0) throws -> Bool {
    guard let isSo = answers.decisions[decision] else { throw Prompt(question(), index: index, deciding: decision) }
    return isSo
  }
}
