/// What the matcher has in hand at one position of a phrase.
struct Cue: BitwiseCopyable {
  /// The grammar's word that the token is, or is a typo of; else -1.
  let word: Int32
  let isTypo: Bool
  /// A bit for each terminal that holds.
  let terminals: Int
  /// The bits that a lookahead must share for its way to be tried.
  var lookahead: UInt64

  /// `position` may be the end of the phrase.
  init(_ phrase: Phrase, at position: Int) {
    let isToken = position < phrase.tokens.count
    word = isToken ? max(phrase.words[position], phrase.guesses[position]) : -1
    isTypo = isToken && phrase.words[position] < 0
    terminals = phrase.terminals(at: position)
    var bits = word < 0 ? 0 : Cells.spread(bit: Lookahead.bit(ofWord: Int(word)))
    Self.forEach(terminals) { bits |= Cells.spread(bit: $0) }
    lookahead = bits
  }

  func holds(_ terminal: Terminal) -> Bool { terminals >> terminal.index & 1 == 1 }

  /// Calls `body` with each row of the grammar's openings that applies here.
  func forEachOpening(in grammar: Grammar, _ body: (Int) -> Void) {
    Self.forEach(terminals, body)
    if word >= 0 { body(Int(grammar[.openingOfWord][Int(word)])) }
  }

  /// "Anything" counts at the end too, since it also stands for the ways that need no token.
  private static func forEach(_ terminals: Int, _ body: (Int) -> Void) {
    var rest = terminals | 1 << Terminal.anything.index
    while rest != 0 {
      body(rest.trailingZeroBitCount)
      rest &= rest - 1
    }
  }
}
