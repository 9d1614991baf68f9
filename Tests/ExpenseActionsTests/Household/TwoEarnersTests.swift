import ExpenseModel
import TestSupport
import Testing

struct TwoEarnersTests {
  private static let quarter = """
    @ 2026-01-02T09:00:00
    > I'm Mike, my wife is Sarah and we share all our money
    Home is open, with you and Sarah. It is joint: pay and spending there are shared, and nobody owes anybody.
    > checking has 4000
    Checking has €4,000.00.
    > I owe 300 on the Visa
    You owe €300.00 on Visa.
    > my salary is 2500 on the 25th of every month into checking
    Scheduled salary €2,500.00 (checking) in Home every month on the 25th. The next is on 25 January.
    > Sarah's salary is 1900 on the 15th of every month into checking
    Scheduled salary €1,900.00 (checking) in Home every month on the 15th, received by Sarah. The next is on 15 January.
    > rent 1200 on the 5th of every month from checking
    Scheduled rent €1,200.00 (checking) in Home every month on the 5th. The next is on Monday 5 January.
    > move 200 from checking to savings on the 26th of every month
    Scheduled €200.00 from checking to savings in Home every month on the 26th. The next is on 26 January.
    > set groceries limit to 400 a month
    Limit on groceries in Home: €400.00 a month. €400.00 left this month.
    @ 2026-01-20T18:00:00
    > Costco 212, 150 of it groceries and the rest household, on the Visa
    Posted rent €1,200.00 from checking in Home on 5 January; salary €1,900.00 in Home on Thursday 15 January, received by Sarah.
    Costco €212.00 on Visa in Home. Of that, €150.00 groceries and €62.00 household. €250.00 left for groceries in Home this month.
    > Sarah paid 280 for groceries on the Amex
    Groceries €280.00 on Amex in Home, paid by Sarah. That is €30.00 over the limit on groceries in Home this month.
    > took out 100 from the ATM from checking
    Moved €100.00 from checking to cash in Home. Checking has €4,600.00.
    > haircut 25 in cash
    Haircut €25.00 in cash in Home.
    @ 2026-02-10T18:00:00
    > paid off the Visa from checking
    Posted salary €2,500.00 in Home on 25 January; moved €200.00 from checking to savings in Home on 26 January; rent €1,200.00 from checking in Home on Thursday 5 February.
    Moved €512.00 from checking to Visa in Home. Checking has €5,188.00 and nothing is owed on Visa.
    > Sarah paid off the Amex from checking
    Sarah moved €280.00 from checking to Amex in Home. Checking has €4,908.00.
    > hotel 340 on the Visa, work will reimburse me
    Hotel €340.00 on Visa, for Work. Work owes you €340.00.
    > Sarah bought shoes for 90 on the Amex
    Shoes €90.00 on Amex in Home, paid by Sarah.
    > 1 USD is 0.90 EUR
    From today, 1 USD is 0.9 EUR.
    > books 50 dollars on the Visa
    Books $50.00 (€45.00) on Visa in Home.
    @ 2026-03-12T18:00:00
    > work paid me back 340 into checking
    Posted salary €1,900.00 in Home on 15 February, received by Sarah; salary €2,500.00 in Home on 25 February; moved €200.00 from checking to savings in Home on 26 February; rent €1,200.00 from checking in Home on Thursday 5 March.
    Work paid you €340.00 into checking. You and Work are now even.
    > Sarah got a 30 refund for the shoes on the Amex
    Refund €30.00 for shoes on Amex in Home, received by Sarah.
    > groceries 120 on the Visa
    Groceries €120.00 on Visa in Home. €280.00 left for groceries in Home this month.
    > checking has 9400
    Checking has €9,400.00. The books had €8,248.00, so that is €1,152.00 more.
    @ 2026-03-31T20:00:00
    > show my accounts
    Posted salary €1,900.00 in Home on 15 March, received by Sarah; salary €2,500.00 in Home on Wednesday 25 March; moved €200.00 from checking to savings in Home on Thursday 26 March.
      checking  €13,600.00  Home
      Visa        -€505.00  Home
      savings      €600.00  Home
      Amex         -€60.00  Home
      cash          €75.00
      In all    €13,710.00
    > which budgets did we go over in January
    Groceries in Home went €30.00 over in January.
      Groceries in Home  ░░░░░░░░░░  €30.00 over  of €400.00 in January
    > how much did we spend this year in euros
    Together you spent €4,342.00 in Home this year.
    > how much did we earn this year
    You earned €13,200.00 in Home this year.
    > who owes whom
    Nobody owes anything in Home.
    """

