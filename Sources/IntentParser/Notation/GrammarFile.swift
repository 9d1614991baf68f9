/// The text of one grammar file.
public struct GrammarFile: Sendable {
  /// The name that mistakes are reported under.
  public let name: String
  /// Rules in the notation of docs/grammar.md.
  public let text: String
  private(set) var isBuiltIn = false

  /// Makes a grammar file from text that has already been read.
  public init(name: String, text: String) {
    self.name = name
    self.text = text
  }

  package static func builtIn(name: String, text: String) -> GrammarFile {
    var file = GrammarFile(name: name, text: text)
    file.isBuiltIn = true
    return file
  }
}

/// A place in a grammar file. Lines and columns count from 1.
package struct Place: Hashable, Sendable, CustomStringConvertible {
  package var file: String
  package var line: Int
  package var column: Int

  package init(file: String, line: Int, column: Int) {
    self.file = file
    self.line = line
    self.column = column
  }

  package var description: String { "\(file):\(line):\(column)" }
}
