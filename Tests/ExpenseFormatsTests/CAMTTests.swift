import Testing

@testable import ExpenseFormats

struct CAMTTests {
  private func read(_ statements: String...) throws(FormatFault) -> [Statement] {
    let text = Array("<Document><BkToCstmrStmt>\(statements.joined())</BkToCstmrStmt></Document>".utf8)
    #expect(CAMT.recognises(text))
    return try CAMT.read(text, hints: ImportedFile.Hints())
  }

  /// Wraps a value in each element of a path.
  private func at(_ path: String, _ value: String) -> String {
    path.split(separator: "/").reversed().reduce(value) { "<\($1)>\($0)</\($1)>" }
  }

  private func statement(_ content: String..., account: String = "XX01") -> String {
    at("Stmt", at("Acct/Id/IBAN", account) + content.joined())
  }

  private func amount(_ signed: String) -> String {
    "<Amt Ccy='EUR'>\(signed.drop { $0 == "-" })</Amt>" + at("CdtDbtInd", signed.hasPrefix("-") ? "DBIT" : "CRDT")
  }

  private func entry(_ signed: String, _ content: String...) -> String {
    "\n" + at("Ntry", amount(signed) + at("BookgDt/DtTm", "2026-05-04T23:30:00-05:00") + content.joined())
  }

  private func balance(_ code: String, _ signed: String, on day: String) -> String {
    at("Bal", at("Tp/CdOrPrtry/Cd", code) + amount(signed) + at("Dt/Dt", day))
  }

  private func detail(_ content: String...) -> String { at("NtryDtls/TxDtls", content.joined()) }

  @Test func dailyStatementsJoin() throws {
    let statements = try read(
      statement(balance("OPBD", "5", on: "2026-05-05"), balance("CLBD", "-2", on: "2026-05-05"), entry("-7")),
      statement(entry("1"), account: "XX02"),
      statement(
        balance("PRCD", "-3", on: "2026-05-03"), balance("CLBD", "5", on: "2026-05-04"),
        balance("CLAV", "99", on: "2026-05-04"), entry("8")))
    #expect(statements.map(\.account.number) == ["XX01", "XX02"])
    #expect(statements[0].rows.map(\.amount.minor) == [800, -700])
    #expect(statements[0].opening?.minor == -300)
    #expect(statements[0].closing?.minor == -200)
    #expect(statements[0].rows[0].day.iso == "2026-05-04")
  }

  @Test func theOtherPartyGoesByDirection() throws {
    let parties = at("RltdPties", at("Dbtr/Nm", "Payer") + at("Cdtr/Pty/Nm", "Payee"))
    let remittance = at("RmtInf", at("Ustrd", "Bill") + at("Ustrd", "17"))
    let rows = try read(
      statement(
        entry("-9", at("AcctSvcrRef", "R1"), detail(parties, remittance), at("AddtlNtryInf", "Transfer")),
        entry("9", at("AcctSvcrRef", "NONREF"), detail(parties)),
        entry("9", at("RvslInd", "true"), detail(parties)),
        entry("-9", detail(parties, at("RltdPties/UltmtCdtr/Nm", "Shop")))))[0].rows
    #expect(rows.map(\.text) == ["Payee", "Payer", "Payee", "Shop"])
    #expect(rows.map(\.amount.minor) == [-900, 900, 900, -900])
    #expect(rows.map(\.note) == ["Bill 17", nil, nil, "Payee"])
    #expect(rows.map(\.bankID) == ["XX01 R1", nil, nil, nil])
    #expect(rows.map(\.role) == [nil, nil, .refund, nil])
    #expect(rows[0].label == "Transfer")
  }

  @Test func aBatchIsSplitOnlyIfItAddsUp() throws {
    let payments =
      detail(amount("-4"), at("RltdPties/Cdtr/Nm", "One"))
      + detail(at("AmtDtls/TxAmt", "<Amt Ccy='EUR'>6</Amt>"), at("RltdPties/Cdtr/Nm", "Two"))
    let rows = try read(
      statement(entry("-10", at("AcctSvcrRef", "B"), payments), entry("-11", payments, at("AddtlNtryInf", "Batch")))
    )[0].rows
    #expect(rows.map { "\($0.amount.minor) \($0.text)" } == ["-400 One", "-600 Two", "-1100 Batch"])
    #expect(rows.map(\.bankID) == ["XX01 B/1", "XX01 B/2", nil])
  }

  @Test func codesAndForeignAmounts() throws {
    let rows = try read(
      statement(
        entry(
          "-46", at("BkTxCd/Domn/Fmly", at("Cd", "CCRD") + at("SubFmlyCd", "CWDL")),
          detail(at("AmtDtls/InstdAmt", "<Amt Ccy='GBP'>40</Amt>"), at("RltdDts/AccptncDtTm", "2026-05-02T10:00:00"))),
        entry("2000", detail(at("Purp/Cd", "SALA")))))[0].rows
    #expect(rows.map(\.role) == [.move, .income])
    #expect(rows[0].farAccount?.sort == .cash)
    #expect(rows[0].original?.description == "40.00 GBP")
    #expect([rows[0].day.iso, rows[0].bookingDay?.iso] == ["2026-05-02", "2026-05-04"])
  }

  @Test func nothingIsDroppedInSilence() throws {
    let pending = try read(statement(entry("1", at("Sts", "PDNG")), entry("1", at("Sts/Cd", "INFO"))))[0]
    #expect(pending.rows.isEmpty)
    #expect(pending.remarks == [.leftOut(.line(2)), .leftOut(.line(3))])
    #expect(throws: FormatFault(.badAmount("x"), line: 2)) { try read(statement(entry("x"))) }
    #expect(throws: FormatFault(.badDirection("UP"), line: 2)) {
      try read(statement(entry("1").replacing("CRDT", with: "UP")))
    }
    #expect(throws: FormatFault(.noDate, line: 1)) { try read(statement(at("Ntry", amount("1")))) }
  }

  @Test(arguments: [("BkToCstmrAcctRpt", "Rpt"), ("BkToCstmrDbtCdtNtfctn", "Ntfctn")])
  func reportsAndNotifications(message: String, element: String) throws {
    let text = Array(at("Document/\(message)/\(element)", entry("1.250")).utf8)
    #expect(CAMT.recognises(text))
    #expect(try CAMT.read(text, hints: ImportedFile.Hints())[0].rows.map(\.amount.minor) == [125])
  }
}
