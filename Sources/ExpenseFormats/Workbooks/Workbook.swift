/// Excel's .xlsx files: XML parts in a zip archive.
enum Workbook {
  /// Any zip archive, so that one of another kind is refused by its name.
  static func recognises(_ bytes: [UInt8]) -> Bool {
    bytes.starts(with: [0x50, 0x4b, 3, 4]) || bytes.starts(with: [0x50, 0x4b, 5, 6])
  }

  /// The visible sheets that have anything in them, in the order of their tabs.
  static func grids(in bytes: [UInt8]) throws(FormatFault) -> [Grid] {
    // An archive with nothing in it is only its closing record.
    guard !bytes.starts(with: [0x50, 0x4b, 5, 6]) else { throw FormatFault(.notRead("ZIP")) }
    let archive = try ZipArchive(bytes)
    let allowance = MemoryAllowance(forFileOf: bytes.count)
    let main = try mainPart(of: archive, allowance: allowance)
    let index = SheetIndex(allowance: allowance)
    try archive.read(main, telling: index)
    let links = try Relationships(of: main, in: archive, allowance: allowance)
    let sheetParts = try index.visibleSheets.map(links.link).filter { $0.kind == "worksheet" }.map(\.part)
    let stringsPart = links.part(ofKind: "sharedStrings").flatMap { archive.contains($0) ? $0 : nil }
    try archive.checkRoom(for: sheetParts + [stringsPart ?? ""])

    let strings = SharedStrings(allowance: allowance)
    if let stringsPart { try archive.read(stringsPart, telling: strings) }
    let styles = CellStyles(allowance: allowance)
    if let part = links.part(ofKind: "styles") { try archive.read(part, telling: styles) }
    var grids: [Grid] = []
    for part in sheetParts {
      let sheet = Worksheet(
        strings: strings, styles: styles, countsFrom1904: index.countsFrom1904, allowance: allowance)
      try archive.read(part, telling: sheet)
      // A row is walked as far as the widest, though its empty end takes no room.
      try allowance.spend(sheet.grid.rows.count * (sheet.grid.rows.first.map(sheet.grid.width) ?? 0))
      if !sheet.grid.rows.isEmpty { grids.append(sheet.grid) }
    }
    return grids
  }

  private static func mainPart(of archive: ZipArchive, allowance: MemoryAllowance) throws(FormatFault) -> String {
    let links = try Relationships(of: "", in: archive, allowance: allowance)
    let declared = links.part(ofKind: "officeDocument")
    let part = declared ?? "xl/workbook.xml"
    if part.hasSuffix(".bin") || archive.contains("xl/workbook.bin") { throw FormatFault(.notRead("XLSB")) }
    if declared != nil || archive.contains(part) { return part }
    if archive.contains("content.xml") { throw FormatFault(.notRead("OpenDocument")) }
    let isNumbers = archive.contains("Index/Document.iwa") || archive.contains("Index.zip")
    throw FormatFault(.notRead(isNumbers ? "Numbers" : "ZIP"))
  }
}

extension ZipArchive {
  func read(_ part: String, telling listener: any XMLListener) throws(FormatFault) {
    do {
      let reader = try XMLReader(telling: listener)
      try unpack(part, into: reader.feed)
      try reader.finish()
    } catch {
      // The lines of a part are nothing that the user can look at.
      switch error.cause {
      case .badXML, .cutShort: throw FormatFault(.badArchive)
      case .xmlEntities: throw FormatFault(.xmlEntities)
      case .rowTooLong: throw FormatFault(.rowTooLong, at: (listener as? Worksheet)?.place)
      default: throw error
      }
    }
  }
}

/// What a workbook may take up once it is read. A few bytes can name a long shared string or a far-off column.
final class MemoryAllowance {
  private static let forAnyFile = 1 << 24
  private static let perFileByte = 64
  private var left: Int

  init(forFileOf byteCount: Int) {
    left = min(ImportedFile.unpackedLimit, Self.forAnyFile + byteCount * Self.perFileByte)
  }

  func spend(_ byteCount: Int) throws(FormatFault) {
    guard byteCount <= left else { throw FormatFault(.unpacksTooLarge) }
    left -= byteCount
  }

  /// For a string that is kept in a list or a dictionary.
  func spend(on text: String) throws(FormatFault) { try spend(text.utf8.count + 64) }
}
