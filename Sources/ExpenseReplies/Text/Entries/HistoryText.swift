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
      table.add(stamp, Line(attributed(step(to: revision, from: previous), to: revision.person)), entry)
      previous = revision
    }
    let opening = Say.historyOf(number: revisions[0].entry.number, count: revisions.count)
    let steps = zip(revisions, [nil] + revisions).filter { $0.0.person != nil }.map {
      attributed(step(to: $0, from: $1), to: $0.person)
    }
    let present = revisions.suffix(1).filter { !$0.isDeleted && $0.entry.owed.count > 1 }.map {
      voice.describe($0.entry) + details($0.entry)
    }
    let sentences = (steps.isEmpty ? [] : [voice.list(steps.uniqued)]) + present
    let said = ([opening] + sentences.map { $0.sentenceCased + "." }).joined(separator: " ")
    return Passage(said: said, shown: [Line(opening)] + table.lines(on: voice.screen))
  }

  private func attributed(_ step: String, to person: Identifier?) -> String {
    person.map { Say.historyBy(step: step, person: voice.name($0)) } ?? step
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
