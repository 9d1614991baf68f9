import ExpenseModel
import Testing

@testable import ExpenseFormats

@Suite struct JournalFileTests {
  private let reader = TextReader { try JournalFile.read($0, hints: $1) }

  @Test(arguments: ["\n", "\r\n", "\r"]) func readsAJournalAsPeopleWriteIt(lineEnd: String) throws {
    let text = """
      ; The household
      Y2026
      alias giro = Assets:Bank:Giro
      P 2026-01-01 USD 0.9 EUR
      comment
      2026-01-01 Not this
      end comment
      ~ monthly
        Expenses:Rent  €500
        giro
      1/1 Opening balances
        giro  €1,000.00
        Equity:Opening
      2026/3/2=3/4 * (17) Market | apples ; trip:, weekly shop
        ; :fresh:
        Expenses:Food:Groceries\t€12.50
        (Budget:Food)  €-12.50
        ! giro
      2026.03.03 Market
        giro  2 EUR
        expenses:food:other
      03-04 Cash machine
        Assets:Cash  €50
        giro  -€50
      """.split(separator: "\n").joined(separator: lineEnd)
    #expect(JournalFile.recognises(Array(text.utf8)))
    let expected = [
      "Giro 2026-03-02 -12.50 EUR expense Market #Groceries", "Giro 2026-03-03 2.00 EUR refund Market #food",
      "Giro 2026-03-04 -50.00 EUR move Cash machine >Cash",
    ]
    #expect(try reader.rows(text) == expected)
    let giro = try reader.read(text)[0]
    #expect(giro.opening?.minor == 100_000)
    #expect(giro.account.sort == .bank)
    #expect(giro.rows[0].note == "apples; weekly shop")
    #expect(giro.rows[0].tags == ["trip", "fresh"])
    #expect(giro.rows[2].farAccount?.sort == .cash)
    #expect(giro.remarks == [.leftOut(.line(8))])
  }

  @Test func sharesATransactionAmongItsAccounts() throws {
    let text = """
      2026-03-01 Works
        Income:Salary  -3000
        Expenses:Tax  800
        Assets:Pension  200
        Assets:Giro  2000
      2026-03-02 Store
        Expenses:Food  70
        Expenses:Home  30
        Liabilities:Visa  -60
        Assets:Giro
      """
    let expected = [
      "Giro 2026-03-01 3000.00 EUR income Works #Salary", "Giro 2026-03-01 -800.00 EUR expense Works #Tax",
      "Giro 2026-03-01 -200.00 EUR move Works >Pension", "Giro 2026-03-02 -10.00 EUR expense Store #Food",
      "Giro 2026-03-02 -30.00 EUR expense Store #Home", "Visa 2026-03-02 -60.00 EUR expense Store #Food",
    ]
    #expect(try reader.rows(text) == expected)
  }

  @Test func keepsTheRateOfAnAccountThatIsOverdrawnOnTheWay() throws {
    let text = """
      2026-03-01 Works
        Income:Pay  -80 USD
        Income:Bonus  -20 USD
        Expenses:Tax  20 USD
        Assets:Giro  40 EUR @@ 80 USD
      """
    #expect(try reader.read(text)[0].rows.map(\.amount.minor) == [4000, 1000, -1000])
  }

  @Test func readsCosts() throws {
    let text = """
      2026-03-01 Each
        Expenses:Food  10 USD @ 0.9012 EUR
        Assets:Giro  -9.01 EUR
      2026-03-02 Total
        Expenses:Food  1000 JPY
        Assets:Giro  -6.00 EUR @@ 1000 JPY
      2026-03-03 Implied
        Assets:Giro  -20 EUR
        Assets:Purse  £17
      2026-03-04 Shares
        Assets:Depot  2 "AB 1" {10 EUR}
        Assets:Giro
      2026-03-05 Miles
        Assets:Airline  500 MILES
        Income:Bonus
      """
    let expected = [
      "Giro 2026-03-01 -9.01 EUR expense Each #Food (10.00 USD)",
      "Giro 2026-03-02 -6.00 EUR expense Total #Food (1000 JPY)",
      "Giro 2026-03-03 -20.00 EUR move Implied >Purse (17.00 GBP)", "Giro 2026-03-04 -20.00 EUR move Shares >Depot",
    ]
    #expect(try reader.rows(text) == expected)
    #expect(try reader.read(text)[0].remarks == [.leftOut(.line(14)), .leftOut(.line(15))])
  }

