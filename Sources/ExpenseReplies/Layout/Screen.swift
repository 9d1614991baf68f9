/// What the terminal can show.
package struct Screen: Sendable {
  static let usualWidth = 80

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

  /// The width to draw charts for.
  var widthOrUsual: Int { width ?? Self.usualWidth }
}
