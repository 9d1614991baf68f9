/// What the terminal can show.
package struct Screen: Sendable {
  /// Nil when the text goes to a pipe or a file, where nothing is cut short.
  package var width: Int?
  package var hasColour: Bool
  /// Whether charts may use block characters.
  package var hasUnicode: Bool

  package init(width: Int? = nil, hasColour: Bool = false, hasUnicode: Bool = true) {
    self.width = width
    self.hasColour = hasColour
    self.hasUnicode = hasUnicode
  }
}

/// A line of output. Every piece of text passes through `render`, so no one's words reach the terminal raw.
struct Line: ExpressibleByStringLiteral {
  enum Tint: Int {
    case plain = 0
    case bold, dim
    case red = 31
    case green, yellow
  }

  private(set) var spans: [(text: String, tint: Tint)]

  init(_ text: String, _ tint: Tint = .plain) { spans = [(text.printable, tint)] }
  init(stringLiteral text: String) { self.init(text) }

  var width: Int { spans.reduce(0) { $0 + $1.text.displayWidth } }

  static func + (left: Line, right: Line) -> Line {
    var line = left
    line.spans += right.spans
    return line
  }

  func truncated(to width: Int) -> Line {
    guard self.width > width else { return self }
    var (line, room) = (self, width - 1)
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
      text += screen.hasColour && span.tint != .plain ? "\u{1b}[\(span.tint.rawValue)m\(span.text)\u{1b}[0m" : span.text
    }
    let spaces = text.utf8.reversed().prefix { $0 == 32 }.count
    return spaces == 0 ? text : String(Substring(text.utf8.dropLast(spaces)))
  }
}

extension String {
  /// The text with control characters, and marks that reorder a line, made harmless.
  package var printable: String {
    guard unicodeScalars.contains(where: { $0.printable != $0 }) else { return self }
    return String(UnicodeScalarView(unicodeScalars.map(\.printable)))
  }

  var displayWidth: Int {
    // Latin letters and currency signs take one column each, and need no search for where a character ends.
    let isSimple = unicodeScalars.allSatisfy { $0.value < 0x300 || (0x20a0...0x20bf).contains($0.value) }
    return isSimple ? unicodeScalars.count : reduce(0) { $0 + $1.displayWidth }
  }

  /// The first letter as a capital, unless the word has one of its own, as "iPhone" does.
  var sentenceCased: String {
    prefix { $0 != " " }.contains(where: \.isUppercase) ? self : prefix(1).uppercased() + dropFirst()
  }

  var lines: [Line] { split(separator: "\n", omittingEmptySubsequences: false).map { Line(String($0)) } }
}

extension Unicode.Scalar {
  fileprivate var printable: Unicode.Scalar {
    switch value {
    case 9, 10, 13, 0x2028, 0x2029: " "
    case 0..<0x20, 0x7f...0x9f, 0x202a...0x202e, 0x2066...0x2069: "\u{fffd}"
    default: self
    }
  }
}

extension Character {
  fileprivate var displayWidth: Int {
    guard let scalar = unicodeScalars.first else { return 0 }
    switch scalar.value {
    case 0x1100...0x115f, 0x2e80...0xa4cf, 0xac00...0xd7a3, 0xf900...0xfaff, 0xfe30...0xfe6f, 0xff00...0xff60,
      0xffe0...0xffe6,
      0x20000...0x3fffd:
      return 2
    default: return scalar.properties.isEmojiPresentation || unicodeScalars.contains("\u{fe0f}") ? 2 : 1
    }
  }
}
