/// Gives a description back the small words at its ends where it stands as a name does: after "at", or alone beside
/// the price. "The Body Shop" and "pump it up" are whole, but "the taxi was 30" is still a taxi.
struct NameEdges {
  let roles: [(token: Int, role: Wording.Role)]
  let phrase: Phrase
  let classes: WordClasses

  func widened(_ run: Range<Int>) -> Range<Int> { joined(framed(run)) }

  private var first: Int { roles.first?.token ?? 0 }

  private func role(_ token: Int) -> Wording.Role? {
    roles.indices.contains(token - first) ? roles[token - first].role : nil
  }

  private func isSmall(_ token: Int) -> Bool {
    guard role(token) == .glue || role(token) == .filler else { return false }
    return classes.has(.nameEnd, at: token)
      || !(classes.has(.stop, at: token) || classes.has(.sentenceStart, at: token))
  }

  private func framed(_ run: Range<Int>) -> Range<Int> {
    var start = run.lowerBound
    while isSmall(start - 1), !classes.has(.beforeName, at: start - 1) { start -= 1 }
    var end = run.upperBound
    while isSmall(end) { end += 1 }
    let isPlace = start > first && classes.has(.beforeName, at: start - 1)
    let isBeforePrice = start == first && role(end) == .amount && !classes.has(.sentenceStart, at: end)
    let isBesidePrice = isBeforePrice || (role(start - 1) == .amount && role(end) == nil)
    // What follows "for" or "on" is a thing.
    let isPurpose =
      (start..<run.lowerBound).contains { classes.has(.lead, at: $0) } && !phrase.isCapital(run.lowerBound)
    if isBeforePrice, isSaying(start..<run.upperBound, around: run) { return start..<run.upperBound }
    guard isPlace || (isBesidePrice && !isPurpose) else { return run }
    while start < run.lowerBound, !opensName(start, before: run, isPlace: isPlace) {
      start += 1
    }
    return start..<(end > run.upperBound && closesName(end - 1, after: run) ? end : run.upperBound)
  }

  /// A noun such as "cash" is a remark after a thing, but after other words it more likely ends their name.
  private func closesName(_ token: Int, after run: Range<Int>) -> Bool {
    if classes.has(.nameEnd, at: token) { return true }
    let word = phrase.entries[token].classes
    let isNoun = word.has(.noun) && !word.overlaps(.functionWords) && !word.has(.mostlyAdverb)
    return isNoun && token == run.upperBound && !run.contains { classes.isThing[$0] }
  }

  /// "on the run" names no thing, and means nothing without its small words.
  private func isSaying(_ words: Range<Int>, around run: Range<Int>) -> Bool {
    guard phrase.entries[words.lowerBound].classes.has(.preposition) else { return false }
    return run.allSatisfy { classes.categories[$0] == nil && !phrase.entries[$0].classes.isEmpty }
  }

  private func opensName(_ token: Int, before run: Range<Int>, isPlace: Bool) -> Bool {
    guard phrase.tokens[token].kind == .word else { return false }
    let isFiller = role(token) == .filler
    if phrase.isCapital(token), phrase.isCapital(run.lowerBound), run.count > 1 || !isFiller { return true }
    if isPlace, !phrase.entries[token].classes.has(.determiner) { return true }
    guard !classes.has(.leadIn, at: token) else { return false }
    let things = run.count { classes.categories[$0] != nil && !isShop($0) }
    if isFiller { return things == 0 }
    let endsInPlace = phrase.entries[run.upperBound - 1].classes.has(.place)
    if run.count > 1 { return things < run.count || endsInPlace }
    return endsInPlace ? !phrase.entries[token].classes.overlaps(.functionWords) : things == 0
  }

  /// A shop's name that is no everyday word.
  private func isShop(_ token: Int) -> Bool {
    phrase.tokens[token].name != nil || phrase.entries[token].classes.has(.shop)
  }

  /// What has no space in it is one word, as "roll-n-go" and "Disney+" are.
  private func joined(_ run: Range<Int>) -> Range<Int> {
    func isFree(_ token: Int) -> Bool { role(token) == .glue || role(token) == .filler }
    var start = run.lowerBound
    while isFree(start - 1), phrase.isUnspaced(start), isInsideWord(start - 1) { start -= 1 }
    var end = run.upperBound
    // The ending of "the taxi's 30" is a verb.
    while isFree(end), phrase.isUnspaced(end), isInsideWord(end), end > run.upperBound || !isEnding(end) { end += 1 }
    return start..<(isFree(end) && phrase.closesInitial(end) ? end + 1 : end)
  }

  private func isEnding(_ token: Int) -> Bool {
    phrase.tokens[token].kind == .word && phrase.tokens[token].isGlued && phrase.tokens[token - 1].kind == .word
  }

  private func isInsideWord(_ token: Int) -> Bool {
    phrase.tokens[token].kind == .word || phrase.joinsWords(token) || classes.has(.nameEnd, at: token)
  }
}
