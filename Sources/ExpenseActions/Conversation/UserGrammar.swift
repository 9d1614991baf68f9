import ExpenseStore
import Grammars
import IntentParser
import Platform

/// The grammar files in the user's folder, compiled together with the built-in ones.
struct UserGrammar {
  private static let wordLength = MemoryLayout<UInt64>.size

  let home: String

  /// The grammar to use. If the user's files have mistakes, it is the built-in one, and they are reported.
  ///
  /// Warnings come only with compiling, and so once after each change to the files.
  func load(caching: Bool) -> (grammar: Grammar, notice: Notice?) {
    let folder = home.inside("grammars")
    let paths = Files.names(in: folder).filter { $0.hasSuffix(".grammar") }.map(folder.inside)
    guard !paths.isEmpty else { return (.english, nil) }
    let files = paths.map { GrammarFile(name: $0, text: (try? Files.readText($0)) ?? "") }
    let cache = folder.inside(".compiled")
    let sources = Self.checksum(of: files)
    if let bytes = try? Files.read(cache), bytes.count > Self.wordLength,
      Array(bytes.suffix(Self.wordLength)) == Self.seal(bytes.dropLast(Self.wordLength), sources)
    {
      return (bytes.withUnsafeBufferPointer(Grammar.init(encoded:)), nil)
    }
    do {
      let (grammar, warnings) = try Grammar.compile(files, extending: Grammar.englishFiles)
      let encoded = grammar.encoded
      if caching { try? Files.write(encoded + Self.seal(encoded[...], sources), to: cache, durably: false) }
      return (grammar, warnings.map(Notice.grammarWarnings))
    } catch {
      return (.english, .grammarMistakes(error.description))
    }
  }

  /// It differs whenever the built-in grammar or one of the user's files does.
  private static func checksum(of files: [GrammarFile]) -> UInt64 {
    var sum = Grammar.englishTables.withUTF8Buffer { checksum(UnsafeRawBufferPointer($0)) }
    for file in files { sum = Array(file.text.utf8).withUnsafeBytes { checksum($0, from: sum) } }
    return sum
  }

  /// Ties compiled tables to the files that they came from, and shows any damage to them.
  private static func seal(_ tables: ArraySlice<UInt8>, _ sources: UInt64) -> [UInt8] {
    withUnsafeBytes(of: tables.withUnsafeBytes { checksum($0, from: sources) }.littleEndian, Array.init)
  }

  /// Takes eight bytes at a time, since every start goes over the tables twice.
  private static func checksum(_ bytes: UnsafeRawBufferPointer, from start: UInt64 = 0) -> UInt64 {
    func mix(_ sum: UInt64, _ word: UInt64) -> UInt64 { ((sum << 23 | sum >> 41) ^ word) &* 0x9e37_79b9_7f4a_7c15 }
    let words = bytes.count / wordLength
    let sum = (0..<words).reduce(start) { sum, word in
      mix(sum, bytes.loadUnaligned(fromByteOffset: word * wordLength, as: UInt64.self))
    }
    return bytes[(words * wordLength)...].reduce(sum) { mix($0, UInt64($1)) }
  }
}
