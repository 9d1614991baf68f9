import ExpenseStore

package enum TalkOutcome: Sendable {
  case help(subject: String?)
  case reversed(Reversal, isRedo: Bool)
  case cancelled, repeated, hello, thanks, goodbye
  /// The greeting for empty books.
  case welcome
}
