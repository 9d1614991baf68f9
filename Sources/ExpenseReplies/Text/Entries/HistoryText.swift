import ExpenseActions
import ExpenseModel
import ExpenseStore
import Grammars

/// The versions of one entry, oldest first.
struct HistoryText {
  let voice: Voice

  func passage(_ revisions: [Revision]) -> Passage {
    var table = Table(.left, .left, .shrinking)
    var previous: Revision?
    for revision in revisions {
      let stamp = Line(Digits.stamp(of: revision, separator: " "), .dim)
      let entry = Line(voice.describe(revision.entry)) + Line(details(revision.entry), .dim)
      table.add(stamp, Line(step(to: revision, from: previous)), entry)
      previous = revision
    }
    let said = Say.historyOf(number: revisions[0].entry.number, count: revisions.count)
    return Passage(said: said, shown: [Line(said)] + table.lines(on: voice.screen))
  }

  private func step(to revision: Revision, from previous: Revision?) -> String {
    if revision.isDeleted { return Say.historyDeleted }
    guard let previous else { return Say.historyMade }
    return previous.isDeleted ? Say.historyRestored : Say.historyChanged
  }

  private func details(_ entry: Entry) -> String {
    var details = [entry.category, entry.note].compactMap { $0 }
    if entry.owed.count > 1 { details += voice.shares(entry.owed, of: entry) }
    let text = details.joined(separator: ", ")
    return text.isEmpty ? "" : " (\(text))"
  }
}
