import Testing

@testable import ExpenseFormats

struct OFXTests {
  private func read(_ text: String, isPositiveSpending: Bool? = nil) throws(FormatFault) -> [Statement] {
    var hints = ImportedFile.Hints()
    hints.said.isPositiveSpending = isPositiveSpending
    #expect(OFX.recognises(Array(text.utf8)))
    return try OFX.read(Array(text.utf8), hints: hints)
  }

  private func file(_ rows: String..., after: String = "") -> String {
    "<OFX><STMTRS><CURDEF>USD<ACCTID>55<ACCTTYPE>SAVINGS<BANKTRANLIST>\(rows.joined())</BANKTRANLIST>\(after)</OFX>"
  }

  private func row(_ type: String, _ amount: String, _ more: String = "") -> String {
    "\n<STMTTRN><TRNTYPE>\(type)<DTPOSTED>20260504230000[-3:BRT]<TRNAMT>\(amount)\(more)</STMTTRN>"
  }

  @Test(arguments: ["M&amp;S", "M&S", "<![CDATA[M&S]]>"])
  func versionTwoWellFormedOrNot(name: String) throws {
    let statement = try read(
      """
      <?xml version="1.0"?><?OFX OFXHEADER="200"?><OFX><CCSTMTRS><CURDEF>GBP</CURDEF>
      <CCACCTFROM><ACCTID>9</ACCTID></CCACCTFROM><BANKTRANLIST><!-- <STMTTRN> -->
      <STMTTRN><DTPOSTED>20260504</DTPOSTED><DTUSER>20260502</DTUSER><TRNAMT>-3.5</TRNAMT><FITID>f</FITID>
      <NAME>\(name)</NAME><MEMO/></STMTTRN></BANKTRANLIST></CCSTMTRS></OFX>
      """)[0]
    #expect(statement.account == Statement.Holder(number: "9", sort: .card))
    #expect(statement.remarks.isEmpty)
    let row = try #require(statement.rows.first)
    #expect([row.day.iso, row.bookingDay?.iso, row.amount.description] == ["2026-05-02", "2026-05-04", "-3.50 GBP"])
    #expect([row.text, row.note, row.bankID] == ["M&S", nil, "9 f"])
    #expect(row.place == .line(3))
  }

