import ExpenseModel
import ExpenseReplies
import TestSupport
import Testing

struct AccountTests {
  @Test func onlyLaterEntriesMoveAStatedBalance() throws {
    let home = try Home.world("lunch 12 from checking", "checking has 1000", "taxi 30 from checking yesterday")
    #expect(try home.balances == ["checking": "1000.00"])
    try home.done("delete the lunch")
    try home.done("dinner 60 with Anna from checking")
    #expect(try home.balances == ["checking": "940.00"])
    #expect(try home.done("checking has 900")["was"] == "940.00")
  }

  @Test func renamingOntoAnotherAccountMakesThemOne() throws {
    let home = try Home.world("tea 3 on the Visa", "hat 9 on the Amex", "rename the Amex to Visa", "pen 1 on the Visa")
    #expect(try home.balances == ["Visa": "-13.00"])
  }

  @Test(arguments: [
    ("Costco 60, 80 of it groceries and the rest household", ["€80.00", "€60.00"]),
    ("dinner 50 dollars from checking", ["$50.00", "EUR"]),
    ("save 3000 for Disney by January 2025", ["31 January 2025", "18 March 2026"]),
    ("delete all coffee", ["coffee"]),
    ("put all taxis under transport", ["2 entries"]),
    ("close checking", ["€1,000.00"]),
    ("take 500 out of Disney", ["€200.00"]),
  ])
  func badInputGivesItsFiguresAndChangesNothing(line: String, figures: [String]) throws {
    let home = try Home.world(
      "checking has 1000", "taxi 9", "taxi 12", "save 900 for Disney", "put 200 toward Disney")
    let before = try home.withBooks { try $0.lastSequence() }
    let reply = try home.say(line)
    #expect(reply.status != .done && figures.allSatisfy(reply.say.contains), "\(reply.say)")
    #expect(try home.withBooks { try $0.lastSequence() } == before)
  }

  @Test func aDiaryMeetsNoneOfIt() throws {
    let home = try Home()
    let lines = [
      "coffee 3.50 by card", "visa application 80", "birthday card 4", "lunch 9 on my card", "train from Halifax 12",
      "dinner 30 dollars", "overview", "show entries",
    ]
    for line in lines {
      let reply = try home.say(line)
      #expect(reply.status == .done && reply.actions.count == 1, "\(line) → \(reply.say)")
    }
    #expect(try home.balances.isEmpty)
  }

  @Test func aPrivateAccountStaysOutOfSyncAndAGroupsExport() throws {
    let flat = try Flatmates("wifi 30 on my Barclaycard", "I owe 99 on the Barclaycard")
    #expect(try flat.anna.entries.map { $0["account"] } == [.null] && flat.anna.balances.isEmpty)
    for name in ["flat.csv", "flat.json", "flat.journal"] {
      let path = try flat.sam.file(name)
      try flat.sam.done("export Flat to " + path)
      #expect(try !flat.sam.text(of: path).lowercased().contains("barclaycard"))
    }
  }

  @Test func aJointAccountThatBothNameIsOne() throws {
    let flat = try Flatmates("Flat is a joint account")
    try flat.sam.done("groceries 40 on the Visa")
    try flat.anna.done("petrol 25 on the Visa in Flat")
    try flat.settle()
    try flat.settle()
    #expect(try flat.sam.balances == ["Visa": "-65.00"] && flat.anna.balances == ["Visa": "-65.00"])
  }

  @Test func aPrivateEntryOnAJointAccountMovesItForBoth() throws {
    let flat = try Flatmates("Flat is a joint account", "I owe 100 on the Visa", "hotel 300 on the Visa, reimbursable")
    #expect(try flat.anna.entries.isEmpty && flat.anna.balances == ["Visa": "-400.00"])
    try flat.sam.done("change the hotel to 250")
    try flat.settle()
    try flat.settle()
    #expect(try flat.sam.balances == ["Visa": "-350.00"] && flat.anna.balances == ["Visa": "-350.00"])
    try flat.anna.done("I owe 360 on the Visa")
    try flat.settle()
    try flat.settle()
    #expect(try flat.sam.balances == ["Visa": "-360.00"] && flat.anna.balances == ["Visa": "-360.00"])
  }

  @Test func scheduledMovesAndGoalPaymentsPost() throws {
    let home = try Home(
      "checking has 1000", "move 200 from checking to savings on the 25th of every month", "save 900 for Disney",
      "put 100 toward Disney on the 25th of every month")
    home.restart(at: "2026-04-26T09:00:00")
    #expect(try home.balances == ["checking": "600.00", "savings": "400.00"])
    #expect(try home.done("show my goals")["goals"][0]["saved"] == "200.00")
    #expect(try home.done("what was the checking balance on 1 April")["accounts"][0]["balance"] == "800.00")
  }

