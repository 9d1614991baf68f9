import ExpenseStore
import Grammars
import IntentParser

/// The grammar files in the user's folder, compiled together with the built-in ones.
struct UserGrammar {
  let home: String

  /// The grammar to use. If the user's files have mistakes, it is the built-in one, and they are reported.
  func load(caching: Bool) -> (grammar: Grammar, mistakes: String?) {
    let folder = home + "/grammars"
    let paths = Files.names(in: folder).filter { $0.hasSuffix(".grammar") }.map { "\(folder)/\($0)" }
    guard !paths.isEmpty else { return (.english, nil) }
    let files = paths.map { GrammarFile(name: $0, text: (try? Files.readText($0)) ?? "") }
    let cache = folder + "/.compiled"
    let sources = files.reduce(Grammar.englishTables.withUTF8Buffer { Self.checksum($0) }) {
      Self.checksum(Array($1.text.utf8), from: $0)
    }
    if let bytes = try? Files.read(cache), bytes.count > 8,
      Array(bytes.suffix(8)) == Self.seal(bytes.dropLast(8), sources)
    {
      return (bytes.withUnsafeBufferPointer(Grammar.init(encoded:)), nil)
    }
    do {
      let grammar = try Grammar(compiling: Grammar.englishFiles + files)
      let encoded = grammar.encoded
      if caching { try? Files.write(encoded + Self.seal(encoded[...], sources), to: cache, durably: false) }
      return (grammar, nil)
    } catch {
      return (.english, error.description)
    }
  }

  /// Ties compiled tables to the files that they came from, and shows any damage to them.
  private static func seal(_ tables: ArraySlice<UInt8>, _ sources: UInt64) -> [UInt8] {
    withUnsafeBytes(of: checksum(tables, from: sources).littleEndian, Array.init)
  }

  private static func checksum(_ bytes: some Sequence<UInt8>, from start: UInt64 = 0) -> UInt64 {
    bytes.reduce(start) { ($0 ^ UInt64($1)) &* 0x100_0000_01b3 }
  }
}
