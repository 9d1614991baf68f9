/// A compiled grammar: flat tables of integers that are read in place, so that loading one costs nothing.
public struct Grammar: Sendable {
  enum Table: Int, CaseIterable {
    case letters, wordStarts, wordSlots
    case states, wordSteps, edges, ruleStarts, ruleNames, lines
    case openings, openingOfWord, spellings, sounds, keywords
    case lexicon, lexiconEntries, endings, weights
    case alertWords, rulesByName
  }

  /// The encoded tables, and one byte more. They never change.
  private final class Storage: @unchecked Sendable {
    let bytes: UnsafeRawBufferPointer
    private let isOwned: Bool

    init(_ text: StaticString) {
      bytes = UnsafeRawBufferPointer(start: text.utf8Start, count: text.utf8CodeUnitCount + 1)
      isOwned = false
    }

    init(copying source: UnsafeBufferPointer<UInt8>) {
      let copy = UnsafeMutableRawBufferPointer.allocate(byteCount: source.count + 1, alignment: 1)
      copy.copyMemory(from: UnsafeRawBufferPointer(source))
      copy[source.count] = 0
      bytes = UnsafeRawBufferPointer(copy)
      isOwned = true
    }

    deinit { if isOwned { bytes.deallocate() } }
  }

  let vocabulary: Vocabulary
  let states: Cells
  /// Pairs of word and target state, sorted by word within each state.
  let wordSteps: Cells
  let edges: Cells
  let ruleStarts: Cells
  private let tables: [Cells]
  private let storage: Storage

  /// Reads what `encoded` wrote.
  package init(encoded bytes: UnsafeBufferPointer<UInt8>) { self.init(Storage(copying: bytes)) }

  /// Uses what `encoded` wrote without copying it.
  package init(embedded text: StaticString) { self.init(Storage(text)) }

  private init(_ storage: Storage) {
    var rest = storage.bytes
    let tables = Table.allCases.map { _ in Cells(taking: &rest) }
    precondition(rest.count >= 1)
    func table(_ table: Table) -> Cells { tables[table.rawValue] }
    self.storage = storage
    self.tables = tables
    vocabulary = Vocabulary(letters: table(.letters), starts: table(.wordStarts), slots: table(.wordSlots))
    states = table(.states)
    wordSteps = table(.wordSteps)
    edges = table(.edges)
    ruleStarts = table(.ruleStarts)
  }

  /// The tables as ASCII text.
  package var encoded: [UInt8] { Array(storage.bytes.dropLast()) }

  subscript(table: Table) -> Cells { tables[table.rawValue] }

  package func rule(named name: String) -> Int? {
    vocabulary.id(of: "=" + name).flatMap { value(of: $0, in: .rulesByName) }
  }

  package func place(ofLine line: Int) -> String {
    "\(vocabulary.value(Int(self[.lines][line * 2]))):\(self[.lines][line * 2 + 1])"
  }

  /// A word's number, unless only a bank's alert has it. Such a word must stay unknown in any other phrase, where it
  /// may be a name or a typo.
  func ordinaryWord(_ word: String) -> Int? {
    guard let id = vocabulary.id(of: word) else { return nil }
    let bounds = self[.alertWords]
    return (Int(bounds[0])..<Int(bounds[1])).contains(id) ? nil : id
  }

  func spelling(of word: String) -> String? {
    vocabulary.id(of: word).flatMap { value(of: $0, in: .spellings) }.map(vocabulary.value)
  }

  /// For a table of pairs, sorted by their keys.
  private func value(of key: Int, in table: Table) -> Int? {
    let pairs = self[table]
    let index = pairs.firstPair(from: Int32(key), in: 0..<pairs.count)
    return index < pairs.count && pairs[index] == key ? Int(pairs[index + 1]) : nil
  }
}
