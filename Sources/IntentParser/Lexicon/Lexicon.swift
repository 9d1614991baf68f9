/// The classes of words and the names of shops. Unlike the words of rules, these stay `<unknown-word>`s.
struct Lexicon {
  struct Entry: Hashable {
    var classes = LexicalClasses()
    /// The number of the category's name in the vocabulary.
    var category: Int?
  }

  /// The key of a shop's name, built a token at a time. "Ben & Jerry's" and "ben and jerrys" have the same.
  struct NameKey {
    private(set) var key = HashedTable.Key()

    mutating func add(_ token: Token) {
      let isEnding = token.folded.utf8.first == UInt8(ascii: "'")
      if !isEnding { key.add(byte: UInt8(ascii: " ")) }
      for byte in token.folded.utf8 where byte != UInt8(ascii: "'") { key.add(byte: byte) }
    }
  }

  static let cellsPerEntry = 3
  static let cellsPerEnding = 3
  /// A shorter stem is more likely chance, as "be" is in "bed".
  private static let shortestStem = 3

  private let grammar: Grammar
  private let table: HashedTable

  init(_ grammar: Grammar) {
    self.grammar = grammar
    table = HashedTable(cells: grammar[.lexicon])
  }

  /// What a token can be, as it stands or as a form of another word.
  func entry(of token: Token) -> Entry {
    if let name = token.name { return Entry(classes: LexicalClasses(name.isKnownShop ? .shop : .noun)) }
    guard token.kind == .word else { return Entry() }
    var word = token.folded
    return word.withUTF8 { letters in
      var whole = HashedTable.Key()
      for letter in letters { whole.add(byte: letter) }
      var entry = self.entry(whole) ?? Entry()
      guard !entry.classes.overlaps(.functionWords), let (form, stem) = inflection(of: letters) else { return entry }
      if form == .plural, !entry.classes.has(.noun) || entry.category == nil {
        entry.classes.formUnion(stem.classes)
        entry.category = stem.category
      }
      entry.classes.insert(form)
      return entry
    }
  }

  /// A whole name has the class `shop`. The first words of a longer one have an entry with none.
  func entry(ofName name: NameKey) -> Entry? { entry(name.key) }

  func category(of entry: Entry) -> String? { entry.category.map(grammar.vocabulary.value) }

  private func entry(_ key: HashedTable.Key) -> Entry? {
    guard let number = table[key] else { return nil }
    let cells = grammar[.lexiconEntries]
    let first = number * Self.cellsPerEntry
    let bits = cells[trusted: first] | cells[trusted: first + 1] << Cells.bits
    let category = cells[trusted: first + 2]
    return Entry(classes: LexicalClasses(bits: bits), category: category == 0 ? nil : category - 1)
  }

  private func inflection(of letters: UnsafeBufferPointer<UInt8>) -> (form: LexicalClass, stem: Entry)? {
    let endings = grammar[.endings]
    for first in stride(from: 0, to: endings.count, by: Self.cellsPerEnding) {
      let written = grammar.vocabulary.cells(endings[trusted: first + 1]).dropFirst()
      guard written.last == letters.last.map(Int32.init), letters.count > written.count,
        letters.suffix(written.count).elementsEqual(written, by: { Int32($0) == $1 })
      else { continue }
      let restored = grammar.vocabulary.cells(endings[trusted: first + 2]).dropFirst()
      guard letters.count - written.count + restored.count >= Self.shortestStem else { continue }
      var key = HashedTable.Key()
      for letter in letters.dropLast(written.count) { key.add(byte: letter) }
      for letter in restored { key.add(byte: UInt8(letter)) }
      guard let stem = entry(key), let form = LexicalClasses(bits: 1 << endings[trusted: first]).first else { continue }
      if stem.classes.has(.verb) || (form == .plural && stem.classes.has(.noun)) { return (form, stem) }
    }
    return nil
  }
}
