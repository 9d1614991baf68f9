/// A piece of a web page. Text gets into one only by being escaped.
struct HTML {
  let text: String

  init(_ plain: String) {
    var escaped = ""
    for scalar in plain.unicodeScalars {
      switch scalar {
      case "&", "<", ">", "\"", "'": escaped += "&#\(scalar.value);"
      // Control characters, and marks that reorder a line.
      case "\0"..<" ", "\u{7f}"..."\u{9f}", "\u{202a}"..."\u{202e}", "\u{2066}"..."\u{2069}": escaped += " "
      default: escaped.unicodeScalars.append(scalar)
      }
    }
    text = escaped
  }

  /// Markup that the program's own source holds.
  init(markup: StaticString) { text = markup.description }

  init(joining pieces: [HTML]) { text = pieces.map(\.text).joined() }

  /// An element. `percent` becomes its `--size`, which a style sheet can draw a bar by.
  init(_ name: StaticString, class style: StaticString? = nil, percent: Int? = nil, _ content: [HTML]) {
    var attributes = ""
    if let style { attributes += " class=\"\(style)\"" }
    if let percent { attributes += " style=\"--size:\(percent)%\"" }
    let inner = content.map(\.text).joined()
    let ending = content.count > 1 ? "\n" : ""
    text = "<\(name)\(attributes)>\(inner)</\(name)>\(ending)"
  }

  init(_ name: StaticString, class style: StaticString? = nil, text: String) {
    self.init(name, class: style, [HTML(text)])
  }

  /// A table under a heading, or nothing if it has no rows.
  static func section(_ heading: String, rows: [HTML]) -> [HTML] {
    rows.isEmpty ? [] : [HTML("h2", text: heading), HTML("table", rows)]
  }
}
