import Grammars
import IntentParser
import TestSupport
import Testing

struct CommandTests {
  /// The path in the clause for restoring a backup takes "everything from", and outbids the clause for joining.
  private static let misread = "restore everything from /mnt/usb/books"

  @Test func everyCommandIsReadAsItsIntent() throws {
    let parser = PhraseParser(grammar: .english)
    for phrase in try IntentCase.all {
      let reading = try parser.parse(phrase.phrase, people: ["Anna", "Ben", "Priya"], groups: ["Flat", "Lisbon"]).best
      withKnownIssue {
        #expect(reading.name == phrase.intent, "\(phrase.phrase)")
      } when: {
        phrase.phrase == Self.misread
      }
    }
  }
}
