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
      var (day, isEarly): (Day?, Bool) = (nil, false)
      try list.forEachPage { page in
        try emit(text(waiting + voice.table(page, after: day)))
        (waiting, day, isEarly) = ([], page.last?.day, isEarly || voice.hasEarlyRate(page))
      }
      if isEarly { waiting.append(Line(Say.earliestRate, .dim)) }
    }
    try emit(waiting.isEmpty && longList == nil ? "\n" : text(waiting))
  }

  package func writeJSON(to emit: (String) throws -> Void) throws {
    let frame = json + "\n"
    // No escaped text can imitate a field's name with its quotes.
    guard let longList, let gap = frame.firstRange(of: "\"entries\":[")?.upperBound else { return try emit(frame) }
    let voice = Voice(context: context, screen: Screen())
    var (opening, comma) = (String(frame[..<gap]), "")
    try longList.forEachPage { page in
      try emit(opening + comma + page.map { voice.json($0).text }.joined(separator: ","))
      (opening, comma) = ("", ",")
    }
    try emit(opening + frame[gap...])
  }

  /// Why the books stopped a list part of the way through.
  package func explanation(of error: any Error) -> String {
    Voice(context: context, screen: Screen()).sentence(Refusal(error))
  }

  private var longList: LongList? {
    for case .report(.longList(_, let list)) in outcomes { return list }
    return nil
  }
}
