import ExpenseModel

/// Makes the bytes of an .xlsx file.
package struct WorkbookWriter {
  package enum Cell: ExpressibleByStringLiteral {
    case text(String)
    /// As the file stores it, such as "-6.4".
    case number(String)
    /// Such as "2026-03-14".
    case date(String)

    package init(stringLiteral text: String) { self = .text(text) }
  }

  /// The archive's members by name. A test may change any of them.
  package var parts: [String: String] = [:]

  package init(rows: [[Cell]]) { self.init(sheets: [rows]) }

  package init(sheets: [[[Cell]]]) { self.init(sheetData: sheets.map { $0.map(Self.markup).joined() }) }

  /// Takes each sheet's rows as XML. Style 1 is a date, and `formats` are the styles from 2 on.
  package init(sheetData: [String], formats: [String] = []) {
    let numbers = sheetData.indices.map { $0 + 1 }
    let tabs = numbers.map { "<sheet name='Tab\($0)' sheetId='\($0)' r:id='s\($0)'/>" }
    let links =
      numbers.map { Self.link("s\($0)", "worksheet", "worksheets/sheet\($0).xml") }
      + [Self.link("t", "styles", "styles.xml"), Self.link("u", "sharedStrings", "sharedStrings.xml")]
    let codes = formats.enumerated().map { "<numFmt numFmtId='\(164 + $0)' formatCode='\(Self.escaped($1))'/>" }
    let styles = ([0, 14] + formats.indices.map { 164 + $0 }).map { "<xf numFmtId='\($0)'/>" }
    parts["_rels/.rels"] = "<Relationships>\(Self.link("w", "officeDocument", "xl/workbook.xml"))</Relationships>"
    parts["xl/workbook.xml"] = "<workbook xmlns:r='r'><workbookPr/><sheets>\(tabs.joined())</sheets></workbook>"
    parts["xl/_rels/workbook.xml.rels"] = "<Relationships>\(links.joined())</Relationships>"
    parts["xl/sharedStrings.xml"] = "<sst/>"
    parts["xl/styles.xml"] = """
      <styleSheet><numFmts>\(codes.joined())</numFmts><cellStyleXfs><xf numFmtId='22'/></cellStyleXfs>
      <cellXfs>\(styles.joined())</cellXfs></styleSheet>
      """
    for (number, rows) in zip(numbers, sheetData) {
      parts["xl/worksheets/sheet\(number).xml"] = "<worksheet><sheetData>\(rows)</sheetData></worksheet>"
    }
  }

  package var bytes: [UInt8] { Self.archive(parts) }

  /// A zip archive without compression. `declaredSizes` makes it lie about what members unpack to.
  package static func archive(_ parts: [String: String], declaredSizes: [String: Int] = [:]) -> [UInt8] {
    var body: [UInt8] = []
    var directory: [UInt8] = []
    for (name, text) in parts.sorted(by: { $0.key < $1.key }) {
      let version = field(20, 2) + field(0, 8)
      let sizes = field(text.utf8.count, 4) + field(declaredSizes[name] ?? text.utf8.count, 4)
      let header = version + field(checksum(text), 4) + sizes + field(name.utf8.count, 2) + field(0, 2)
      directory += [field(0x0201_4b50, 4), field(20, 2), header, field(0, 10), field(body.count, 4)].joined()
      directory += name.utf8
      body += [field(0x0403_4b50, 4), header, Array(name.utf8), Array(text.utf8)].joined()
    }
    let counts = field(parts.count, 2) + field(parts.count, 2)
    let end = [field(0x0605_4b50, 8), counts, field(directory.count, 4), field(body.count, 4), field(0, 2)]
    return body + directory + end.joined()
  }

  private static func markup(of row: [Cell]) -> String {
    let serialOf1970 = 25_569
    let cells = row.map { cell in
      switch cell {
      case .text(let text): "<c t='inlineStr'><is><t>\(escaped(text))</t></is></c>"
      case .number(let digits): "<c><v>\(digits)</v></c>"
      case .date(let iso): "<c s='1'><v>\((Day(iso: iso)?.number ?? 0) + serialOf1970)</v></c>"
      }
    }
    return "<row>\(cells.joined())</row>"
  }

  private static func link(_ id: String, _ kind: String, _ target: String) -> String {
    let types = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    return "<Relationship Id='\(id)' Type='\(types)/\(kind)' Target='\(target)'/>"
  }

  private static func escaped(_ text: String) -> String {
    text.replacing("&", with: "&amp;").replacing("<", with: "&lt;").replacing("'", with: "&apos;")
  }

  private static func field(_ value: Int, _ length: Int) -> [UInt8] {
    (0..<length).map { UInt8(truncatingIfNeeded: value >> (8 * $0)) }
  }

  private static let remainders = (0..<256).map { (byte: UInt32) in
    (0..<8).reduce(byte) { rest, _ in rest & 1 == 1 ? rest >> 1 ^ 0xedb8_8320 : rest >> 1 }
  }

  /// CRC-32.
  private static func checksum(_ text: String) -> Int {
    Int(~text.utf8.reduce(UInt32.max) { remainders[Int(UInt8(truncatingIfNeeded: $0) ^ $1)] ^ $0 >> 8 })
  }
}
