/// A workbook's main part, which lists its sheets.
final class SheetIndex: XMLListener {
  /// The identifier of each one's relationship.
  private(set) var visibleSheets: [String] = []
  private(set) var countsFrom1904 = false
  private var isInWorkbook = false
  private let allowance: MemoryAllowance

  init(allowance: MemoryAllowance) { self.allowance = allowance }

  func open(_ name: String, _ attributes: XMLReader.Attributes, line: Int) throws(FormatFault) {
    // Word's and PowerPoint's files are packed the same way.
    guard isInWorkbook || name == "workbook" else { throw FormatFault(.notRead("ZIP")) }
    isInWorkbook = true
    if name == "workbookPr", let flag = attributes["date1904"] { countsFrom1904 = flag == "1" || flag == "true" }
    guard name == "sheet", !["hidden", "veryHidden"].contains(attributes["state"]) else { return }
    guard let id = attributes["id"] else { throw FormatFault(.badArchive) }
    try allowance.spend(on: id)
    visibleSheets.append(id)
  }

  func close(_ name: String, text: Bytes) {}
}
