import ExpenseModel
import Testing

@testable import ExpenseFormats

@Suite struct MT940Tests {
  private let reader = TextReader { try MT940.read($0, hints: $1) }

  private func message(_ body: String) -> String {
    ":20:A\n:25:DE00123\n:28C:1\n:60F:C260101EUR0,\n\(body)\n:62F:C260331EUR0,\n-\n"
  }

  private func row(details: String) throws -> StatementRow {
    try #require(try reader.read(message(":61:260302D5,NTRFNONREF\n:86:" + details)).first?.rows.first)
  }

  private let days = """
    BANKNL2A
    940 00
    {1:F01BANKNL2AXXXX0000000000}{2:I940BANKNL2AXXXN}{4::20:ONE
    :25:NL00BANK0000000001EUR
    :28C:1/1
    :60F:D260313EUR10,00
    :61:2603140314D6,40NTRFNONREF
    :86:Bakery at 08
    :20:15
    :62M:D260314EUR16,40
    :86:About the statement
    -}
    :20:OTHER
    :25:NL00BANK0000000001USD
    :60F:C260313USD5,
    :62F:C260314USD5,
    -
    :20:TWO
    :25:NL00BANK0000000001EUR
    :60M:D260314EUR16,40
    :61:260315CR900,NTRFNONREF//77
    Wages
    :62F:C260315EUR883,60
    """

  @Test(arguments: ["\n", "\r\n", "\r"]) func joinsThePagesOfAnAccount(lineEnd: String) throws {
    let text = days.split(separator: "\n").joined(separator: lineEnd)
    #expect(MT940.recognises(Array(text.utf8)))
    #expect(try reader.rows(text) == ["2026-03-14 -6.40 EUR Bakery at 08 :20:15", "2026-03-15 900.00 EUR Wages"])
    let statements = try reader.read(text)
    #expect(statements.map(\.account.number) == ["NL00BANK0000000001", "NL00BANK0000000001"])
    #expect(statements.map(\.opening?.description) == ["-10.00 EUR", "5.00 USD"])
    #expect(statements.map(\.closing?.description) == ["883.60 EUR", "5.00 USD"])
    #expect(statements[0].rows[1].place == .line(21))
  }

  @Test func refusesAFileCutShort() {
    for count in 1...30 { #expect(reader.fault(String(days.dropLast(count + 1)))?.cause == .cutShort) }
    #expect(reader.fault(days.split(separator: "\n").prefix(12).joined(separator: "\n"))?.cause == .cutShort)
    #expect(reader.fault(days + "\n-\n:20:THREE\n:25:NL")?.cause == .cutShort)
  }

  @Test func readsDatesAndReversals() throws {
    let body = """
      :61:2512310102D1,NTRFa
      :61:2601021231D2,NTRFb
      :61:260230D3,NINTc
      :61:260303RD4,NTRFd
      :61:260304    RCR5,NTRFe
      """
    let expected = [
      "2026-01-02 -1.00 EUR a", "2025-12-31 -2.00 EUR b", "2026-02-28 -3.00 EUR c", "2026-03-03 4.00 EUR refund d",
      "2026-03-04 -5.00 EUR e",
    ]
    #expect(try reader.rows(message(body)) == expected)
    #expect(reader.fault(message(":61:261301D1,NTRF")) == FormatFault(.badDate("261301D1,NTRF"), line: 5))
    #expect(reader.fault(message(":61:260301X1,NTRF"))?.cause == .badDirection("260301X1,NTRF"))
    #expect(reader.fault(message(":61:260301D1.000,00NTRF"))?.cause == .badAmount("260301D1.000,00NTRF"))
  }

  @Test(arguments: [
    "105?00Debit?20EREF+77?21SVWZ+Water for the month Ma\n?22rch?30BANKDEFF?3\n2Town Works",
    "/TRTP/Debit/IBAN/NL00/NAME/Town Wo\nrks/REMI/Water for the month March/EREF/77",
    "/TRTP/Debit//CNTP/NL00/BANKNL2A/Town Works/Delft//REMI/USTD//Water for the month March/",
    "Debit IBAN: NL00\nNAAM: Town Works\nOMSCHRIJVING: Water for the month March",
    "020\n:86:020~00Debit~20Water for\n~21the month March~22ÿ~29123~32Town Works~38PL00",
    "020<00Debit<20Water for the month March<27Town Works<30123",
    "A direct debit of ours\n0300<00Debit<20Water for the month March\n<27Town Works",
  ])
  func readsEachFormOfDetails(details: String) throws {
    let row = try row(details: details)
    #expect(row.text == "Town Works")
    #expect(row.note == "Water for the month March")
    #expect(row.label == "Debit")
  }

  @Test func readsTheOrderedAmount() throws {
    #expect(try row(details: "/NAME/Diner/OCMT/USD5,50/").original?.description == "5.50 USD")
  }

  @Test func readsAnInterimReport() throws {
    let report = ":20:I\n:25:DE00123\n:34F:CHF0,\n:13D:2603021200+0100\n:61:260302D5,NTRFa\n:61:260303EC9,NTRFb\n"
    #expect(try reader.rows(report + ":90D:1CHF5,\n") == ["2026-03-02 -5.00 CHF a"])
    #expect(try reader.read(report + "-\n")[0].remarks == [.leftOut(.line(6))])
    #expect(reader.fault(report)?.cause == .cutShort)
  }

  @Test func countsOnceWhatAStatementRepeats() throws {
    let report = ":20:I\n:25:DE00123\n:34F:EUR0,\n:61:260302D5,NTRFa\n-\n"
    #expect(try reader.rows(report + message(":61:260302D5,NTRFa")).count == 1)
  }
}