  @Test(arguments: [
    ("decimal-mark ,", "1.200 EUR", 120_000), ("commodity 1.000,00 EUR", "1,200 EUR", 120),
    ("commodity EUR\n  format EUR 1,000.00", "EUR 1,200", 120_000), ("D 1.000,00 €", "1.200", 120_000),
    ("", "1 200,5 €", 120_050), ("", "1.200 EUR", 120), ("", "1E2 EUR", 10_000), ("", "12. EUR", 1200),
  ])
  func readsNumbers(directive: String, amount: String, minor: Int) throws {
    let text = "\(directive)\n2026-03-01 Shop\n  Ausgaben:Essen  \(amount)\n  Aktiva:Giro\n"
    #expect(try reader.read(text, currency: nil)[0].rows.map(\.amount.minor) == [-minor])
  }

  @Test func assignsBalancesByDate() throws {
    let text = """
      2026-03-09 Counted
        Assets:Cash  = €5
        Expenses:Unknown
      2026-03-01 Start
        Assets:Cash  = €40
        Equity:Opening balances
      2026-03-02 Tea
        Assets:Cash  €-3 = €37
        Expenses:Tea
      2026-03-10 Check
        Assets:Cash  0 = €6
      """
    let expected = ["Cash 2026-03-09 -32.00 EUR expense Counted", "Cash 2026-03-02 -3.00 EUR expense Tea #Tea"]
    #expect(try reader.rows(text) == expected)
    let euro = try #require(Currency("EUR"))
    let differs = Remark.totalDiffers(.line(11), person: nil, stated: Money(600, euro), found: Money(500, euro))
    #expect(try reader.read(text)[0].remarks == [differs])
  }

  @Test func tellsAccountsApart() throws {
    let text = """
      apply account Home
      2026-03-01 Move
        Pots:North:Checking  -5
        Pots:South:Checking
      2026-03-02 Tea
        Out:Tea  2
        Pots:West:Main
      end apply account
      account Home:Pots  ; type: A
      account Home:Out
        ; type: Expense
      """
    let expected = [
      "North Checking 2026-03-01 -5.00 EUR move Move >South Checking",
      "West Main 2026-03-02 -2.00 EUR expense Tea #Tea",
    ]
    #expect(try reader.rows(text) == expected)
  }

  @Test func carriesBalancesAcrossYears() throws {
    let text = """
      2025-01-01 opening balances
        assets:giro  100
        equity:opening/closing balances
      2025-06-01 Tea
        expenses:tea  10
        assets:giro
      2025-12-31 closing balances
        assets:giro  -90 = 0
        equity:opening/closing balances
      2025-12-31 retain earnings
        expenses:tea  -10
        equity:retained earnings
      2026-01-01 opening balances
        assets:giro  90 = 90
        equity:opening/closing balances
      """
    #expect(try reader.rows(text) == ["giro 2025-06-01 -10.00 EUR expense Tea #tea"])
    #expect(try reader.read(text)[0].opening?.minor == 10_000)
  }

  @Test func readsTheSharedCostsOfAnExport() throws {
    let text = """
      2026-03-01 (1) Dinner
          ; group: Flat
          Expenses:Food  30.00 EUR
          Assets:Money  -60.00 EUR
          People:Anna  30.00 EUR

      2026-03-02 (2) Opening night
          Expenses  8.00 EUR
          Equity:Joint:Anna  -8.00 EUR
      """
    let expected = [
      "Money 2026-03-01 -30.00 EUR expense Dinner #Food", "Money 2026-03-01 -30.00 EUR move Dinner >Anna",
      "2026-03-02 -8.00 EUR expense Opening night",
    ]
    #expect(try reader.rows(text) == expected)
  }

  @Test func refusesWhatItCannotBook() {
    let header = "2026-03-01 Shop\n"
    #expect(JournalFile.recognises(Array("include 2025.journal\n".utf8)))
    #expect(reader.fault("include 2025.journal\n") == FormatFault(.badLine("include 2025.journal"), line: 1))
    #expect(reader.fault(header + "  Expenses:A  5\n  Assets:B  -4\n") == FormatFault(.unbalanced, line: 1))
    #expect(reader.fault(header + "  Expenses:A\n  Assets:B\n")?.cause == .unbalanced)
    #expect(reader.fault(header + "  Expenses:A  (2 * 3)\n  Assets:B\n")?.cause == .badAmount("(2 * 3)"))
    #expect(reader.fault(header + "  this  5\n  that\n") == FormatFault(.badLine("this"), line: 2))
    #expect(reader.fault(header + "  Expenses:A  5\n  Assets:B\n", currency: nil)?.cause == .needsCurrency)
    #expect(reader.fault("3/1 Shop\n  Expenses:A  5\n  Assets:B\n")?.cause == .badDate("3/1"))
  }
}
