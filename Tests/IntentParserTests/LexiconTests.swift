import Grammars
import IntentParser
import Testing

struct LexiconTests {
  private func wording(of phrase: String, adding grammar: String? = nil) throws -> Wording? {
    try PhraseParser.english(adding: grammar).read(phrase).best.intent.details.first?.wording
  }

  @Test(arguments: [
    ("Sun Valley Cleaners 14", "Sun Valley Cleaners"), ("spent 9 at Daily Bread", "Daily Bread"),
    ("paid 30 at the honest dollar", "the honest dollar"), ("roll-n-go 7.90", "roll-n-go"),
    ("pump it up 12", "pump it up"), ("papa luigi's 18", "papa luigi's"), ("the taxi was 30", "taxi"),
    ("spent 12 at the pub", "pub"), ("spent 12 at Tesco Tuesday", "Tesco"), ("Cash Converters 25", "Cash Converters"),
    ("spent 9 at Holt Bros.", "Holt Bros."), ("paid 23 at A.B.C.", "A.B.C."), ("spent 23 at Tops", "Tops"),
    ("paid 8 at 6 Canal Place", "6 Canal Place"), ("I owe Anna 15 for the gig ticket", "gig ticket"),
  ])
  func aNameIsWhole(phrase: String, description: String) throws {
    #expect(try wording(of: phrase)?.description == description)
  }

  @Test(arguments: [
    ("Shell 50", "car"), ("spent 8 at Boots", "health"), ("boots 80", "clothes"), ("Burger King 9", "eating out"),
    ("saucepan 16", "household"), ("leeks 2", "groceries"), ("cardigans 60", "clothes"), ("zorblat 5", nil),
  ])
  func shopsAndThingsHaveCategories(phrase: String, category: String?) throws {
    #expect(try wording(of: phrase)?.category == category)
  }

  @Test func wordsThatDifferInTheirLastLetterAreToldApart() throws {
    let letters = "abcfghijklmnopqrtuvwxyz"
    let stems = letters.flatMap { first in letters.map { "zq\(first)x\($0)" } }.prefix(60)
    let words = stems.flatMap { stem in letters.prefix(11).map { stem + String($0) } }
    let parser = try PhraseParser.english(adding: "words noun goods @category=pets\n  " + words.joined(separator: " "))
    let others = stems.flatMap { stem in letters.suffix(12).map { stem + String($0) } }
    #expect(words.filter { parser.category(of: $0) != "pets" } == [])
    #expect(others.filter { parser.category(of: $0) != nil } == [])
  }

  @Test func aUsersGrammarAddsWordsAndShops() throws {
    let grammar = "words noun goods @category=pets\n  zorblat\nnames @category=eating\\ out\n  Max & Monday's\n"
    #expect(try wording(of: "zorblats 5", adding: grammar)?.category == "pets")
    let shop = try wording(of: "max and mondays 5", adding: grammar)
    #expect(shop?.description == "max and mondays" && shop?.category == "eating out")
  }

  @Test func anUnknownClassIsAMistake() {
    let error = #expect(throws: GrammarMistakes.self) { try PhraseParser.english(adding: "words nuon\n  zorblat\n") }
    #expect(error?.description.contains("did you mean 'noun'?") == true)
  }
}
