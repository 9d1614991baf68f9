/// One row of a grammar file that is neither blank nor a comment.
struct Row {
  /// With its indent.
  let text: Substring
  /// Where its first word stands.
  let place: Place
}

/// A line as it is written: a row, the rows that it goes on in, and the examples above it.
struct WrittenLine {
  private static let exampleMark = "# > "

  private(set) var rows: [Row]
  let examples: [String]

  var text: Substring { rows[0].text }
  var place: Place { rows[0].place }
  var isHeading: Bool { place.column == 1 }

  static func all(in file: GrammarFile) -> [WrittenLine] {
    let text = file.text.unicodeScalars.first == "\u{feff}" ? String(file.text.unicodeScalars.dropFirst()) : file.text
    var lines: [WrittenLine] = []
    var examples: [String] = []
    var holdsPatterns = false
    for (index, text) in text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).enumerated() {
      let content = text.drop(while: \.isWhitespace)
      guard let first = content.first else { continue }
      if first == "#", content.dropFirst().first?.isNumber != true {
        if content.hasPrefix(exampleMark) { examples.append(String(content.dropFirst(exampleMark.count))) }
        continue
      }
      let place = Place(file: file.name, line: index + 1, column: text[..<content.startIndex].count + 1)
      let row = Row(text: text, place: place)
      if place.column == 1 { holdsPatterns = ["rule", "intent", "details"].contains(where: text.hasPrefix) }
      if holdsPatterns, lines.last?.goesOn(in: row) == true {
        lines[lines.count - 1].rows.append(row)
      } else {
        lines.append(WrittenLine(rows: [row], examples: examples))
        examples = []
      }
    }
    return lines
  }

  /// The deeper indent keeps a forgotten bracket from swallowing the lines after it.
  private func goesOn(in row: Row) -> Bool { !isHeading && row.place.column > place.column && isUnfinished }

  /// Whether a bracket is open, or the last mark is a bar.
  private var isUnfinished: Bool {
    var depth = 0
    var endsInBar = false
    for row in rows {
      var isEscaped = false
      for scalar in row.text.unicodeScalars where isEscaped || !(scalar == " " || scalar == "\t") {
        endsInBar = !isEscaped && scalar == "|"
        if !isEscaped, "([{".unicodeScalars.contains(scalar) { depth += 1 }
        if !isEscaped, ")]}".unicodeScalars.contains(scalar) { depth -= 1 }
        isEscaped = !isEscaped && scalar == "\\"
      }
    }
    return depth > 0 || endsInBar
  }
}
