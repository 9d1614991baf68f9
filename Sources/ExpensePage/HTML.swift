/// A piece of a web page. Text gets into one only by being escaped.
package struct HTML {
  package let text: String

  package init(_ plain: String) {
    var escaped = ""
    for scalar in plain.unicodeScalars {
      switch scalar {
      case "&", "<", ">", "\"", "'": escaped += "&#\(scalar.value);"
      case "\0"..<" ", "\u{7f}"..."\u{9f}", "\u{202a}"..."\u{202e}", "\u{2066}"..."\u{2069}": escaped += " "
      default: escaped.unicodeScalars.append(scalar)
      }
    }
    text = escaped
  }

  /// Markup that the program's own source holds.
  package init(markup: StaticString) { text = markup.description }

  package init(joining pieces: [HTML]) { text = pieces.map(\.text).joined() }

  /// An element. `percent` becomes its `--size`, which a style sheet can draw a bar by.
  package init(_ name: StaticString, class style: StaticString? = nil, percent: Int? = nil, _ content: [HTML]) {
    let attributes = (style.map { " class=\"\($0)\"" } ?? "") + (percent.map { " style=\"--size:\($0)%\"" } ?? "")
    text = "<\(name)\(attributes)>\(content.map(\.text).joined())</\(name)>" + (content.count > 1 ? "\n" : "")
  }

  package init(_ name: StaticString, class style: StaticString? = nil, text: String) {
    self.init(name, class: style, [HTML(text)])
  }
}
