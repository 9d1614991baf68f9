import IntentParser

extension Grammar {
  /// The built-in English grammar, compiled when the program was built.
  public static let english = Grammar(embedded: embeddedTables())

  /// The rules in en/clues, which are asked about a phrase apart from its reading.
  package static let englishClues = Grammar(embedded: embeddedClues())

  /// The files of the built-in grammar, to compile together with files that extend it.
  public static var englishFiles: [GrammarFile] { embeddedFiles().map(GrammarFile.builtIn) }

  /// The built-in tables as they are embedded, which change whenever the grammar does.
  package static var englishTables: StaticString { embeddedTables() }
}

/// Everything that the program says. Its members are generated from the templates in en/replies.
package enum Say {}
