import ExpenseModel
import TestSupport
import Testing

@testable import ExpenseFormats

struct StatementReviewTests {
  private func flows(_ text: String) throws -> [Int] { try ImportedFile(text: text).rows.map(\.amount.minor) }

  @Test(arguments: [
    ("POS 14/03 SQ *BLUE DOOR CAFE 00123 LEEDS", "BLUE DOOR CAFE"),
    ("CARD PAYMENT TO TESCO STORES 3297", "TESCO STORES"),
    ("PURCHASE AUTHORIZED ON 01/14 KROGER #12", "KROGER"), ("CARTE 14/01/26 CARREFOUR", "CARREFOUR"),
    ("AMZN Mktp US*2K4LM9", "AMZN Mktp"), ("H-E-B #218 AUSTIN TX", "H-E-B"),
    ("ACME PAYROLL PPD ID: 123", "ACME PAYROLL"),
    ("Merchant Payment to 550112 - Otter Coffee", "Otter Coffee"), ("CHECK 101", "CHECK 101"),
    ("OLIVE TREE CD 4412", "OLIVE TREE"),
    ("Forever 21", "Forever 21"),
    ("360 Fitness", "360 Fitness"), ("Carte Blanche", "Carte Blanche"), ("Card Factory", "Card Factory"),
    ("7-Eleven", "7-Eleven"), ("POS\u{A0}TESCO\u{A0}3297", "TESCO"),
  ])
  func aShopsNameIsTidied(text: String, name: String) {
    var names = ShopName()
    #expect([names.tidy(text), names.tidy(text)] == [name, name])
  }

  @Test(arguments: [
    ("ATM WITHDRAWAL", StatementRow.Role.move), ("ATM FEE", .expense), ("ATM MILANO", .expense),
    ("AMEX EPAYMENT", .move),
    ("VISA PAYMENT", .move), ("VISA PAYMENT TESCO", .expense), ("Transfer to savings", .move),
    ("Transfer to Anna", .expense), ("Revolut top up", .move), ("Vodafone top up", .expense),
    ("Exchanged to USD", .move),
    ("Corn Exchange", .expense), ("Balance Yoga", .expense), ("New Balance", .expense), ("Total", .expense),
  ])
  func moneyOutHasARole(text: String, role: StatementRow.Role) throws {
    let file = try ImportedFile(text: "Date,Text,Amount\n2026-03-01,\(text),-20\n2026-03-02,Tea,-2\n")
    #expect(file.rows.map(\.role) == [role, .expense])
  }

