/// Cuts text into tokens. "12.50" is one token, "€42" two.
struct Tokenizer {
  /// What the grammar's spelling table writes in place of a word or a word's ending, such as "'ll".
  var respell: (String) -> String? = { _ in nil }

  func tokens(in text: String) -> [Token] {
    let scalars = text.unicodeScalars
    var tokens: [Token] = []
    var index = scalars.startIndex
    while index < scalars.endIndex {
      let scalar = scalars[index]
      var end = scalars.index(after: index)
      let isGlued = tokens.last?.range.upperBound == index
      if scalar.isLetter {
        end = run(in: scalars, from: index, of: \.isLetter, joinedBy: \.isApostrophe)
        appendWord(text, index..<end, isGlued: isGlued, to: &tokens)
      } else if scalar.isDigit || startsFraction(at: index, in: scalars, after: isGlued ? tokens.last : nil) {
        end = run(in: scalars, from: index, of: \.isDigit, joinedBy: \.joinsDigits)
        appendDigits(scalars[index..<end], isGlued: isGlued, to: &tokens)
      } else if !scalar.isBlank {
        let folded = String(scalar).folded
        let followsWord = isGlued && tokens.last?.kind == .word
        let joinsWords = folded == "-" && followsWord && end < scalars.endIndex && scalars[end].isLetter
        if !joinsWords { tokens.append(Token(kind: .mark, folded: folded, range: index..<end, isGlued: isGlued)) }
      }
      index = end
    }
    return tokens
  }

  /// Whether a point opens a number, as in ".50" or "$.50", rather than ending what is glued before it.
  private func startsFraction(at index: String.Index, in scalars: String.UnicodeScalarView, after glued: Token?) -> Bool
  {
    guard scalars[index] == "." else { return false }
    let next = scalars.index(after: index)
    guard next < scalars.endIndex, scalars[next].isDigit else { return false }
    guard let glued else { return true }
    return glued.kind == .mark && glued.folded != "."
  }

  private func run(
    in scalars: String.UnicodeScalarView, from start: String.Index, of belongs: (Unicode.Scalar) -> Bool,
    joinedBy joins: (Unicode.Scalar) -> Bool
  ) -> String.Index {
    var end = scalars.index(after: start)
    while end < scalars.endIndex {
      let next = scalars.index(after: end)
      guard belongs(scalars[end]) || (joins(scalars[end]) && next < scalars.endIndex && belongs(scalars[next])) else {
        break
      }
      end = next
    }
    return end
  }

  private func appendWord(_ text: String, _ range: Range<String.Index>, isGlued: Bool, to tokens: inout [Token]) {
    let scalars = text.unicodeScalars[range]
    let folded = Substring(scalars).folded
    if let spelling = respell(folded) {
      for (index, word) in spelling.split(separator: " ").enumerated() {
        let kind: Token.Kind = word.first?.isPunctuation == true && word.count == 1 ? .mark : .word
        tokens.append(Token(kind: kind, folded: String(word), range: range, isGlued: isGlued && index == 0))
      }
    } else if let cut = scalars.lastIndex(where: \.isApostrophe),
      let ending = respell(Substring(scalars[cut...]).folded)
    {
      appendWord(text, range.lowerBound..<cut, isGlued: isGlued, to: &tokens)
      tokens.append(Token(kind: .word, folded: ending, range: cut..<range.upperBound, isGlued: true))
    } else {
      tokens.append(Token(kind: .word, folded: folded, range: range, isGlued: isGlued))
    }
  }

  /// Digits that make no one number, such as the date "3.2.2026", are cut at their marks.
  private func appendDigits(_ scalars: Substring.UnicodeScalarView, isGlued: Bool, to tokens: inout [Token]) {
    let digits = String(String.UnicodeScalarView(scalars.map { $0.isASCII ? $0 : "'" }))
    guard Numeral(digits: digits) == nil else {
      return tokens.append(
        Token(kind: .digits, folded: digits, range: scalars.startIndex..<scalars.endIndex, isGlued: isGlued))
    }
    var start = scalars.startIndex
    while start < scalars.endIndex {
      let isDigit = scalars[start].isDigit
      let end = isDigit ? scalars[start...].firstIndex { !$0.isDigit } ?? scalars.endIndex : scalars.index(after: start)
      tokens.append(
        Token(
          kind: isDigit ? .digits : .mark, folded: Substring(scalars[start..<end]).folded, range: start..<end,
          isGlued: isGlued || start != scalars.startIndex))
      start = end
    }
  }
}
