import IntentParser

/// The input is a grammar file. If it compiles, its own lines are then parsed with it as phrases.
struct GrammarHarness: Harness {
  /// Each heading of the built-in grammar with its first lines.
  func seeds() throws -> [[UInt8]] {
    var sections: [[String]] = []
    for line in try Project.lines(in: "Grammars", ending: ".grammar") where !line.isEmpty && line.first != "#" {
      if line.first == " " { sections[sections.count - 1].append(line) } else { sections.append([line]) }
    }
    return sections.map { Array($0.prefix(5).joined(separator: "\n").utf8) }
  }

  func test(_ input: [UInt8]) -> Bool {
    let text = String(decoding: input, as: UTF8.self)
    guard let grammar = compile(text) else { return true }
    let parser = PhraseParser(grammar: grammar.encoded.withUnsafeBufferPointer(Grammar.init(encoded:)))
    for line in text.split(separator: "\n").suffix(3) {
      let words = line.split { !$0.isLetter && !$0.isNumber }.prefix(12).joined(separator: " ")
      _ = try? parser.parse(words + " 12 Anna", people: ["Anna"], groups: ["Flat"])
    }
    return true
  }

  /// Rules that the file only refers to are made up, which is far quicker than compiling the built-in grammar too.
  private func compile(_ text: String, mayAddRules: Bool = true) -> Grammar? {
    do {
      return try Grammar(compiling: [GrammarFile(name: "fuzz", text: text)])
    } catch {
      demand(!error.description.isEmpty, "a mistake has no words")
      let missing = error.all.compactMap { if case .unknownRule(let name, _) = $0.cause { name } else { nil } }
      guard mayAddRules, missing.count == error.all.count else { return nil }
      return compile(text + Set(missing).sorted().map { "\nrule \($0)\n  <word>" }.joined(), mayAddRules: false)
    }
  }
}
