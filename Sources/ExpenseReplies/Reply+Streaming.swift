import ExpenseActions
import ExpenseModel
import Grammars

/// Replies in pieces, so that a list of any length takes the same memory. The last piece ends the line.
extension Reply {
  package func writeText(on screen: Screen, to emit: (String) throws -> Void) throws {
    let voice = Voice(context: context, screen: screen)
    func text(_ lines: [Line]) -> String { lines.reduce(into: "") { $0 += $1.render(on: screen) + "\n" } }
    var waiting: [Line] = []
    for passage in passages(on: screen) {
      guard let list = passage.longList else {
        waiting += passage.lines(on: screen)
        continue
      }
      var lastDay: Day?
      var hasEarlyRate = false
      try list.forEachPage { page in
        try emit(text(waiting + EntryTable(voice: voice).lines(page, after: lastDay)))
        waiting = []
        lastDay = page.last?.day
        hasEarlyRate = hasEarlyRate || page.contains(where: voice.hasEarlyRate)
      }
      if hasEarlyRate { waiting.append(Line(Say.earliestRate, .dim)) }
    }
    try emit(waiting.isEmpty && longList == nil ? "\n" : text(waiting))
  }

  package func writeJSON(to emit: (String) throws -> Void) throws {
    let frame = json + "\n"
    // No escaped text can imitate a field's name with its quotes.
    guard let longList, let gap = frame.firstRange(of: "\"entries\":[")?.upperBound else { return try emit(frame) }
    let terms = JSONTerms(roster: context.roster)
    var opening = String(frame[..<gap])
    var comma = ""
    try longList.forEachPage { page in
      let entries = page.map { terms.entry($0).text }.joined(separator: ",")
      try emit(opening + comma + entries)
      opening = ""
      comma = ","
    }
    try emit(opening + frame[gap...])
  }

  /// An export to standard output. A terminal gets it without control characters.
  package func exported(toTerminal: Bool) -> String? {
    for case .file(.exported(let summary)) in outcomes {
      return toTerminal ? summary.text?.lines.map(\.text.printable).joined(separator: "\n") : summary.text
    }
    return nil
  }

  /// Why the books stopped a list part of the way through.
  package func explanation(of error: any Error) -> String {
    RefusalText(voice: Voice(context: context, screen: Screen())).sentence(Refusal(error))
  }

  private var longList: LongList? {
    for case .report(.longList(_, let list)) in outcomes { return list }
    return nil
  }
}