  @Test func theJournalHasTheDebtsOfAGroupThatIsJointNoLonger() throws {
    let flat = try Flatmates("Flat is a joint account")
    try flat.anna.done("dinner 114 on the Visa")
    try flat.settle()
    try flat.sam.done("Flat is no longer a joint account")
    let journal = try flat.sam.file("all.journal")
    try flat.sam.done("export to " + journal)
    #expect(try flat.sam.hledger(journal, "^People") == ["Anna": -7600, "Ben": 3800])
    #expect(try flat.sam.hledger(journal, "Visa") == ["Visa": -11400])
  }

  @Test func hledgerAgreesAfterThreeMonths() throws {
    let home = try Home()
    try home.play(Self.quarter)
    let everything = try home.file("all.journal")
    let joint = try home.file("home.journal")
    try home.done("export to " + everything)
    try home.done("export Home to " + joint)

    let accounts = try home.done("show my accounts")["accounts"].elements
    let balances = Dictionary(uniqueKeysWithValues: accounts.map { ($0["name"].string ?? "", $0["balance"].minor) })
    #expect(try home.hledger(everything, "^(Assets|Liabilities):(Home|cash)") == balances)

    let together = try home.done("how much did we spend in Home in euros")["totals"]["EUR"].minor
    #expect(
      try home.hledger(joint, "^Expenses", "--depth", "1", "--infer-market-prices", "-X", "EUR") == [
        "Expenses": together
      ])
    let groceries = try home.done("how much did we spend on groceries in Home")["totals"]["EUR"].minor
    #expect(try home.hledger(joint, "^Expenses:groceries") == ["groceries": groceries])

    try home.done("switch to personal")
    let own = try home.done("how much did I spend")["totals"]
    #expect(try home.hledger(everything, "^Expenses", "--depth", "1", "cur:EUR") == ["Expenses": own["EUR"].minor])
    #expect(try home.hledger(everything, "^Expenses", "--depth", "1", "cur:USD") == ["Expenses": own["USD"].minor])
    try home.done("check the books")
  }

  @Test func makingAGroupJointOffersToMoveLimitsAndSchedules() throws {
    try Home().play(
      """
      > set groceries limit to 400 a month
      Limit on groceries: €400.00 a month. €400.00 left this month.
      > groceries 30
      Groceries €30.00. €370.00 left for groceries this month.
      > rent 900 on the 18th of every month
      Scheduled rent €900.00 every month on the 18th. Posted rent €900.00. The next is on 18 April.
      > new group Home with Anna
      Home is open, with you and Anna.
      > Home is a joint account
      Home is a joint account: nobody owes anybody there.
      You have 1 limit and 1 schedule of your own. Say “yes” or “move my limits and bills to Home” to share them.
      > move my limits and bills to Home
      Moved into Home: 1 limit and 1 schedule.
      > groceries 100
      Groceries €100.00 in Home. €270.00 left for groceries in Home this month.
      @ 2026-04-19T09:00:00
      > how much did we spend on rent
      Posted rent €900.00 in Home yesterday.
      Together you spent €900.00 on rent in Home.
      """)
  }

  @Test func aYesTakesUpTheOffer() throws {
    let home = try Home.world("set groceries limit to 400 a month", "Flat is a joint account", "yes")
    #expect(try home.done("how much is left")["limits"].elements.map { $0["group"] } == ["Flat"])
  }

  @Test func aChildNeverOwes() throws {
    let home = try Home.world("Liam is my son", "shoes for Liam 40", "pizza 30 with Anna and Liam", "gave Liam 5")
    #expect(try home.net() == ["Sam": "10.00", "Anna": "-10.00"])
    #expect(try home.done("how much did I spend")["totals"]["EUR"] == "65.00")
    #expect(try home.say("Liam owes me 5").status == .refused)
  }
}

extension Home {
  /// Balances in cents, by the last part of each account's name.
  fileprivate func hledger(_ journal: String, _ query: String...) throws -> [String: Int] {
    variables["LANG"] = "C.UTF-8"
    let run = try execute(["hledger", "-f", journal, "balance", "--flat", "--no-total", "--empty"] + query)
    try #require(run.errors.isEmpty, "\(run.errors)")
    let rows = run.output.split(separator: "\n").map { $0.split { $0 == " " || $0 == ":" }.map(String.init) }
    return Dictionary(uniqueKeysWithValues: rows.map { ($0[$0.count - 1], JSON($0[0]).minor) })
  }
}
