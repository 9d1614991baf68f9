extension Grammar {
  /// Checks and compiles grammar files. A later file adds to the rules of earlier ones.
  ///
  ///     let grammar = try Grammar(compiling: Grammar.englishFiles + [GrammarFile(name: "mine", text: text)])
  public init(compiling files: [GrammarFile]) throws(GrammarMistakes) {
    let source = GrammarSource(files)
    let mistakes = Set(source.mistakes + GrammarChecker.mistakes(in: source))
    guard mistakes.isEmpty else {
      throw GrammarMistakes(
        all: mistakes.sorted {
          ($0.place.file, $0.place.line, $0.place.column, $0.description)
            < ($1.place.file, $1.place.line, $1.place.column, $1.description)
        })
    }
    let tables = Self.tables(for: source)
    guard tables.values.allSatisfy({ $0.count < 1 << Cells.bits && $0.allSatisfy { $0 < 1 << Cells.bits } })
    else {
      let place = Place(file: files.last?.name ?? "", line: 1, column: 1)
      throw GrammarMistakes(all: [GrammarMistake(place: place, cause: .tooLarge)])
    }
    self = Table.allCases.flatMap { Cells.encode(tables[$0] ?? []) }.withUnsafeBufferPointer(Grammar.init(encoded:))
  }

  private static func tables(for source: GrammarSource) -> [Table: [Int]] {
    precondition(Slot.all.count <= SlotSet.capacity, "there are more slots than a SlotSet has bits; widen its rawValue")
    var automaton = Automaton(source)
    var tables: [Table: [Int]] = [:]
    // Texts that are not words of a phrase start with "=", so that no token can match them.
    tables[.ruleNames] = automaton.ruleNames.map { automaton.id(of: "=" + $0) }
    tables[.lines] = automaton.lines.flatMap { [automaton.id(of: "=" + $0.file), $0.line] }
    tables[.sounds] = source.sounds.flatMap { [automaton.id(of: "=" + $0.written), automaton.id(of: "=" + $0.heard)] }
    let spellings = source.spellings.sorted { $0.key < $1.key }.map {
      (automaton.id(of: $0), automaton.id(of: "=" + $1))
    }
    tables[.spellings] = spellings.sorted { $0.0 < $1.0 }.flatMap { [$0.0, $0.1] }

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
