import ExpenseModel
import Testing

@testable import ExpenseFormats

@Suite struct QIFTests {
  private let reader = TextReader { try QIF.read($0, hints: $1) }

  /// A bar stands for a line break.
  private func lines(_ text: String, end: String = "\n") -> String {
    text.split { $0 == "|" || $0 == "\n" }.joined(separator: end) + end
  }

  @Test(arguments: ["\n", "\r\n", "\r"]) func readsSeveralAccounts(lineEnd: String) throws {
    let text = lines(
      """
      !Type:Cat|NFood:Groceries|E|^|NPay|I|^
      !Option:AutoSwitch|!Account|NGiro|TBank|^|NVisa|TCCard|^|!Clear:AutoSwitch
      !Account|NGiro|TBank|^|!Type:Bank
      D3/ 1'26|T1,000.00|POpening Balance|L[Giro]|^
      D 3/ 4/26|U1,900.00|PWorks|LPay|^
      D3/14'26|T-30.00|PMarket|L--Split--|SFood:Groceries/Trip|EApples|$-20.00|S[Visa]|$-10.00|^
      !Account|NVisa|TCCard|^|!Type:CCard
      D3/14'26|T10.00|PMarket|L[Giro]|^
      D3/15'26|T2|PMarket|LFood:Groceries|^
      !Type:Memorized|KP|T-5.00|PKiosk|^
      !Type:Invst|D3/16'26|NBuy|T50.00|^
      """, end: lineEnd)
    #expect(QIF.recognises(Array(text.utf8)))
    let expected = [
      "Giro 2026-03-04 1900.00 EUR income Works #Pay", "Giro 2026-03-14 -20.00 EUR expense Market #Groceries",
      "Giro 2026-03-14 -10.00 EUR move Market >Visa", "Visa 2026-03-14 10.00 EUR move Market >Giro",
      "Visa 2026-03-15 2.00 EUR refund Market #Groceries",
    ]
    #expect(try reader.rows(text) == expected)
    let statements = try reader.read(text)
    #expect(statements.map(\.account.sort) == [.bank, .card])
    #expect(statements[0].opening?.minor == 100_000)
    #expect(statements[0].rows[1].note == "Apples")
    #expect(statements[0].rows[1].tags == ["Trip"])
    #expect(statements[0].remarks.count == 1)
  }

  @Test func takesTheAccountsNameFromItsOpeningBalance() throws {
    let text = lines("!Type:Cash|D01.03.2026|T50,00|POpening Balance|L[Purse]|^|D02.03.2026|T-1.200,5|PBike")
    #expect(try reader.rows(text) == ["Purse 2026-03-02 -1200.50 EUR Bike"])
  }

  @Test func asksForWhatTheFileCannotSay() throws {
    let text = lines("!Type:Bank|D3/4' 6|T-1|PTea|^")
    #expect(reader.fault(text) == FormatFault(.needsDateOrder("3/4' 6"), line: 2))
    #expect(try reader.rows(text, isMonthFirst: false) == ["2006-04-03 -1.00 EUR Tea"])
    #expect(reader.fault(lines("!Type:Bank|D2026-03-04|T-1|^"), currency: nil)?.cause == .needsCurrency)
  }

  @Test func keepsTheTotalOfSplitsThatDoNotAddUp() throws {
    let text = lines("!Type:Bank|D2026-03-04|T-9|PShop|LHome|SHome|$-5|SFood|$-3|^")
    #expect(try reader.rows(text) == ["2026-03-04 -9.00 EUR Shop #Home"])
  }

  @Test func refusesBrokenRecords() {
    #expect(reader.fault(lines("!Type:Bank|T-1|^")) == FormatFault(.noDate, line: 2))
    #expect(reader.fault(lines("!Type:Bank|D2026-03-04|Tx|^")) == FormatFault(.badAmount("x"), line: 3))
    #expect(reader.fault(lines("!Type:Bank|D2026-03-04|T1|D2026-03-05|T2|^"))?.place == .line(4))
    #expect(reader.fault(lines("!Type:Bank|D13/1/26|T1|^|D1/13/26|T2|^"))?.cause == .mixedDates("1/13/26"))
    #expect(reader.fault("!Type:Bank\nD2026-03-04\nT-1")?.cause == .cutShort)
  }
}