  @Test(arguments: [
    // Balances in a language that is not known.
    "Date,Text,Amount\n2026-03-01,Kvo zim,500\n2026-03-02,A,-40\n2026-03-03,B,-12\n2026-03-31,Kvo dar,448\n",
    "Date,Text,Amount\n2026-03-01,S A L D O  A N T E R I O R,500\n2026-03-02,A,-40\n2026-03-03,B,-12\n",
    // Totals, named or not.
    "Date,Text,Amount\n2026-03-01,Opening balance,500\n2026-03-02,A,-40\n2026-03-03,B,-12\n2026-03-31,Kvo,-52\n"
      + "2026-03-31,Closing balance,448\n",
    "Date,Text,Debit,Credit\n2026-03-02,A,40,\n2026-03-03,B,12,\n2026-03-31,Total debits,52,\n",
    // A payment that failed, and a fee by another name.
    "Date,Text,Amount,Balance\n2026-03-02,A,-40,460\n2026-03-03,C,-7,460\n2026-03-04,B,-12,448\n",
    "Date,Text,Paid out,Paid in,Kvo,Balance\n2026-03-02,A,40,,0,460\n2026-03-03,B,10,,2,448\n",
    // A flag is no balance, and the brackets of a mark no minus.
    "Kv,Date,Text,Amount,Zj\n0,2026-03-02,A,-40,1\n1,2026-03-03,B,-12,0\n",
    "Date,Text,Amount,Balance\n2026-03-02,A,40.00(Dr),460.00(Cr)\n2026-03-03,B,12.00(Dr),448.00(Cr)\n",
  ])
  func onlyPaymentsAreRows(text: String) throws { #expect(try flows(text) == [-4000, -1200]) }

  @Test func aBalanceThatDoesNotFollowIsNamed() throws {
    let euro = try #require(Currency("EUR"))
    let file = try ImportedFile(
      text: "Date,Text,Amount,Balance\n2026-03-01,A,-1,99\n2026-03-02,B,-2,97\n2026-03-03,C,-3,94\n2026-03-05,E,-5,85\n"
    )
    #expect(file.remarks == [.balanceDiffers(.line(5), stated: Money(8500, euro), found: Money(8900, euro))])
  }

  @Test func aWorkbookReadsTheSameHoweverItsTableIsSaved() throws {
    let rows = [
      ("2026-03-13", "Bakery", -123_450, 876_550), ("2026-03-14", "Wages", 2000, 878_550),
      ("2026-03-20", "Kiosk", -5, 878_545),
    ]
    let euro = try #require(Currency("EUR"))
    let dates: [(String) -> WorkbookWriter.Cell] = [
      { .date($0) }, { .text($0) }, { .text($0.split(separator: "-").reversed().joined(separator: "/")) },
    ]
    let numbers: [(Int) -> WorkbookWriter.Cell] = [
      { .number(Money($0, euro).decimal) }, { .text(MoneyStyle(Region(localeName: "de_DE")).text(Money($0, euro))) },
      { .text(MoneyStyle(Region(localeName: "en_IE")).text(Money($0, euro))) },
    ]
    var random = Seeded(1)
    var hints = ImportedFile.Hints()
    hints.currency = euro
    for _ in 1...60 {
      let date = random.pick(dates)
      let number = random.pick(numbers)
      let order = (0..<4).shuffled(using: &random)
      let body = rows.map { [date($0.0), .text($0.1), number($0.2), number($0.3)] }
      let top: [[WorkbookWriter.Cell]] = random.pick([[], [["Date", "Payee", "Amount", "Balance"]]])
      let table = (top + random.pick([body, body.reversed()])).map { row in order.map { row[$0] } }
      let file = try ImportedFile(reading: WorkbookWriter(sheets: [[["About this file"]], table]).bytes, hints: hints)
      #expect(file.rows.map { "\($0.day) \($0.text) \($0.amount.minor)" } == rows.map { "\($0.0) \($0.1) \($0.2)" })
      #expect(file.remarks.last == .sheetLeftOut(1))
    }
  }

  @Test(arguments: [
    ["CARD PAYMENT TESCO,-10", "CARD PAYMENT LIDL,-20", "CARD PAYMENT SHELL,-30"],
    ["Tea,-10", "FINAL BALANCE,-450", "Bus,-2"], ["Tea,-10", "Shoes,-80", "TOTAL,-55"],
  ])
  func paymentsThatLookLikeBalancesStay(rows: [String]) throws {
    let lines = rows.enumerated().map { "2026-03-0\($0 + 1),\($1)\n" }
    #expect(try flows("Date,Text,Amount\n" + lines.joined()).count == 3)
  }

  @Test func aWalletsBalanceIsInItsFirstCurrencyWhereTwoAreAsCommon() throws {
    let text = """
      Date,Zona,Nombre,Currency,Amount,Balance
      2026-03-01,CET,,SEK,150.00,270.00
      2026-03-02,CET,Dice Cellar,USD,-4.00,6.00
      2026-03-03,CET,,SEK,-30.00,240.00
      2026-03-04,CET,,USD,-1.00,5.00

      """
    let file = try ImportedFile(text: text)
    #expect(file.statements.first?.closing?.description == "240.00 SEK")
    #expect(file.rows.map(\.text) == ["", "Dice Cellar", "", ""])
  }
}
