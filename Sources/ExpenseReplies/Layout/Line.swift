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

  func truncated(to width: Int) -> Line {
    guard self.width > width else { return self }
    var line = self
    // One column is kept for the ellipsis.
    var room = width - 1
    for index in spans.indices {
      line.spans[index].text = String(
        spans[index].text.prefix { character in
          room -= character.displayWidth
          return room >= 0
        })
    }
    return line + "…"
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
