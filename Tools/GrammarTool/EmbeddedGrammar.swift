import IntentParser

/// Swift source that holds the compiled tables, and the files themselves for a user's grammar to be compiled with.
func grammarSource(_ files: [GrammarFile]) throws -> String {
  let tables = String(decoding: try Grammar(strictlyCompiling: files).encoded, as: UTF8.self)
  let texts = files.map { "(\"\($0.name)\", ####\"\"\"\n\($0.text)\n\"\"\"####)," }
  return """
    func embeddedTables() -> StaticString { ####"\(tables)"#### }

    func embeddedFiles() -> [(name: String, text: String)] { [
    \(texts.joined(separator: "\n"))
    ] }

    """
}
