import ExpenseFormats
import ExpenseModel
import TestSupport
import Testing

struct AppFormatTests {
  static let spliit = """
    {"name":"Buda","currency":"Ft","currencyCode":"HUF","participants":[{"id":"a","name":"Ana"},{"id":"b","name":"Bo"}],
    "expenses":[{"expenseDate":"2026-03-01T00:00:00.000Z","title":"Bath","amount":900,"paidById":"a",
    "splitMode":"EVENLY","paidFor":[{"participantId":"a","shares":100},{"participantId":"b","shares":700}]},
    {"expenseDate":"2026-03-02T00:00:00.000Z","title":"Deposit","amount":-100,"paidById":"a",
    "splitMode":"BY_PERCENTAGE","paidFor":[{"participantId":"a","shares":7000},{"participantId":"b","shares":3000}]}]}
    """
  static let settleUp = """
    Who paid,Amount,Currency,For whom,Split amounts,Purpose,Category,Date & time,Timezone,Exchange rate,Converted amount,Type,Receipt
    Ana,10,EUR,Ana;Bo;Cy,3.33;3.33;3.33,Pizza,,2026-03-01 19:00:00,,,10,expense,
    Ana;Bo,20;5.5,EUR,Bo;Cy,12.75;12.75,Taxi,,2026-03-02 19:00:00,,,25.5,expense,
    Cy,5,EUR,Ana,5,Debt settlement,,2026-03-03 19:00:00,,,5,transfer,

    """
  static let ofx = """
    OFXHEADER:100

    <OFX><CCSTMTRS><CURDEF>USD<ACCTID>7<BANKTRANLIST>
    <STMTTRN><TRNTYPE>DEBIT<DTPOSTED>20260301230000.000[-5:EST]<TRNAMT>-12.5<FITID>a1<NAME>B&amp;Q<MEMO>Nails
    <STMTTRN><TRNTYPE>PAYMENT</TRNTYPE><DTPOSTED>20260302</DTPOSTED><TRNAMT>12,50</TRNAMT><FITID>a2</FITID>
    <NAME>Online</NAME></STMTTRN>
    </BANKTRANLIST></CCSTMTRS></OFX>
    """
  static let rates = "<e:Envelope><Cube time='2026-03-02'><Cube currency=\"USD\" rate='1.250'/></Cube></e:Envelope>"

  @Test func aSplitwiseRowIsItsCostAndItsShares() throws {
    let file = try ImportedFile(text: SampleFile.splitwise)
    #expect(file.lines == ["2026-03-01 expense 1680.00 EUR Cabin", "2026-03-02 transfer 60.00 EUR Ana paid Cy"])
    #expect(file.entries[0].owed.map(\.minor) == [56_000, 56_000, 56_000])
    #expect(file.remarks == [.totalsAgree])
    let foreign = SampleFile.splitwise.replacing("Fecha,Descripción,Categoría,Coste,Moneda", with: "日付,概要,分類,費用,通貨")
    #expect(try ImportedFile(text: foreign).net == ["Ana": -50_000, "Bo": -56_000, "Cy": 106_000])
  }

  @Test func spliit() throws {
    let file = try ImportedFile(text: Self.spliit)
    #expect(file.lines == ["2026-03-01 expense 900.00 HUF Bath", "2026-03-02 refund 100.00 HUF Deposit"])
    #expect(file.net == ["Ana": 42_000, "Bo": -42_000])
    let sheet = "Date,Description,Currency,Cost,Is Reimbursement,Split mode,Ana\n2026-03-01,a,EUR,1,No,Evenly,1\n"
    #expect(#expect(throws: FormatFault.self) { try ImportedFile(text: sheet) }?.cause == .spliitSheet)
  }

  @Test func oddCentsDoNotPileUp() throws {
    let rows = String(repeating: "Milk,Expense,1.0,XXX,2026-03-01,Ana,1.0,\"Ana, Bo, Cy\"\n", count: 30)
    let file = try ImportedFile(text: "what,bill_type,amount,currency,date,payer_name,payer_weight,owers\n" + rows)
    #expect(file.net == ["Ana": 2000, "Bo": -1000, "Cy": -1000])
  }

  @Test func iHateMoneyWeightsComeFromThePayer() throws {
    let bill =
      #"{"what":"Gas","amount":9.0,"currency":"EUR","date":"2026-03-01","payer_name":"Ana","payer_weight":2.0,"#
    let file = try ImportedFile(text: "[" + bill + #""owers":["Ana","Bo"]}]"#)
    #expect(file.net == ["Ana": 300, "Bo": -300])
    #expect(file.remarks == [.weightsAssumed(["Bo"])])
  }

  @Test func settleUp() throws {
    let file = try ImportedFile(text: Self.settleUp)
    #expect(file.entries.map(\.kind) == [.expense, .expense, .transfer])
    #expect(file.net == ["Ana": 2166, "Bo": -1058, "Cy": -1108])
  }

  @Test func ofxRowsAreKnownByTheBanksOwnIdentifier() throws {
    let file = try ImportedFile(text: Self.ofx)
    #expect(file.lines == ["2026-03-01 expense 12.50 USD B&Q", "2026-03-02 move 12.50 USD Online"])
    let keyed = try #require(file.rows[0].keyedID)
    #expect(try ImportedFile(text: Self.ofx.replacing("B&amp;Q", with: "BQ 1")).rows[0].keyedID == keyed)
    #expect(
      #expect(throws: FormatFault.self) { try ImportedFile(text: String(Self.ofx.prefix(Self.ofx.count * 3 / 4))) }?
        .cause == .cutShort)
  }

  @Test(arguments: [rates, "Date,USD,CYP,JPY,\n2026-03-02,1.250,0.58,N/A,\n"])
  func centralBankRates(text: String) throws {
    let rates = try ImportedFile(text: text).rates
    #expect(rates.map { "\($0.day.iso) \($0.from.code) \($0.ratio.text) \($0.to.code)" } == ["2026-03-02 EUR 5/4 USD"])
  }

  @Test func aMangledFileIsRefusedOrGivesSoundEntries() {
    var random = Seeded(7)
    for sample in [SampleFile.splitwise, Self.spliit, Self.settleUp, Self.ofx, Self.rates] {
      for _ in 0..<40 {
        var bytes = Array(sample.utf8)
        for _ in 0..<random.number(1...3) {
          let piece = random.pick(["", "\"", "-", "9999999999999999", ";", "\n", "e18", "<", ",", "\u{e9}"])
          let start = random.number(0...bytes.count - 2)
          bytes.replaceSubrange(start..<start + random.number(0...2), with: piece.utf8)
        }
        #expect((try? ImportedFile(reading: bytes))?.entries.allSatisfy(\.isSound) != false)
      }
    }
  }
}
