import Grammars
import IntentParser
import TestSupport
import Testing

struct CommandTests {
  @Test func everyCommandIsReadAsItsIntent() throws {
    let parser = PhraseParser(grammar: .english)
    for phrase in try IntentCase.all {
      let reading = try parser.parse(phrase.phrase, people: ["Anna", "Ben", "Priya"], groups: ["Flat", "Lisbon"]).best
      #expect(reading.name == phrase.intent, "\(phrase.phrase)")
    }
  }
}
