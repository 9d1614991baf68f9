import ExpenseModel
import TestSupport
import Testing

/// Which rows are taken for which entries.
struct MatchingTests {
  private static func statement(_ rows: String...) -> String {
    "Date,Description,Amount (EUR)\n" + rows.joined(separator: "\n") + "\n"
  }

  /// Imports a file, and agrees to whatever that offers.
  @discardableResult
  private func bring(_ text: String, named name: String, _ rest: String = "", into home: Home) throws -> JSON {
    let reply = try home.say("import \(home.file(name, text)) \(rest)")
    return reply.status == .question ? try home.done("yes") : try JSON(parsing: reply.json)["actions"][0]
  }

  private func summary(_ home: Home) throws -> [String] {
    try home.entries.map { "\($0["type"].string ?? "") \($0["amount"].string ?? "")" }
  }

  @Test(arguments: [
    ("dinner 40 on March 10th", "MIRA BISTRO,-46.00", "46.00"), ("tesco 42 on March 10th", "TESCO 881,-41.87", "41.87"),
    ("dinner 60 on March 10th", "QUINTA DO RAMO,-66.00", "66.00"),
    ("got paid 2400 salary on March 10th", "ACME PAYROLL,2512.40", "2512.40"),
    ("hotel 100 dollars on March 10th", "HOTEL BRIX,-91.80", "100.00"),
  ])
  func aNearAmountTakesTheBanksFigure(spoken: String, row: String, amount: String) throws {
    let home = try Home("my currency is EUR", spoken)
    #expect(try bring(Self.statement("2026-03-11," + row), named: "a.csv", into: home)["matched"].int == 1)
    #expect(try home.entries.map { $0["amount"].string } == [amount])
  }

  @Test(arguments: [
    ("haircut 20 on March 10th", "SHELL,-20.00"), ("book 10.99 on March 10th", "NETFLIX.COM,-10.99"),
    ("Aldi 31 on March 10th", "TESCO,-31.40"), ("groceries 40 on March 10th", "TESCO,-47.13"),
    ("lunch 12 in cash on March 10th", "LUNCH BAR,-12.00"), ("lunch 12 on March 1st", "LUNCH BAR,-12.00"),
    ("lunch 12 on March 10th", "LUNCH BAR REFUND,12.00 CR"),
  ])
  func anotherPaymentIsNotOffered(spoken: String, row: String) throws {
    let home = try Home("my currency is EUR", spoken)
    #expect(try home.done("import " + home.file("a.csv", Self.statement("2026-03-11," + row)))["added"].int == 1)
  }

  @Test func aTipIsSharedAsTheBillWas() throws {
    let home = try Home.world("dinner at Luigi's 48 with Anna")
    try bring(Self.statement("2026-03-18,LUIGIS,-55.20"), named: "a.csv", into: home)
    #expect(try home.net() == ["Sam": "27.60", "Anna": "-27.60"])
  }

  @Test(arguments: [false, true])
  func aWalletsPurchaseIsCountedOnce(isWalletFirst: Bool) throws {
    let wallet = """
      Date,Time,Name,Type,Currency,Net,Balance
      2026-03-09,10:01:00,Kite Games,Express Checkout Payment,EUR,-34.99,-34.99
      2026-03-09,10:01:00,,Bank Deposit to PP Account,EUR,34.99,0.00

      """
    let files = [(Self.statement("2026-03-12,PAYPAL PAYMENT,-34.99"), "checking.csv"), (wallet, "paypal.csv")]
    let home = try Home("my currency is EUR")
    for (text, name) in isWalletFirst ? files.reversed() : files { try bring(text, named: name, into: home) }
    #expect(try summary(home) == ["expense 34.99"])
    #expect(try home.entries[0]["account"] == "checking")
  }

