/// A line of output. Every piece of text passes through `render`, so no one's words reach the terminal raw.
struct Line: ExpressibleByStringLiteral {
  /// The raw values are the terminal's codes.
  enum Tint: Int {
    case plain = 0
    case bold, dim
    case red = 31
    case green, yellow
  }

  private(set) var spans: [(text: String, tint: Tint)]

  init(_ text: String, _ tint: Tint = .plain) { spans = [(text.printable, tint)] }
  init(stringLiteral text: String) { self.init(text) }

  var text: String { spans.map(\.text).joined() }
  var width: Int { spans.reduce(0) { $0 + $1.text.displayWidth } }

  static func + (left: Line, right: Line) -> Line {
    var line = left
    line.spans += right.spans
    return line
  }

  /// Pieces no wider than a column, broken between words where it has any.
  func broken(into width: Int) -> [Line] {
    guard self.width > width else { return [self] }
    var rest = spans.flatMap { span in span.text.map { (character: $0, tint: span.tint) } }[...]
    var pieces: [Line] = []
    while !rest.isEmpty {
      var room = width
      let fitting = rest.prefix { letter in
        room -= letter.character.displayWidth
        return room >= 0
      }
      let isWhole = fitting.count == rest.count
      let space = isWhole ? nil : rest.prefix(fitting.count + 1).lastIndex { $0.character == " " }
      let end = max(rest.startIndex + 1, space ?? fitting.endIndex)
      pieces.append(Line(rest[..<end]))
      rest = rest[end...].drop { $0.character == " " }
    }
    return pieces
  }

  private init(_ letters: ArraySlice<(character: Character, tint: Tint)>) {
    spans = []
    for (character, tint) in letters {
      if spans.last?.tint != tint { spans.append(("", tint)) }
      spans[spans.count - 1].text.append(character)
    }
  }

  /// A sentence broken between words, so that the terminal does not break it inside an amount.
  func wrapped(to width: Int?) -> [Line] {
    guard let width, spans.count == 1, self.width > width, spans[0].text.first != " " else { return [self] }
    var texts: [String] = []
    for word in spans[0].text.split(separator: " ") {
      if let last = texts.last, last.displayWidth + String(word).displayWidth < width {
        texts[texts.count - 1] += " " + word
      } else {
        texts.append(String(word))
      }
    }
    return texts.map { Line($0, spans[0].tint) }
  }

  func render(on screen: Screen) -> String {
    var text = ""
    for span in spans {
      let isTinted = screen.hasColour && span.tint != .plain
      text += isTinted ? "\u{1b}[\(span.tint.rawValue)m\(span.text)\u{1b}[0m" : span.text
    }
    let spaces = text.utf8.reversed().prefix { $0 == UInt8(ascii: " ") }.count
    return spaces == 0 ? text : String(Substring(text.utf8.dropLast(spaces)))
  }
}

extension [Line] {
  func text(on screen: Screen) -> String { map { $0.render(on: screen) }.joined(separator: "\n") }
}