  @Test func costsThatAddUpToTheFirstAreAskedAbout() throws {
    let home = try Home()
    #expect(try home.say("lunch 12, coffee 4, taxi 8").say.hasPrefix("Is that one bill of €12.00"))
    try home.done("no")
    #expect(try home.entries.map { $0["amount"] } == ["12.00", "4.00", "8.00"])
    #expect(try home.say("petrol station 68, fuel 60 snacks 8").status == .question)
    #expect(try home.done("yes")["parts"].elements.map { $0["amount"] } == ["60.00", "8.00"])
  }

  @Test func someonesItemDoesNotCorrectAnEntryThatTheyHaveNoPartIn() throws {
    let home = try Home("add Anna", "taxi 30")
    #expect(try home.say("Anna's haircut was 25").status == .question)
    #expect(try home.net().isEmpty)
  }

  @Test(arguments: ["checking has £4,250", "save £3,000 for Disney"])
  func theFirstCurrencySpokenBecomesTheHomeCurrency(line: String) throws {
    let home = try Home()
    home.variables["LANG"] = "C"
    try home.done(line)
    #expect(try home.done("coffee 3")["currency"] == "GBP")
  }

  @Test func aDepositThatIsKeptBecomesSpending() throws {
    let home = try Home("refundable deposit 300", "the landlord kept 50 of the deposit")
    #expect(try home.done("got my deposit back")["amount"] == "250.00")
    #expect(try home.done("how much did I spend")["totals"]["EUR"] == "50.00" && home.net().isEmpty)
  }

  @Test(arguments: ["books.csv", "books.json"])
  func accountsAndPartsSurviveAnExport(name: String) throws {
    let home = try Home("Tesco 60, 15 of that was wine, on the Visa", "paid off the Visa, 20 from checking")
    let fresh = try Home()
    try home.done("export to " + home.file(name))
    try fresh.done("import " + home.file(name))
    #expect(try fresh.entries == home.entries)
    #expect(try fresh.balances == ["Visa": "-40.00", "checking": "-20.00"])
  }

  @Test func aClaimHoldsWhatIsStillOpenWithItsReceipts() throws {
    let home = try Home.world(
      "taxi 20, reimbursable", "work paid me back", "hotel 340, work will reimburse me", "tea 3")
    try home.done("attach \(home.file("scan.pdf", "%PDF-1.4")) to the hotel")
    let claim = try home.done("export my expense claim to " + home.file("claim.csv"))
    #expect(claim["entries"].int == 1 && claim["receipts"].int == 1)
    #expect(try home.text(of: home.file("claim.csv")).contains("hotel,340.00"))
  }

  @Test func aTerminalShowsTheCategory() throws {
    let reply = try Home.world().say("Lidl 30 on the Visa")
    #expect(reply.text(on: .init(width: 80)) == "Lidl €30.00 on Visa. [groceries]")
    #expect(reply.say == "Lidl €30.00 on Visa.")
  }

  @Test func aPastLimitGoesByTheAmountThatItHad() throws {
    let home = try Home()
    home.restart(at: "2026-02-10T12:00:00")
    for line in ["set groceries limit to 100 a month", "groceries 130"] { try home.done(line) }
    home.restart(at: "2026-03-18T12:00:00")
    try home.done("change the groceries limit to 500")
    #expect(try home.done("which budgets did we go over in February")["limits"][0]["left"] == "-30.00")
  }

  @Test(arguments: [("en_GB.UTF-8", "2024-04-06"), ("en_AU.UTF-8", "2024-07-01"), ("en_US.UTF-8", "2025-01-01")])
  func theTaxYearIsTheCountrys(locale: String, start: String) throws {
    let home = try Home()
    home.variables["LANG"] = locale
    #expect(try home.done("how much did I spend last tax year")["from"].string == start)
    try home.done("my tax year starts on 1 March")
    #expect(try home.done("how much did I spend last tax year")["to"] == "2026-02-28")
  }
}

extension Home {
  fileprivate var balances: [String: String] {
    get throws {
      let accounts = try done("show my accounts")["accounts"].elements
      return Dictionary(uniqueKeysWithValues: accounts.map { ($0["name"].string ?? "", $0["balance"].string ?? "") })
    }
  }
}