  @Test func sloppyVersionOne() throws {
    let text = file(row("DEBIT", "-1,50", "<FITID><NAME><MEMO>a < b"), row("OTHER", " . "), row("OTHER", "0"))
    let statement = try read("DATA:OFXSGML\n" + text.replacing("</OFX>", with: "").lowercased())[0]
    #expect(statement.account.sort == .savings)
    #expect(
      statement.rows.map { "\($0.day) \($0.amount.minor) \($0.text)" } == ["2026-05-04 -150 a < b", "2026-05-04 0 "])
    #expect(statement.rows[0].bankID == nil)
    #expect(statement.remarks == [.leftOut(.line(4))])
  }

  @Test func faults() {
    let whole = file(row("DEBIT", "-1"))
    #expect(throws: FormatFault(.cutShort, line: 2)) { try read(String(whole.dropLast(12))) }
    #expect(throws: FormatFault(.badAmount("x"), line: 2)) { try read(file(row("DEBIT", "x"))) }
    #expect(throws: FormatFault(.badRecord, line: 2)) { try read(whole.replacing("<STMTTRN>", with: "")) }
    for header in ["", "OFXHEADER:100 "] {
      #expect(throws: FormatFault(.xmlEntities, line: 1)) {
        try read(header + "<!DOCTYPE OFX [<!ENTITY a 'b'>]>" + whole)
      }
    }
    #expect(!OFX.recognises(Array("Date,Text\n2026-05-04,<OFX>".utf8)))
  }

  @Test func signs() throws {
    func amounts(_ text: String, hint: Bool? = nil) throws -> [Int] {
      try read(text, isPositiveSpending: hint)[0].rows.map(\.amount.minor)
    }
    #expect(try amounts(file(row("DEBIT", "1"), row("POS", "2"), row("CREDIT", "3"))) == [-100, -200, 300])
    #expect(try amounts(file(row("DEBIT", "1"), row("DEBIT", "-2"))) == [100, -200])
    #expect(try amounts(file(row("POS", "1"))) == [100])
    #expect(throws: FormatFault(.badDirection("XFER"), line: 3)) { try read(file(row("DEBIT", "1"), row("XFER", "2"))) }
    let contrary = file(row("DEBIT", "1"), row("CREDIT", "-2"))
    #expect(#expect(throws: FormatFault.self) { try read(contrary) }?.doubt?.isOfSign == true)
    #expect(try amounts(contrary, hint: true) == [-100, 200])
  }

  @Test func movesAndCorrections() throws {
    let rows = try read(
      file(
        row("ATM", "-20"), row("ATM", "20"), row("XFER", "-5", "<CCACCTTO><ACCTID>77</CCACCTTO>"),
        row("DEBIT", "", "<FITID>n<CORRECTFITID>o<CORRECTACTION>DELETE")))[0].rows
    #expect(rows.map(\.role) == [.move, nil, .move, nil])
    #expect(rows[0].farAccount?.sort == .cash)
    #expect(rows[2].farAccount == Statement.Holder(number: "77", sort: .card))
    #expect([rows[3].bankID, rows[3].correction?.bankID] == ["55 n", "55 o"])
    #expect(rows[3].correction?.isDeletion == true)
  }

  @Test func currencies() throws {
    let rows = try read(
      file(
        row("DEBIT", "-8", "<CURRENCY><CURRATE>1.250<CURSYM>GBP</CURRENCY>"),
        row("DEBIT", "-8", "<ORIGCURRENCY><CURRATE>1.25<CURSYM>GBP</ORIGCURRENCY>"),
        row("DEBIT", "-8", "<CURRENCY><CURRATE>0<CURSYM>GBP</CURRENCY>")))[0].rows
    #expect(rows.map(\.amount.description) == ["-10.00 USD", "-8.00 USD", "-8.00 GBP"])
    #expect(rows.map(\.original?.description) == ["8.00 GBP", "6.40 GBP", nil])
  }

  @Test(arguments: [("20260511", 4200), ("20260512", nil), ("20260503", nil)])
  func theLedgerBalanceClosesOnlyItsOwnDays(asOf: String, closing: Int?) throws {
    let balances = "<LEDGERBAL><BALAMT>42<DTASOF>\(asOf)</LEDGERBAL><AVAILBAL><BALAMT>1<DTASOF>20260510</AVAILBAL>"
    let statement = try read(file("<DTSTART>20260501<DTEND>20260510", row("DEBIT", "-1"), after: balances))[0]
    #expect(statement.closing?.minor == closing)
    #expect([statement.firstDay?.iso, statement.lastDay?.iso] == ["2026-05-01", "2026-05-10"])
  }

  @Test func severalAccounts() throws {
    let broker = """
      <INVSTMTRS><CURDEF>USD<ACCTID>66<INVTRANLIST>
      <BUYSTOCK><INVBUY><INVTRAN><FITID>t</INVTRAN><TOTAL>-90</INVBUY></BUYSTOCK>
      <INVBANKTRAN>\(row("CREDIT", "90"))</INVBANKTRAN></INVTRANLIST></INVSTMTRS>
      """
    let statements = try read(file(row("DEBIT", "-1"), after: broker) + file(row("DEBIT", "-2")))
    #expect(statements.map { $0.rows.map(\.amount.minor) } == [[-100, -200], [9000]])
    #expect(statements[1].remarks == [.leftOut(.line(3))])
  }

  @Test(arguments: [
    ("OFXHEADER:100\nENCODING:USASCII\nCHARSET:1251\n<OFX>", "CP1251"),
    ("OFXHEADER:100ENCODING:USASCIICHARSET:8859-1COMPRESSION:NONE<OFX>", "ISO-8859-1"),
    ("ENCODING:UTF-8\nCHARSET:1252\n<OFX>", "UTF-8"), ("OFXHEADER:100\nENCODING:USASCII\nCHARSET:NONE\n<OFX>", nil),
    ("<?xml version='1.0' encoding = 'Shift_JIS'?><a/>", "SHIFT_JIS"), ("<?xml version='1.0'?><a encoding='x'/>", nil),
    ("Date,Charset:1251", nil),
  ])
  func declaredEncodings(text: String, name: String?) { #expect(OFX.declaredEncoding(in: Array(text.utf8)) == name) }
}
