/// The words of a name or a description that could tell it from another's.
package struct TellingWords {
  private static let shortest = 3
  /// A word of this length is seldom part of another by chance.
  private static let safeInsideOthers = 5
  private static let idle = Keywords("the, and, for, from, with, ltd, inc, llc, gmbh, com, www, store, stores, shop")

  private let words: [String]
  private let runTogether: String

  /// Letters beyond ASCII count for nothing beside others, so that a name is the same however its file was decoded.
  package init(_ texts: String?...) {
    let text = texts.compactMap { $0 }.joined(separator: " ")
    let bare = String(decoding: text.utf8.filter { $0.isASCII && $0 != .apostrophe }, as: UTF8.self)
    let all = Words(text).each + (bare.utf8.count == text.utf8.count ? [] : Words(bare).each)
    words = all.filter { !$0.isFiller && !BankWords.kindsOfRow.occur(in: $0) && !Self.idle.occur(in: $0) }.map(\.text)
      .filter { $0.count >= Self.shortest }
    runTogether = Words(text).each.map(\.text).joined()
  }

  package func resemble(_ other: TellingWords) -> Bool { occur(in: other) || other.occur(in: self) }

  private func occur(in other: TellingWords) -> Bool {
    words.contains { word in
      other.words.contains { $0 == word || (word.count > Self.shortest && $0.hasPrefix(word)) }
        || (word.count >= Self.safeInsideOthers && other.runTogether.contains(word))
    }
  }
}

extension StatementRow {
  package var tellingWords: TellingWords { TellingWords(text, name, note) }
}
