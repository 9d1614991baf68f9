import ExpenseModel
import TestSupport
import Testing

struct OneCurrencyTests {
  private func trip(_ lines: String...) throws -> Home {
    let home = try Home("new trip T with Tom and Jess", "hotel 300 euros", "1 EUR is 0.85 GBP")
    for line in lines { try home.done(line) }
    return home
  }

  @Test func payingTheConvertedSumClearsThatPersonInEveryView() throws {
    let home = try trip("taxi 30 pounds", "who owes whom in pounds")
    #expect(try home.say("Jess paid me 95 pounds").say.contains("T now settles in GBP"))
    for question in ["who owes whom", "who owes whom in pounds"] {
      #expect(try home.say(question).say.hasPrefix("In T, Tom owes you £95.00"))
      #expect(try home.done(question)["transfers"].elements.count == 1)
    }
    #expect(try home.done("summarise T")["transfers"] == home.done("who owes whom")["transfers"])
  }

  @Test func aGroupWithOneCurrencyKeepsItWhenPaidInAnother() throws {
    let home = try trip("Jess paid me 85 pounds")
    #expect(try home.say("who owes whom").say == "In T, Tom owes you €100.00.")
    #expect(try home.say("who owes whom in pounds").say == "In T, Tom owes you £85.00.")
  }

  @Test func aRateForTheWholeTripOutranksThoseOfItsDays() throws {
    let home = try trip("settle T in pounds at 0.9")
    #expect(try home.say("who owes whom").say == "In T, Tom and Jess each owe you £90.00.")
  }

  @Test func aDebtRepaidInItsOwnCurrencyIsClearHoweverTheRateHasMoved() throws {
    let home = try trip()
    home.restart(at: "2026-03-20T09:00:00")
    for line in ["1 EUR is 0.95 GBP", "Jess paid me 100 euros"] { try home.done(line) }
    #expect(try home.say("who owes whom in pounds").say == "In T, Tom owes you £85.00.")
  }

  @Test func aCurrencyWithNoRateStaysApartAndIsNamed() throws {
    let home = try trip("settle T in pounds", "fondue 90 francs")
    #expect(try home.say("who owes whom").say.contains("CHF stays apart until it has a rate"))
  }

  @Test func nobodyIsCalledEvenWhileSomethingIsOwedElsewhere() throws {
    let home = try Home.world("lent Ben 25", "switch to Flat", "soap 9")
    let rest = "You and Ben are even in Flat. Apart from that, Ben owes you €25.00."
    #expect(try home.say("Ben paid me 3").say.hasSuffix(rest))
    #expect(try home.say("what does Ben owe me").say == rest)
  }

  @Test func whatSomeoneOwesOthersInTheGroupIsSaidToo() throws {
    let home = try trip("Jess paid 480 euros for the van")
    #expect(try home.say("how much does Tom owe").say.hasSuffix("Apart from that, Tom owes Jess €220.00."))
  }

  @Test func aStatementAddsUpInTheGroupsCurrency() throws {
    let home = try trip("taxi 30 pounds", "settle T in pounds")
    #expect(try home.done("statement for Jess")["share"].strings == ["GBP": "95.00"])
  }

  @Test func thePageAgreesAndHoldsEachStatement() throws {
    let home = try trip("taxi 30 pounds", "settle T in pounds")
    try home.done("report on T to \(home.path)/t.html")
    let page = try String(contentsOfFile: home.path + "/t.html", encoding: .utf8)
    #expect(page.contains("<summary>Jess<small class=\"dim\">Jess pays me £95.00</small></summary>"))
    #expect(page.contains("What it cost each"))
  }

  @Test(arguments: ["json", "csv"])
  func aKittyComesBackFromAnExport(format: String) throws {
    let home = try trip("everyone put 20 in the kitty", "wine 9 from the kitty")
    try home.done("export to \(home.path)/t.\(format)")
    let copy = try Home("import \(home.path)/t.\(format)")
    #expect(try copy.done("what's left in the kitty")["totals"]["EUR"] == "51.00")
    #expect(try copy.done("who's in T")["people"].elements.count == 3)
  }
}
