import Foundation

/// One line of a .txt file in Tests/Phrases: the name of an intent, a tab, and a phrase that must be read as it.
package struct IntentCase {
  package let intent: String
  package let phrase: String

  package static var all: [IntentCase] {
    get throws {
      try FileManager.default.contentsOfDirectory(atPath: PhraseCase.folder.path).filter { $0.hasSuffix(".txt") }
        .flatMap(all(in:))
    }
  }

  private static func all(in file: String) throws -> [IntentCase] {
    try String(contentsOf: PhraseCase.folder.appendingPathComponent(file), encoding: .utf8).split(separator: "\n")
      .map { $0.split(separator: "\t").map(String.init) }.map { IntentCase(intent: $0[0], phrase: $0[1]) }
  }
}
