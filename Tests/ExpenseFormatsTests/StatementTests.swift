import ExpenseFormats
import ExpenseModel
import Foundation
import Testing

struct StatementTests {
  static let expected = ["2026-03-13 expense 1234.50 EUR Café Noël", "2026-03-14 income 20.00 EUR Gran"]

  @Test(arguments: [
    "Date,Description,Amount\n2026-03-13,Café Noël,-1234.50\n2026-03-14,Gran,20\n",
    "AMOUNT\tPAYEE\tDATE\r-1,234.50\tCafé Noël\t13 Mar 2026\r+20.00\tGran\t14-Mar-26",
    "Konto;123\nStand;01.03.2026;5,00\n\nBuchungstag;Valuta;Empfänger;Betrag;Saldo\r\n"
      + "13.03.26;16.03.26;Café Noël;1.234,50-;7,00\r\n;;;;\r\n14.03.26;16.03.26;Gran;20,00;27,00\r\n",
    "Date;Libellé;Débit;Crédit\n13/03/2026;\"Café\nNoël\";1\u{202f}234,50 €;\n14/03/2026;Gran;;20,00 €\nTotal;;1 234,50;20\n",
    "Posted,Details,Money Out,Money In\n03/13/2026 1:05 PM,Café Noël,-1234.5,0.00\n03/14/2026,Gran,0.00,20\n",
    "Datum,Naam / Omschrijving,Af Bij,Bedrag (EUR)\n20260313,Café Noël,Af,\"1234,50\"\n20260314,Gran,Bij,\"20,00\"\n",
    "Fecha|Concepto|Importe\n13 de marzo de 2026|Café Noël|(1'234.50)\n14 de marzo de 2026|Gran|20\n",
    "Date,Details,Amount\n\"March 13th, 2026\",Café Noël,1234.50\n\"Sat, 14 March 2026\",Gran,20.00 CR\n",
    "\"03/13/2026\",\"-1234.50\",\"*\",\"\",\"Café Noël\"\n\"03/14/2026\",\"20.00\",\"*\",\"\",\"Gran\"\n",
    "Ημέρα;Τι;Ποσό;Υπόλοιπο\n2026/03/13;Café Noël;-1234,50;100,00\n2026/03/14;Gran;20,00;120,00\n",
    "Type,Started Date,Description,Amount,Fee,Currency,State\nCARD,2026-03-13 10:00:00,Café Noël,-1234,0.5,EUR,COMPLETED\n"
      + "CARD,2026-03-13 11:00:00,Shop,-9,0,EUR,REVERTED\nTRANSFER,2026-03-14 10:00:00,Gran,20,0,EUR,COMPLETED\n",
  ])
  func columnsAreKnownByMeaning(text: String) throws { #expect(try ImportedFile(text: text).lines == Self.expected) }

  static let accented = "Date;Text;Amount\n2026-03-13;Café Noël;-1234,50 €\n2026-03-14;Gran;20 €\n"

  @Test(arguments: [String.Encoding.utf8, .utf16, .windowsCP1252])
  func anEncodingIsFoundAndNamedUnlessItIsUnicode(encoding: String.Encoding) throws {
    let file = try ImportedFile(reading: Array(#require(Self.accented.data(using: encoding))))
    #expect(file.lines == Self.expected)
    #expect(file.encoding == (encoding == .windowsCP1252 ? "WINDOWS-1252" : nil))
  }

  @Test(arguments: [(String.Encoding.utf16LittleEndian, "UTF-16LE"), (.utf16BigEndian, "UTF-16BE")])
  func anEncodingThatCannotBeFoundCanBeGiven(encoding: String.Encoding, name: String) throws {
    let bytes = Array(try #require(Self.accented.data(using: encoding)))
    #expect(#expect(throws: FormatFault.self) { try ImportedFile(reading: bytes) }?.cause == .notText)
    var hints = ImportedFile.Hints()
    hints.encoding = name
    #expect(try ImportedFile(reading: bytes, hints: hints).lines == Self.expected)
  }

  @Test func oneAccentIsStillUTF8() throws {
    #expect(try ImportedFile(text: "Date;Text;Amount\n2026-03-13;Bäckerei;-12\n").rows[0].text == "Bäckerei")
  }

  @Test func everyWayOfWritingMinusIsNegativeToTheCent() throws {
    let file = try ImportedFile(
      text:
        "Date;Text;Amount\n2026-03-01;a;-100,01\n2026-03-01;b;-0.50\n2026-03-01;c;($30.00)\n2026-03-01;d;\u{2212}5.00\n"
    )
    #expect(file.rows.map(\.amount.minor) == [-10_001, -50, -3000, -500])
  }

  @Test func theWholeColumnDecidesMarksAndOrder() throws {
    let file = try ImportedFile(text: "Date;What;Cost\n01/02/2026;a;1.200\n01/13/2026;b;3,5\n")
    #expect(file.lines == ["2026-01-02 expense 1200.00 EUR a", "2026-01-13 expense 3.50 EUR b"])
    #expect(
      try ImportedFile(text: "Date,What,Cost\n2026-01-02,a,1.255\n", currency: "KWD").rows[0].amount.minor == -1255)
  }

  @Test func onACardSpendingIsPositiveAndARepaymentIsNoIncome() throws {
    let file = try ImportedFile(
      text: "Date,Description,Amount\n2026-03-01,Deli,9\n2026-03-02,Hats,40\n2026-03-03,Hats,-15\n"
        + "2026-03-04,PAYMENT - THANK YOU,-34\n")
    #expect(file.rows.map(\.role) == [.expense, .expense, .refund, .move])
  }

  @Test func rowsThatAreNoEntriesAreReported() throws {
    let file = try ImportedFile(
      text: "Date,Description,Cost\n2026-03-01,CARD,5\n,BAKERY,\n2026-03-02,Free sample,0\n\nTotal,,6\n")
    let euro = try #require(Currency("EUR"))
    #expect(file.lines == ["2026-03-01 expense 5.00 EUR CARD BAKERY"])
    #expect(
      file.remarks == [
        .leftOut(.line(4)), .totalDiffers(.line(6), person: nil, stated: Money(600, euro), found: Money(500, euro)),
      ])
  }

  static let faults: [(String, FormatFault.Cause, Int?)] = [
    ("2026-03-01,a,1\n2026-02-30,b,2\n", .badDate("2026-02-30"), 3),
    ("2026-03-01,a,1\n,b,2\n2026-03-02,c,2\n", .noDate, 3),
    ("2026-03-01,a,1\n2026-03-01,b,1O\n", .badAmount("1O"), 3),
    ("2026-03-01,a,1\n2026-03-01,b,1,200.00\n", .extraCells, 3),
    ("2026-03-01,a,1\n2026-03-01,\"b", .openQuote, 3),
    ("2026-03-01,a,1\n2026-03-01,b", .cutShort, 3),
    ("13/03/2026,a,1\n03/14/2026,b,2\n", .mixedDates("03/14/2026"), 3),
    ("01/03/2026,a,1\n", .needsDateOrder("01/03/2026"), 2),
    ("2026-03-01,a,1.5\n2026-03-01,a,\"1,5\"\n2026-03-01,a,1.500\n", .ambiguousAmount("1.500"), 4),
    ("2026-03-01,a,99999999999999\n", .tooLarge, 2),
    ("", .noRows, nil),
  ]

  @Test(arguments: faults)
  func faultsNameTheirLine(rows: String, cause: FormatFault.Cause, line: Int?) {
    let fault = #expect(throws: FormatFault.self) { try ImportedFile(text: "Date,Text,Amount\n" + rows) }
    #expect(fault?.cause == cause)
    #expect(fault?.place == line.map(FilePlace.line))
  }

  @Test func limitsAndOtherKindsAreRefused() {
    func cause(_ text: String) -> FormatFault.Cause? {
      #expect(throws: FormatFault.self) { try ImportedFile(text: text) }?.cause
    }
    #expect(cause("Date,Text,Amount\n2026-03-01," + String(repeating: "x", count: 70_000) + ",1\n") == .rowTooLong)
    #expect(cause(String(repeating: "{\"a\":", count: 100) + "1}") == .tooManyValues)
    #expect(cause("PK\u{3}\u{4}") == .badArchive)
    #expect(cause("%PDF-1.7") == .notRead("PDF"))
    #expect(cause("Dear Anna,\nthanks.\n") == .unknownKind)
    #expect(cause(" \n") == .empty)
  }
}
