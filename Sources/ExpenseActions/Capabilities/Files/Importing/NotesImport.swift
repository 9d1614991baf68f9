import ExpenseFormats
import ExpenseModel
import ExpenseStore
import IntentParser

/// Brings in a diary: each line is a phrase, said on the day of its heading.
///
/// A line that needs an answer waits, as one in the inbox does.
struct NotesImport {
  private static let noon = 12 * 3600
  private static let secondsPerDay = 86_400

  let turn: Turn
  let intent: FileIntent

  func bringIn(_ notes: [DatedNote], record: inout ImportRecord, summary: inout ImportSummary) throws {
    let fates = try RowFates(turn, isOwn: true)
    for (position, note) in notes.enumerated() {
      defer { turn.surroundings.report(row: position + 1, of: notes.count) }
      let (id, isKnown) = try fates.look(up: note.id)
      if isKnown {
        summary.known += 1
      } else if let entries = try self.record(note, as: id) {
        for entry in entries { record.include(entry) }
        summary.added += entries.count
        summary.include(note.day)
      } else if note.text.contains(where: \.isNumber) {
        try hold(note, as: id, position: position)
        summary.waiting.append(note.place)
      } else {
        summary.remarks.append(.leftOut(note.place))
      }
    }
  }

  /// Nil unless the line is plainly one entry or more, with nothing to ask.
  private func record(_ note: DatedNote, as id: Identifier) throws -> [Entry]? {
    guard let request = try request(for: note), case .record(let spoken) = request.intent else { return nil }
    let speech = request.speech
    guard speech.mood == nil, speech.strays.isEmpty, speech.rival == nil, !spoken.endsInSharing,
      spoken.entries.allSatisfy(\.isWhole)
    else { return nil }
    let then = try turn.saying(speech)
    do {
      return try turn.allOrNothing { try store(spoken, in: then, as: id) }
    } catch is Prompt, is Refusal, is ArithmeticFault {
      return nil
    }
  }

  private func request(for note: DatedNote) throws -> Request? {
    do {
      let interpretation = try Listener(parser: turn.parser).understand(note.text, in: turn.books)
      return Request(interpretation, line: note.text, day: note.day)
    } catch is PhraseParser.Rejection {
      return nil
    }
  }

  private func store(_ spoken: RecordIntent, in then: Turn, as id: Identifier) throws -> [Entry] {
    var stored: [Entry] = []
    for (index, var details) in spoken.entries.enumerated() {
      details.group = details.group ?? intent.group
      // The group that is open today says nothing of an old line.
      details.isPersonal = details.isPersonal || details.group == nil
      if details.spokenCurrencies.isEmpty { details.currency = intent.currency }
      details.account = details.account ?? intent.account
      for var entry in try Draft(turn: then, details: details, index: index).entries() {
        entry.id = stored.last.map { RowFates.next(after: $0.id, "and") } ?? id
        stored += try then.perform(.takeLine(entry)).entries
      }
    }
    return stored
  }

  private func hold(_ note: DatedNote, as id: Identifier, position: Int) throws {
    let seconds = note.day.number * Self.secondsPerDay + Self.noon
    let line = InboxLine(
      id: id, text: String(note.text.prefix(PhraseParser.byteLimit + 1)),
      noted: Moment(milliseconds: seconds * 1000, secondsEastOfUTC: 0), position: position, mayBeBooked: false)
    try turn.perform(.holdLine(line))
  }
}

extension EntryDetails {
  fileprivate var isWhole: Bool {
    certainty == .sure && amount != nil && (wording.description != nil || (kind != nil && kind != .expense))
  }
}
