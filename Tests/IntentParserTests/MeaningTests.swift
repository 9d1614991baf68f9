import IntentParser
import Testing

struct MeaningTests {
  private func meaning(_ phrase: String) throws -> Meaning { try PhraseParser.english().read(phrase).best.meaning }
  private func entry(_ phrase: String) throws -> Meaning.Entry { try #require(meaning(phrase).record?.entries.first) }

  @Test func anExpenseHasItsAmountPeopleAndDay() throws {
    let entry = try entry("Ben paid 42.50 euros for groceries yesterday, split with Ana and Tom")
    #expect(entry.amount?.value?.digits == 425 && entry.amount?.value?.decimals == 1)
    #expect(entry.currencies == ["EUR"] && entry.description == "groceries" && entry.isAmountTotal)
    #expect(entry.payers == [.known("Ben")])
    #expect(entry.companions == [.known("Anna"), .stranger("Tom")])
    #expect(entry.day?.offset == -1 && entry.day?.unit == .day && entry.day?.isPast == true)
  }

  @Test func aRepaymentHasItsKindAndDirection() throws {
    let entry = try entry("Anna paid me back 20 on March 3rd")
    #expect(entry.kind == .repayment && entry.payers == [.known("Anna")] && entry.receivers == [.speaker])
    #expect(entry.day?.month == 3 && entry.day?.dayOfMonth == 3 && entry.day?.year == nil)
  }

  @Test func onePhraseMayHoldSeveralEntries() throws {
    let entries = try #require(meaning("coffee 3.50 and a sandwich 6").record).entries
    #expect(entries.map(\.description) == ["coffee", "sandwich"])
    #expect(entries.map(\.amount?.value?.description) == ["3.5", "6"])
  }

  @Test(
    arguments: [
      ("forty-two", "42", nil), ("twelve fifty", "12.5", "1250"), ("1,200", "1200", "1.2"), ("5 cents", "0.05", nil),
      ("twelve euros fifty", "12.5", nil), ("3x4.50", "13.5", nil), ("60 minus 12.50", "47.5", nil),
      ("100 / 8", "12.5", nil), ("100 / 3", nil, nil), ("100 / 0", nil, nil),
      ("99999999999999999999", nil, nil), ("9999999999 times 9999999999", nil, nil),
    ] as [(String, String?, String?)])
  func anAmountIsExactOrHasNoValue(words: String, value: String?, other: String?) throws {
    let amount = try #require(entry("spent \(words) on lunch").amount)
    #expect(amount.value?.description == value)
    #expect(amount.otherValue?.description == other)
  }

  @Test(arguments: ["dinner 80 plus 15% tip", "3 tickets at 12 each", "I paid 60 and Anna paid 40 for dinner"])
  func anAmountThatIsNotTheTotalSaysSo(phrase: String) throws {
    #expect(try !entry(phrase).isAmountTotal)
  }

  @Test func anEditHasItsTargetAndChanges() throws {
    let edit = try #require(meaning("change the last taxi to 35").edit)
    #expect(edit.action == .change && edit.target.words == "taxi" && edit.target.isLatest)
    #expect(edit.changes.amount?.value?.description == "35")
    #expect(try meaning("delete entry 13").edit?.target.number == 13)
    #expect(try meaning("rename the taxi to airport cab").edit?.changes.description == "airport cab")
    #expect(try #require(meaning("change the note to late").edit).changes.description == nil)
  }

  @Test func aBalanceHasItsPeopleGroupAndCurrency() throws {
    let balance = try #require(meaning("how much does Ben owe me in Lisbon in pounds").balance)
    #expect(balance.action == .show && balance.people == [.known("Ben"), .speaker])
    #expect(balance.group == "Lisbon" && balance.currencies.first == "GBP")
  }

  @Test func everyIntentHasAMoodAndItsUnplacedWords() throws {
    let asked = try meaning("what does undo do?")
    #expect(asked.mood == .question && asked.record == nil && asked.edit == nil && asked.balance == nil)
    #expect(try meaning("I didn't pay Anna 20").mood == .denial)
    #expect(try meaning("I might archive Lisbon").mood == .plan)
    #expect(try meaning("they quoted 80").mood == .remark)
    #expect(try meaning("taxi 25 euros 140").unplacedWords == ["25 euros"])
  }
}
