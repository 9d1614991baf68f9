import TestSupport
import Testing

@testable import ExpenseFormats

struct WorkbookTests {
  private func sheets(_ writer: WorkbookWriter) throws -> [[String]] {
    try Workbook.grids(in: writer.bytes).map { grid in
      grid.rows.map { "\(grid.line(of: $0)): " + grid.cells(of: $0).map(\.text).joined(separator: "|") }
    }
  }

  private func cell(_ value: String, format: String) throws -> String {
    let writer = WorkbookWriter(sheetData: ["<row><c s='2'><v>\(value)</v></c></row>"], formats: [format])
    return try Workbook.grids(in: writer.bytes)[0][0, 0].text
  }

  private func cause(_ bytes: [UInt8]) -> FormatFault.Cause? {
    #expect(throws: FormatFault.self) { try Workbook.grids(in: bytes) }?.cause
  }

  @Test func visibleSheetsComeInOrder() throws {
    let statement: [[WorkbookWriter.Cell]] = [["Day", "Sum"], [], [.date("2026-05-04"), .number("-7.25"), "R&D"]]
    var writer = WorkbookWriter(sheets: [statement, [], [["secret"]], [["last"]]])
    writer.parts["xl/workbook.xml"]?.replace("name='Tab3'", with: "state='hidden'")
    #expect(Workbook.recognises(writer.bytes))
    #expect(try sheets(writer) == [["1: Day|Sum|", "3: 2026-05-04|-7.25|R&D"], ["1: last"]])
  }

  @Test func everyKindOfCell() throws {
    var writer = WorkbookWriter(sheetData: [
      """
      <x:row r='4' xmlns:x='x'><x:c r='B4' t='s'><x:v>1</x:v></x:c><c t='b'><v>1</v></c><c t='e'><v>#N/A</v></c>
      <c r='A4' t='s'><v>0</v></c><c r='XFD4' s='1'/></x:row>
      <row><c t='d'><v>2026-05-04T09:30:00.000Z</v></c><c><f>1+1</f><v>2</v></c><c t='str'><f>A1</f><v/></c>
      <c><f>1+2</f></c></row>
      """
    ])
    writer.parts["xl/sharedStrings.xml"] = """
      <sst><si><t>東京</t><rPh><t>トウキョウ</t></rPh></si>
      <si><r><t>Tea_x0020_</t></r><r><rPr><b/></rPr><t>_x005F_x0041_</t></r></si></sst>
      """
    #expect(try sheets(writer) == [["4: 東京|Tea _x0041_|TRUE|#N/A", "5: 2026-05-04 09:30:00|2||#FORMULA"]])
  }

  @Test(arguments: [
    ("6.4000000000000004", "6.4"), ("-19.989999999999998", "-19.99"), ("1.234", "1.2340"), ("1234", "1234"),
    ("1.5E-3", "0.0015"), ("1.2E+3", "1200"), ("-1.1368683772161603E-13", "0"), ("0", "0"), ("1E+300", "1E+300"),
    ("98765432.099999994", "98765432.1"), ("12345678901234567890", "12345678901234567890"),
  ])
  func numbersAreNeverAmbiguous(stored: String, shown: String) throws {
    #expect(try cell(stored, format: "General") == shown)
    #expect(Figure(shown.bytes)?.isAmbiguous != true)
  }

  @Test(arguments: [
    ("dd\\.mm\\.yyyy", "2026-05-04 12:00:00"), ("[$-F800]dddd", "2026-05-04 12:00:00"),
    ("yyyy-mm-dd hh:mm:ss.000", "2026-05-04 12:00:00"), ("[h]:mm", "46146.5"), ("0.0 \"days\"", "46146.5"),
    ("#,##0.00\\ [$€-407];[Red]-0", "46146.5 €"), ("\"£\"#,##0.00", "46146.5 £"), ("0.00 USD", "46146.5 USD"),
    ("[$$-1009]0.00", "46146.5 CAD"), ("_-* #,##0.00\\ _€_-", "46146.5"), ("0.00\\ \\z\\ł", "46146.5 zł"),
  ])
  func formats(code: String, shown: String) throws { #expect(try cell("46146.5", format: code) == shown) }

  @Test func daysAndTimes() throws {
    #expect(try cell("46146.999999999", format: "d/m/yy") == "2026-05-05")
    #expect(try cell("0.75", format: "h:mm") == "18:00:00")
    #expect(try cell("59", format: "d/m/yy") == "1900-02-28")
    var writer = WorkbookWriter(sheetData: ["<row><c s='1'><v>44684</v></c></row>"])
    writer.parts["xl/workbook.xml"]?.replace("<workbookPr/>", with: "<workbookPr date1904='true'/>")
    #expect(try sheets(writer) == [["1: 2026-05-04"]])
  }

  @Test(arguments: [
    ("content.xml", "OpenDocument"), ("Index/Document.iwa", "Numbers"), ("xl/workbook.bin", "XLSB"), ("a.csv", "ZIP"),
  ])
  func otherArchivesAreNamed(member: String, name: String) {
    #expect(cause(WorkbookWriter.archive([member: "x"])) == .notRead(name))
  }

  @Test func damageIsRefused() {
    let writer = WorkbookWriter(rows: [[.number("777")]])
    let sheet = "xl/worksheets/sheet1.xml"
    #expect(cause(writer.bytes.dropLast(30)) == .badArchive)
    #expect(cause(writer.bytes.replacing("777".utf8, with: "778".utf8)) == .badArchive)
    #expect(cause(WorkbookWriter.archive(writer.parts.filter { $0.key != sheet })) == .badArchive)
    #expect(cause(WorkbookWriter.archive(writer.parts, declaredSizes: [sheet: 20])) == .badArchive)
    #expect(cause(WorkbookWriter.archive(writer.parts, declaredSizes: [sheet: 1 << 29])) == .unpacksTooLarge)
    #expect(cause(WorkbookWriter(sheetData: ["<row><c t='s'><v>9</v></c></row>"]).bytes) == .badArchive)
  }

  @Test func aSmallFileCannotFillTheMemory() {
    var writer = WorkbookWriter(sheetData: [String(repeating: "<row><c t='s'><v>0</v></c></row>", count: 1000)])
    writer.parts["xl/sharedStrings.xml"] = "<sst><si><t>\(String(repeating: "a", count: 60_000))</t></si></sst>"
    #expect(cause(writer.bytes) == .unpacksTooLarge)
    let farOff = WorkbookWriter(sheetData: ["<row r='7'><c r='XFD7'><v>1</v></c></row>"])
    #expect(throws: FormatFault(.rowTooLong, line: 7)) { try Workbook.grids(in: farOff.bytes) }
  }
}
