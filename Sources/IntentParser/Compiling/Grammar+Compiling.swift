extension Grammar {
  /// Checks and compiles grammar files. A later file adds to the rules of earlier ones.
  ///
  ///     let grammar = try Grammar(compiling: Grammar.englishFiles + [GrammarFile(name: "mine", text: text)])
  public init(compiling files: [GrammarFile]) throws(GrammarMistakes) {
    try self.init(GrammarSource(files), of: files, alsoRejecting: [])
  }

  /// Compiles the built-in grammar, in which what would be a warning is a mistake.
  package init(strictlyCompiling files: [GrammarFile]) throws(GrammarMistakes) {
    let source = GrammarSource(files)
    try self.init(source, of: files, alsoRejecting: OptionChecker.mistakes(in: source))
  }

  /// Compiles a user's files, and gives any warnings, a line each as `file:line:column: warning: cause`.
  ///
  /// An unknown option or an unused rule is only a warning, since grammars written for the first release must load.
  package static func compile(_ files: [GrammarFile], extending builtIn: [GrammarFile]) throws(GrammarMistakes)
    -> (grammar: Grammar, warnings: String?)
  {
    let source = GrammarSource(builtIn + files)
    let grammar = try Grammar(source, of: files, alsoRejecting: [])
    let warnings = GrammarMistakes(OptionChecker.mistakes(in: source) + source.unusedRules(newIn: files))
    return (grammar, warnings.all.isEmpty ? nil : warnings.asWarnings)
  }

  private init(_ source: GrammarSource, of files: [GrammarFile], alsoRejecting others: [GrammarMistake])
    throws(GrammarMistakes)
  {
    let mistakes = source.mistakes + GrammarChecker.mistakes(in: source) + others
    guard mistakes.isEmpty else { throw GrammarMistakes(mistakes) }
    let tables = Self.tables(for: source)
    let limit = 1 << Cells.bits
    guard tables.values.allSatisfy({ $0.allSatisfy { $0 < limit } }) else {
      let place = Place(file: files.last?.name ?? "", line: 1, column: 1)
      throw GrammarMistakes([GrammarMistake(place: place, cause: .tooLarge)])
    }
    self = Table.allCases.flatMap { Cells.encode(tables[$0] ?? []) }.withUnsafeBufferPointer(Grammar.init(encoded:))
  }

  private static func tables(for source: GrammarSource) -> [Table: [Int]] {
    guard Slot.all.count <= SlotSet.capacity else {
      fatalError("there are \(Slot.all.count) slots, but a SlotSet holds \(SlotSet.capacity); widen its rawValue")
    }
    var automaton = Automaton(source)
    var tables: [Table: [Int]] = [:]
    // Texts that are not words of a phrase start with "=", so that no token can match them.
    let ruleNames = automaton.ruleNames.map { automaton.id(of: "=" + $0) }
    tables[.ruleNames] = ruleNames
    tables[.rulesByName] = ruleNames.enumerated().sorted { $0.element < $1.element }.flatMap {
      [$0.element, $0.offset]
    }
    tables[.lines] = automaton.lines.flatMap { [automaton.id(of: "=" + $0.file), $0.line] }
    tables[.sounds] = source.sounds.flatMap { [automaton.id(of: "=" + $0.written), automaton.id(of: "=" + $0.heard)] }
    let spellings = source.spellings.sorted { $0.key < $1.key }.map {
      (automaton.id(of: $0), automaton.id(of: "=" + $1))
    }
    tables[.spellings] = spellings.sorted { $0.0 < $1.0 }.flatMap { [$0.0, $0.1] }
    let lexicon = source.lexicon.tables(spellings: source.spellings) { automaton.id(of: "=" + $0) }
    tables.merge(lexicon) { first, _ in first }
    tables[.alertWords] = [automaton.alertWords.lowerBound, automaton.alertWords.upperBound]
    tables[.weights] = Weights.cells(for: source.weights)

    var openings = Openings(automaton)
    tables[.openings] = openings.rows.flatMap { $0 }
    tables[.openingOfWord] = openings.rowOfWord
    tables[.keywords] = automaton.ruleNames.firstIndex(of: WordClass.keyword.rawValue).map {
      openings.words(opening: $0)
    }
    tables[.ruleStarts] = automaton.starts

    var states: [Int] = []
    var wordSteps: [Int] = []
    var edges: [Int] = []
    var finder = ReachFinder<Lookahead>(automaton)
    func open(_ lookahead: Lookahead) {
      states += StoredState.cells(
        lookahead: lookahead, firstStep: wordSteps.count, firstEdge: edges.count / StoredEdge.cellCount)
    }
    for (number, state) in automaton.states.enumerated() {
      open(Lookahead(finder.reach(from: number)))
      wordSteps += state.words.sorted { $0.word < $1.word }.flatMap { [$0.word, $0.target] }
      for edge in state.edges {
        let lookahead = Lookahead(finder.reach(along: edge))
        edges += StoredEdge.cells(for: edge, lookahead: lookahead, openGate: automaton.starts.count)
      }
    }
    open(Lookahead())
    (tables[.states], tables[.wordSteps], tables[.edges]) = (states, wordSteps, edges)
    return tables.merging(Vocabulary.tables(for: automaton.words)) { first, _ in first }
  }
}
