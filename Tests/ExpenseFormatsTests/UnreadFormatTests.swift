import Testing

@testable import ExpenseFormats

@Suite struct UnreadFormatTests {
  @Test func namesBytes() {
    #expect(UnreadFormat.name(ofBytes: Array("%PDF-1.7".utf8)) == "PDF")
    #expect(UnreadFormat.name(ofBytes: [0x1f, 0x8b, 8]) == "gzip")
    #expect(UnreadFormat.name(ofBytes: [0x50, 0x4b, 3, 4]) == nil)
    #expect(UnreadFormat.name(ofBytes: []) == nil)
  }

  @Test(arguments: [
    ("<!DOCTYPE html><p>", "HTML"),
    ("<Workbook xmlns=\"urn:schemas-microsoft-com:office:spreadsheet\"><Table>", "Excel 2003 XML"),
    ("<?xml version=\"1.0\"?>\n<gnc-v2>", "GnuCash XML"),
    ("<Document><CstmrCdtTrfInitn>", "pain.001"),
    ("2026-01-01 open Assets:Giro EUR\n", "Beancount"),
    ("2026-01-01 * \"Shop\" \"Tea\"\n  Expenses:Tea  2 EUR\n  Assets:Giro\n", "Beancount"),
    ("01,BANK,US,260314,0800,1,,,2/\n02,US,BANK,1,260314,,USD,2/\n", "BAI2"),
    ("0000014032672505" + String(repeating: " ", count: 111) + "2\n", "CODA"),
    ("11" + String(repeating: "0", count: 45) + "9783NAME\n", "Norma 43"),
    ("!TRNS\tDATE\tAMOUNT\n", "IIF"),
  ])
  func namesText(text: String, name: String) {
    #expect(UnreadFormat.name(ofText: Array(text.utf8)) == name)
    #expect(!JournalFile.recognises(Array(text.utf8)))
  }

  @Test(arguments: [
    "Date,Text,Amount\n2026-03-01,Tea,-2\n", "2026-03-01 Tea,-2\n 2026-03-02 Tea,-2\n",
    "2026-03-01\tTea\t-2\n\tgreen\t\n", "2026-03-01 12:00,\"Tea\n  green: hot\",-2\n",
    "account 123\ndate;amount\n2026-03-01;2\n", "# Export\n01.03.2026;:20:A :25:B;2\n", "=\"Date\",=\"Amount\"\n",
  ])
  func aTableIsNoneOfThem(table: String) {
    let text = Array(table.utf8)
    #expect(UnreadFormat.name(ofText: text) == nil)
    #expect(!JournalFile.recognises(text))
    #expect(!MT940.recognises(text))
    #expect(!QIF.recognises(text))
  }
}