  @Test func theOwnersNameOnBothSidesIsAMove() throws {
    let home = try Home("my currency is EUR")
    try bring(Self.statement("2026-03-10,Lena Vogt,-450", "2026-03-11,Kiosk,-2"), named: "savings.csv", into: home)
    try bring(Self.statement("2026-03-11,Lena Vogt,450", "2026-03-12,Kiosk,-3"), named: "checking.csv", into: home)
    #expect(try summary(home).sorted() == ["expense 2.00", "expense 3.00", "transfer 450.00"])
  }

  @Test func twoAccountsMayHaveOneRowInCommon() throws {
    let home = try Home("my currency is EUR")
    func file(_ number: String, _ row: String) -> String {
      "Account;\(number)\n\nDate;Text;Amount (EUR)\n2026-03-01;\(row)\n2026-03-02;Monthly fee;-4.90\n"
    }
    try bring(file("44003000", "Bakery;-3"), named: "a.csv", into: home)
    #expect(try bring(file("44003001", "Kiosk;-5"), named: "b.csv", into: home)["added"].int == 2)
    #expect(try bring(file("44003001", "Kiosk;-5"), named: "b.csv", into: home)["added"].int == 0)
    let accounts = try home.done("show my accounts")["accounts"].elements.map { [$0["name"], $0["balance"]] }
    #expect(accounts == [["bank account 3000", "-7.90"], ["bank account 3001", "-9.90"]])
  }

  @Test func aBanksRowsAreMatchedWithAJournals() throws {
    let journal = """
      2026-03-01 Landlord
          Expenses:Rent  600 EUR
          Assets:Checking
      2026-03-10 Acme
          Income:Salary  -2200 EUR
          Expenses:Tax  400 EUR
          Assets:Checking  1800 EUR
      2026-03-12 Market
          Expenses:Groceries  30 EUR
          Expenses:Household  12 EUR
          Assets:Checking

      """
    let home = try Home("my currency is EUR")
    #expect(try bring(journal, named: "a.journal", into: home)["added"].int == 4)
    let bank = Self.statement("2026-03-01,LARCH LETTINGS,-600", "2026-03-10,ACME PAYROLL,1800", "2026-03-13,ALDI,-42")
    #expect(try bring(bank, named: "b.csv", "into checking", into: home)["added"].int == 0)
    #expect(try home.done("how much is in checking")["accounts"][0]["balance"] == "1158.00")
    #expect(try home.done("how much did I spend on household")["totals"]["EUR"] == "12.00")
    #expect(try bring(journal.replacing("600", with: "610"), named: "a.journal", into: home)["updated"].int == 1)
  }

  @Test func aLaterDownloadWithATipAddedUpdatesItsRow() throws {
    let home = try Home("my currency is EUR")
    let rows = Self.statement("2026-03-01,Bus,-2", "2026-03-02,Mira Bistro,-40", "2026-03-03,Bus,-2")
    try bring(rows, named: "a.csv", into: home)
    try bring(rows.replacing("-40", with: "-46"), named: "b.csv", into: home)
    #expect(try summary(home) == ["expense 2.00", "expense 46.00", "expense 2.00"])
  }

  @Test func aCorrectionInALaterFileReplacesItsRow() throws {
    func file(_ row: String) -> String {
      "<OFX><STMTRS><CURDEF>EUR<BANKACCTFROM><ACCTID>1</BANKACCTFROM><BANKTRANLIST><STMTTRN><NAME>Bistro\(row)"
        + "</STMTTRN></BANKTRANLIST></STMTRS></OFX>"
    }
    let home = try Home("my currency is EUR")
    try bring(file("<DTPOSTED>20260301<TRNAMT>-50<FITID>a"), named: "a.ofx", into: home)
    let correction = file("<DTPOSTED>20260310<TRNAMT>-58<FITID>b<CORRECTFITID>a<CORRECTACTION>REPLACE")
    for _ in 1...2 { try bring(correction, named: "b.ofx", into: home) }
    #expect(try summary(home) == ["expense 58.00"])
  }

