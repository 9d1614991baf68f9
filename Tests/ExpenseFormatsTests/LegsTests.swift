import Testing

@testable import ExpenseFormats

@Suite struct LegsTests {
  private let reader = TextReader { try Legs.read(Sheet(Grid(detectingDelimiterIn: $0), hints: $1)) ?? [] }
  private let purchase = "Giro 2026-03-14 -12.50 EUR expense Market #Food"

  @Test func readsATableThatWasSortedAndSavedAgain() throws {
    let text = """
      account;amount;commodity;date;description;txnidx;posting-comment
      Assets:Cash;50;EUR;15.03.2026;Machine;2;
      Assets:Giro;-12,5;EUR;14.03.2026;Market;1;
      Assets:Giro;-50;EUR;15.03.2026;Machine;2;
      Expenses:Food;12,5;EUR;14.03.2026;Market;1;

      """
    #expect(try reader.rows(text) == ["Giro 2026-03-15 -50.00 EUR move Machine >Cash", purchase])
    let cut = text.split(separator: "\n").dropLast().joined(separator: "\n")
    #expect(reader.fault(cut) == FormatFault(.unbalanced, line: 3))
  }

  @Test func readsARegisterOfOneSide() throws {
    let headings = "txnidx,date,code,description,account,amount,total\n"
    let account = headings + "1,2026-03-14,,Market,Assets:Giro,€-12.50,€-12.50\n"
    #expect(try reader.rows(account) == ["Giro 2026-03-14 -12.50 EUR Market"])
    let spending = headings + "1,2026-03-14,,Market,Expenses:Food,12.50 EUR,12.50 EUR\n"
    #expect(try reader.rows(spending) == ["2026-03-14 -12.50 EUR expense Market #Food"])
  }

  @Test func keepsLedgersLikeTransactionsApart() throws {
    let spent = #""2026/03/14","","Market","Expenses:Food","EUR","12.5","*","""# + "\n"
    let paid = #""2026/03/14","","Market","Assets:Giro","EUR","-12.5","*","""# + "\n"
    #expect(try reader.rows(spent + paid + spent + paid) == [purchase, purchase])
    #expect(try reader.rows(paid + paid).count == 2)
  }

  @Test func readsGnuCash() throws {
    let text = """
      Date,Transaction ID,Description,Commodity/Currency,Full Account Name,Amount With Sym,Amount Num.,Value Num.
      03/14/2026,ab,Market,CURRENCY::EUR,Expenses:Food,€12.50,12.50,12.50
      ,,,,Assets:Giro,-€12.50,-12.50,-12.50
      03/15/2026,cd,Pub,CURRENCY::GBP,Expenses:Food,£9.00,9.00,9.00
      03/15/2026,cd,Pub,CURRENCY::GBP,Assets:Giro,-€10.00,-10.00,-9.00

      """
    #expect(try reader.rows(text) == [purchase, "Giro 2026-03-15 -10.00 EUR expense Pub #Food (9.00 GBP)"])
  }

  @Test func leavesOtherTablesAlone() throws {
    #expect(try reader.read("date,account,amount\n2026-03-14,Assets:Giro,5\n").isEmpty)
  }
}
