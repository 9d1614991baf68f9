import ExpenseStore
import Grammars
import IntentParser
import Platform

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
    let sources = files.reduce(Grammar.englishTables.withUTF8Buffer { Self.checksum(UnsafeRawBufferPointer($0)) }) {
      sum, file in Array(file.text.utf8).withUnsafeBytes { Self.checksum($0, from: sum) }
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
    withUnsafeBytes(of: tables.withUnsafeBytes { checksum($0, from: sources) }.littleEndian, Array.init)
  }

  /// Takes eight bytes at a time, since every start goes over the tables twice.
  private static func checksum(_ bytes: UnsafeRawBufferPointer, from start: UInt64 = 0) -> UInt64 {
    func mix(_ sum: UInt64, _ word: UInt64) -> UInt64 { ((sum << 23 | sum >> 41) ^ word) &* 0x9e37_79b9_7f4a_7c15 }
    let words = bytes.count / 8
    let sum = (0..<words).reduce(start) { mix($0, bytes.loadUnaligned(fromByteOffset: $1 * 8, as: UInt64.self)) }
    return bytes[(words * 8)...].reduce(sum) { mix($0, UInt64($1)) }
  }
}