  @Test func aWithdrawalsFeeIsACostWhereCashIsCounted() throws {
    let home = try Home("my currency is EUR", "coffee 3 in cash")
    try bring("Date,Description,Amount,Fee,Currency\n2026-03-18,Cash machine,-200,4,EUR\n", named: "a.csv", into: home)
    #expect(try summary(home) == ["expense 3.00", "transfer 200.00", "expense 4.00"])
  }

  @Test func whatWasMissedCanBeUnitedByHand() throws {
    let home = try Home.world("gas 40 with Anna on March 10th")
    try bring(Self.statement("2026-03-11,ZORB,-44", "2026-03-12,QUUX,-450"), named: "checking.csv", into: home)
    try bring(Self.statement("2026-03-12,FROB,450", "2026-03-13,XYZZY,-70"), named: "savings.csv", into: home)
    try home.done("1 and 2 are the same")
    try home.done("merge 3 and 4")
    try home.done("5 was a transfer to the Visa")
    #expect(try summary(home) == ["expense 44.00", "transfer 450.00", "transfer 70.00"])
    #expect(try home.net() == ["Sam": "22.00", "Anna": "-22.00"])
    let balances = try home.done("show my accounts")["accounts"].elements.map { $0["balance"].string }
    #expect(balances == ["-494.00", "380.00", "70.00"])
    #expect(try home.say("make 1 a transfer").status == .refused)
  }

  @Test func aMatchedRowIsKnownUnderOtherWords() throws {
    let home = try Home("my currency is EUR", "lunch 12.40 on March 3")
    try bring(Self.statement("2026-03-03,ZORB,-12.40", "2026-03-05,QUUX,-7"), named: "checking.csv", into: home)
    try bring(Self.statement("2026-03-03,FROB 1,-12.40", "2026-03-05,XYZZY,-7"), named: "checking 2.csv", into: home)
    #expect(try summary(home) == ["expense 12.40", "expense 7.00"])
  }

  @Test func aStatementThatCarriesOnHasNoRowOfTheLast() throws {
    let home = try Home("my currency is EUR")
    let top = "Date,Text,Amount (EUR),Balance\n"
    try bring(top + "2026-03-01,Tea,-2,98\n2026-03-05,Bus,-3,95\n", named: "a.csv", into: home)
    for _ in 1...2 { try bring(top + "2026-03-05,Bus,-3,92\n2026-03-09,Tea,-2,90\n", named: "b.csv", into: home) }
    #expect(try home.entries.count == 4)
    #expect(try home.done("does the statement match")["matches"] == .bool(true))
    // With another balance, the days after it are another account's.
    try bring(top + "2026-03-10,Bus,-3,8000\n2026-03-12,Tea,-2,7998\n", named: "c.csv", into: home)
    #expect(try home.done("show my accounts")["accounts"].elements.map { $0["balance"] } == ["90.00", "7998.00"])
  }

  @Test(arguments: [false, true])
  func aSplittersExpenseIsOnTheStatementToo(isBankFirst: Bool) throws {
    let trip = "Date,Description,Category,Cost,Currency,Sam,Anna\n2026-03-02,Hotel,Hotel,100.00,EUR,50.00,-50.00\n"
    let files = [(trip, "trip.csv"), (Self.statement("2026-03-03,HOTEL BRIX,-100"), "visa.csv")]
    let home = try Home("my name is Sam", "my currency is EUR")
    for (text, name) in (isBankFirst ? files.reversed() : files) + files { try bring(text, named: name, into: home) }
    #expect(try home.entries.map { [$0["amount"], $0["group"], $0["account"]] } == [["100.00", "Trip", "visa"]])
  }

  @Test func rowsAreSharedByTheMembersOfTheirDay() throws {
    let home = try Home.world("Priya joined Flat on 10 March")
    try bring(Self.statement("2026-03-01,Gas,-30", "2026-03-12,Gas,-40"), named: "a.csv", "into Flat", into: home)
    #expect(try home.net() == ["Sam": "50.00", "Anna": "-20.00", "Ben": "-20.00", "Priya": "-10.00"])
  }
}
