/// Formats that are not read, known well enough to tell the user what their file is.
enum UnreadFormat {
  private static let sampledBytes = 1 << 14

  private static let signatures: [(start: [UInt8], name: String)] = [
    (Array("%PDF-".utf8), "PDF"),
    ([0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1], "Excel 97-2003 (.xls)"),
    ([0x1f, 0x8b], "gzip"),
    (Array("SQLite format 3\0".utf8), "SQLite"),
    ([0x89, 0x50, 0x4e, 0x47], "PNG"),
    ([0xff, 0xd8, 0xff], "JPEG"),
    (Array("{\\rtf".utf8), "RTF"),
  ]

  /// Excel's HTML names Excel's namespaces too, so the order matters.
  private static let markupSigns: [(sign: String, name: String)] = [
    ("<!doctype html", "HTML"),
    ("<html", "HTML"),
    ("urn:schemas-microsoft-com:office:spreadsheet", "Excel 2003 XML"),
    ("<gnc-v2", "GnuCash XML"),
    ("xsd:pain.001", "pain.001"),
    ("<cstmrcdttrfinitn", "pain.001"),
    ("<table", "HTML"),
  ]

  static func name(ofBytes raw: [UInt8]) -> String? { signatures.first { raw.starts(with: $0.start) }?.name }

  static func name(ofText text: [UInt8]) -> String? {
    let start = text.prefix(sampledBytes).drop { $0 <= .space }
    if start.first == .lessThan {
      let lowered = start.text.lowercased().bytes
      return markupSigns.first { lowered.position(of: $0.sign) != nil }?.name
    }
    let lines = start.split { $0 == .lineFeed || $0 == .carriageReturn }
    guard let first = lines.first else { return nil }
    let second = lines.dropFirst().first ?? []
    if ["!TRNS", "!HDR", "!ACCNT", "!CUST", "!VEND"].contains(where: { first.begins($0 + "\t") }) { return "IIF" }
    if first.begins("!TRNS,") { return "IIF" }
    if isBAI2(first, second) { return "BAI2" }
    if isCODA(first) { return "CODA" }
    if lines.prefix(2).contains(where: isNorma43Header) { return "Norma 43" }
    return lines.contains(where: isBeancount) ? "Beancount" : nil
  }

  /// A file header, whose fourth field is a date, and then a group header or a continuation.
  private static func isBAI2(_ first: Bytes, _ second: Bytes) -> Bool {
    let fields = first.split(separator: .comma, omittingEmptySubsequences: false)
    guard first.begins("01,"), fields.count >= 6, fields[3].count == 6, fields[3].smallNumber != nil else {
      return false
    }
    return first.trimmed.ends("/") && (second.begins("02,") || second.begins("88,"))
  }

  /// Five zeros, a date, the bank's number and the application code.
  private static func isCODA(_ line: Bytes) -> Bool {
    line.count >= 100 && line.begins("00000") && line.prefix(16).allSatisfy(\.isDigit)
      && line.dropFirst(14).begins("05")
  }

  /// An account's header has its number, two dates, a balance and a currency, all in digits.
  private static func isNorma43Header(_ line: Bytes) -> Bool {
    line.begins("11") && line.prefix { $0.isDigit }.count >= 50
  }

  private static func isBeancount(_ line: Bytes) -> Bool {
    if line.begins("option \"") || line.begins("plugin \"") { return true }
    let words = line.split(separator: .space, maxSplits: 3)
    guard words.count >= 3, words[0].count == 10, JournalDate.day(words[0], year: nil) != nil else { return false }
    if words[1].spells("open") {
      return ["Assets:", "Liabilities:", "Equity:", "Income:", "Expenses:"].contains(where: words[2].begins)
    }
    // A payee and a narration, each in quotes.
    let isFlagged = ["*", "!", "txn"].contains(where: words[1].spells)
    return isFlagged && words[2].first == .quote && line.position(of: "\" \"") != nil
  }
}
