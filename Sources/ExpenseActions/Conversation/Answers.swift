import ExpenseFormats
import ExpenseModel
import IntentParser

/// What the user has settled about a request, beyond what they added to its words.
struct Answers: Equatable {
  /// Nil for one that has not been asked.
  var decisions: [Decision: Bool] = [:]
  var people: [SpokenPerson: Identifier] = [:]
  /// The number of the entry that was picked.
  var entry: Int?
  /// The limit or schedule that was picked.
  var record: Identifier?
  /// By the position of the entry in the phrase.
  var currencies: [Int: Currency] = [:]
  /// By the words that could be read two ways.
  var days: [String: Day] = [:]
  /// Which of a file's people the user is; empty for none of them.
  var nameInFile: String?
  /// The reading of a table that the user has taken, and how many they have declined.
  var layout = LayoutAnswer()
  var readingsDeclined = 0
  /// The rows that are not the entries that they were offered as. Nil until the user has answered.
  var unmatchedRows: Set<Identifier>?
  /// Rates that were asked for on the way, which are stored with the request.
  var rates: [RateIntent] = []

  func isConfirmed(_ decision: Decision) -> Bool { decisions[decision] == true }

  mutating func confirm(_ decision: Decision) { decisions[decision] = true }
}

/// Something that is settled by a yes or a no. Numbers are positions among the entries of one phrase.
enum Decision: Hashable {
  case addPerson(String)
  case addMember(Identifier)
  case keepOutsideGroup(Int)
  case useStaleGroup
  case alwaysUseGroup
  /// The bill is for a month that had other members, and is split by their days in it.
  case isLateBill(Int)
  /// The payment is someone's part of a scheduled bill, and no new cost.
  case isTowardBill
  case useStaleEntry
  case isCorrection
  case isNewDescription
  case editsSeveral
  case lowersGoal
  /// The new person of this name is someone whom the user pays for.
  case isDependant(String)
  case paysForeignDebt(Int)
  case isUpcoming(Day)
  case isExpense(Int)
  /// It is an entry of its own, though it looks like another or like a scheduled bill.
  case isSeparateEntry(Int)
  case areSeparateCosts
  case saidWhoseCost(Int)
  case isUnusualAmount(Int)
  /// These words, which have two values, mean the larger.
  case meansLarger(String)
  case addsToEarlierTip
  case isLimit
  case replaceSchedule
  case installTimer
  case replaceFile
  /// The backups of other books that a folder holds are to be restored.
  case restoresFound
  case joinsUnderOtherName
  case isMonthFirst
  case deletesVanished
  /// A line of a rewritten file in the inbox is not yet in the books.
  case isNewLine
}
