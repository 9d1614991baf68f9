extension Phrase {
  /// For each position, the end included, a row with a bit for each rule that can start there.
  func openings(in grammar: Grammar) -> [Int32] {
    let (width, rows, rowOfWord) = (grammar.openingWidth, grammar[.openings], grammar[.openingOfWord])
    let anywhere = rows.dropFirst(Openings.Opener.anything.rawValue * width).prefix(width).map { $0 }
    var result: [Int32] = []
    result.reserveCapacity(width * (tokens.count + 1))
    for _ in 0...tokens.count { result += anywhere }
    result.withUnsafeMutableBufferPointer { result in
      func allow(row: Int, at position: Int) {
        let (to, from) = (position * width, row * width)
        for cell in 0..<width { result[to &+ cell] |= rows[from &+ cell] }
      }
      for position in tokens.indices {
        let word = Int(max(words[position], guesses[position]))
        if word >= 0 { allow(row: Int(rowOfWord[word]), at: position) }
        if tokens[position].kind == .digits { allow(row: Openings.Opener.digits.rawValue, at: position) }
      }
      for name in names {
        allow(row: (name.terminal == .knownGroup ? Openings.Opener.group : .person).rawValue, at: name.start)
      }
    }
    return result
  }

  /// For each position, the end included, the bits that an edge's lookahead must share for it to be followed.
  var lookaheads: [UInt64] {
    func bit(_ kind: Lookahead.Kind) -> UInt64 { Cells.spread(bit: kind.rawValue) }
    var result = [UInt64](repeating: bit(.anything), count: tokens.count + 1)
    for position in tokens.indices {
      let word = Int(max(words[position], guesses[position]))
      if word >= 0 { result[position] |= Cells.spread(bit: Lookahead.bit(ofWord: word)) }
      if words[position] < 0 { result[position] |= bit(.unknownWord) }
      if tokens[position].kind == .digits { result[position] |= bit(.digits) }
    }
    for name in names { result[name.start] |= bit(.name) }
    return result
  }
}
