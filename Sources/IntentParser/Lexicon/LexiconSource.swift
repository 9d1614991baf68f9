/// What the `words`, `names` and `endings` sections of some grammar files say.
struct LexiconSource {
  /// A heading's classes and category, which each word under it gets.
  struct Heading {
    var classes = LexicalClasses()
    var category: String?

    private static let categoryMark = "@category="

    /// Reads what follows the heading's first word: classes, and then perhaps a category.
    init(_ text: Substring, at place: Place) throws(GrammarMistake) {
      let sides = text.split(separator: Self.categoryMark, maxSplits: 1, omittingEmptySubsequences: false)
      for name in sides[0].split(whereSeparator: \.isWhitespace) {
        classes.insert(try LexicalClass(named: String(name), at: place))
      }
      guard sides.count > 1 else { return }
      category = sides[1].filter { $0 != "\\" }.split(whereSeparator: \.isWhitespace).joined(separator: " ")
    }
  }

  struct Ending {
    let form: LexicalClass
    let written: String
    let restored: String
  }

  var words: [(line: Substring, heading: Heading)] = []
  var names: [(line: Substring, heading: Heading)] = []
  var endings: [Ending] = []

  /// `id` gives the number of a text in the vocabulary.
  func tables(spellings: [String: String], id: (String) -> Int) -> [Grammar.Table: [Int]] {
    var entries: [HashedTable.Key: Lexicon.Entry] = [:]
    func note(_ key: HashedTable.Key, _ classes: LexicalClasses, _ category: Int?) {
      var entry = entries[key] ?? Lexicon.Entry()
      entry.classes.formUnion(classes)
      entry.category = category ?? entry.category
      entries[key] = entry
    }
    for (line, heading) in words {
      let category = heading.category.map(id)
      for key in Self.keys(ofWordsIn: line) { note(key, heading.classes, category) }
    }
    let tokenizer = Tokenizer { spellings[$0] }
    for (line, heading) in names {
      let category = heading.category.map(id)
      for name in line.split(separator: "|").flatMap(Self.spellings(ofName:)) {
        var key = Lexicon.NameKey()
        for token in tokenizer.tokens(in: name) where token.kind != .mark {
          if entries[HashedTable.Key(token.folded)]?.classes.has(.nameJoiner) == true { continue }
          key.add(token)
          note(key.key, LexicalClasses(), nil)
        }
        note(key.key, LexicalClasses(.shop), category)
      }
    }
    var tables = Self.tables(for: entries)
    tables[.endings] = endings.flatMap { [$0.form.index, id($0.written), id($0.restored)] }
    return tables
  }

  /// Works on bytes, since the tool that embeds the grammar reads tens of thousands of words unoptimised.
  private static func keys(ofWordsIn line: Substring) -> [HashedTable.Key] {
    var keys: [HashedTable.Key] = []
    var key = HashedTable.Key()
    for byte in (line.folded + " ").utf8 {
      guard byte <= UInt8(ascii: " ") else {
        key.add(byte: byte)
        continue
      }
      if key != HashedTable.Key() { keys.append(key) }
      key = HashedTable.Key()
    }
    return keys
  }

  /// People write "Wal-Mart" as two words or as one.
  private static func spellings(ofName name: Substring) -> [String] {
    name.contains("-") ? [String(name), name.filter { $0 != "-" }] : [String(name)]
  }

  /// Few entries differ, so each word holds only the number of one.
  private static func tables(for entries: [HashedTable.Key: Lexicon.Entry]) -> [Grammar.Table: [Int]] {
    let distinct = Set(entries.values).sorted {
      ($0.classes.bits, $0.category ?? -1) < ($1.classes.bits, $1.category ?? -1)
    }
    let numbers = Dictionary(uniqueKeysWithValues: zip(distinct, 0...))
    let mask = (1 << Cells.bits) - 1
    let cells = distinct.flatMap { [$0.classes.bits & mask, $0.classes.bits >> Cells.bits, ($0.category ?? -1) + 1] }
    return [.lexicon: HashedTable.cells(for: entries.compactMapValues { numbers[$0] }), .lexiconEntries: cells]
  }
}

extension LexicalClass {
  init(named name: String, at place: Place) throws(GrammarMistake) {
    guard let found = LexicalClass(rawValue: name) else {
      let nearest = GrammarMistake.nearest(to: name, among: Self.allCases.map(\.rawValue))
      throw GrammarMistake(place: place, cause: .unknownClass(name, nearest: nearest))
    }
    self = found
  }
}
