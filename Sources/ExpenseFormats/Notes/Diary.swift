import ExpenseModel

/// A line of a diary, which is a phrase like any other.
package struct DatedNote: Sendable {
  package let place: FilePlace
  package let day: Day
  package let text: String
  /// Made from the day, the text and how many like it came before.
  package let id: Identifier
}

/// A text file of notes under date headings, or with a date at the start of each line.
enum Diary {
  private static let sampledLines = 40
  /// A day of the month that is so much smaller than the one before is in the next month.
  private static let longestStepBack = 15

  /// A table has a date and an amount in cells of their own, which a diary does not.
  static func recognises(_ text: [UInt8]) -> Bool {
    var lines = TextLines(text[...])
    var dated = 0
    var notes = 0
    while let line = try? lines.next(), line.number <= sampledLines {
      let note = DiaryLine(line.bytes)
      let cells = line.bytes.split { ",;\t|".utf8.contains($0) }.map { $0.filter { $0 != .quote }[...].trimmed }
      let hasDateCell = cells.contains { WrittenDay($0) != nil }
      if hasDateCell, cells.count > 2 || cells.contains(where: { WrittenDay($0) == nil && Figure($0) != nil }) {
        return false
      }
      if note.date != nil { dated += 1 }
      if dated > 0, note.rest.contains(where: \.isDigit), note.rest.contains(where: \.isLetter) { notes += 1 }
    }
    return notes > 0
  }

  static func read(_ text: [UInt8], hints: ImportedFile.Hints) throws(FormatFault) -> ImportedFile {
    var dated: [(line: TextLines.Line, note: DiaryLine)] = []
    var evidence = DateEvidence()
    var lines = TextLines(text[...])
    while let line = try lines.next() {
      let note = DiaryLine(line.bytes)
      if let date = note.date { evidence.add(date, row: dated.count) }
      if !line.bytes.trimmed.isEmpty { dated.append((line, note)) }
    }
    let order = try evidence.order(hints: hints) { (dated[$0].line.bytes.trimmed.text, dated[$0].line.place) }
    var file = ImportedFile(.notes)
    var identities = RowIdentities()
    var year: Int?
    var day: Day?
    for (line, note) in dated {
      if note.date != nil {
        day = note.day(order, year: year, after: day, today: hints.today)
        guard day != nil else { throw FormatFault(.badDate(line.bytes.excerpt), at: line.place) }
      }
      if let number = note.dayOfMonth, let previous = day {
        let month = previous.startOfMonth.adding(months: previous.day - number > longestStepBack ? 1 : 0)
        day = Day(year: month.year, month: month.month, day: number)
      }
      year = note.year ?? (note.date != nil && (year != nil || note.hasYear) ? day?.year : year)
      guard !note.rest.isEmpty else { continue }
      let phrase = note.rest.text.tidied
      if let day, !BalanceLine.isTotal(Words(phrase)) {
        file.notes.append(
          DatedNote(place: line.place, day: day, text: phrase, id: identities.next(for: phrase, on: day)))
      } else {
        file.remarks.append(.leftOut(line.place))
      }
    }
    return file
  }
}
