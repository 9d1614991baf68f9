import ExpenseModel
import ExpenseStore
import IntentParser

/// Confirms an entry that was probably said twice, or with too many digits.
struct LikelySlips {
  private static let secondsForRepeat = 120
  private static let timesTheUsual = 50

  let context: TurnContext
  /// The entries spoken before this phrase, whose own entries may well be alike.
  let earlier: [LocalState.Mention]

  func confirm(_ entry: Entry, index: Int) throws {
    for mention in earlier where abs(context.books.now.seconds - mention.seconds) <= Self.secondsForRepeat {
      guard let other = try context.books.entry(mention.number, of: entry.amount), entry.repeats(other) else {
        continue
      }
      // Where everyone pays in again, one yes does for all.
      if entry.kind == .transfer, context.answers.isConfirmed(.isSeparateEntry(0)) { break }
      try context.confirm(.isSeparateEntry(index), asking: .duplicate(other), index: index)
    }
    guard entry.kind == .expense,
      let usual = try context.books.usualPrice(of: entry.description, in: entry.amount.currency),
      entry.amount.minor >= usual.minor * Self.timesTheUsual
    else { return }
    try context.confirm(.isUnusualAmount(index), asking: .unusual(entry, usual: usual), index: index)
  }
}

extension Entry {
  fileprivate func repeats(_ other: Entry) -> Bool {
    other.amount == amount && other.kind == kind && other.day == day && other.group == group && other.links == links
      && other.description.folded == description.folded
      && Set(other.paid.people) == Set(paid.people) && Set(other.owed.people) == Set(owed.people)
  }
}
