import IntentParser

/// Swift source that holds the compiled tables of the clues, which are a grammar of their own.
func cluesSource(_ files: [GrammarFile]) throws -> String {
  let tables = String(decoding: try Grammar(strictlyCompiling: files).encoded, as: UTF8.self)
  return "func embeddedClues() -> StaticString { ####\"\(tables)\"#### }\n"
}
