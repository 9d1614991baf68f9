/// The number format of each of a workbook's cell styles.
final class CellStyles: XMLListener {
  private var customFormats: [Int: NumberFormat] = [:]
  private var formatIDs: [Int] = []
  /// Named styles and conditional formats use the same elements in lists of their own.
  private var list: String?
  private let allowance: MemoryAllowance

  init(allowance: MemoryAllowance) { self.allowance = allowance }

  subscript(style: Int) -> NumberFormat {
    guard formatIDs.indices.contains(style) else { return .plain }
    return customFormats[formatIDs[style]] ?? NumberFormat(builtIn: formatIDs[style])
  }

  func open(_ name: String, _ attributes: XMLReader.Attributes, line: Int) throws(FormatFault) {
    var formatID: Int { attributes["numFmtId"].flatMap { Int($0) } ?? 0 }
    switch name {
    case "numFmts", "cellXfs": list = name
    case "numFmt" where list == "numFmts":
      let code = attributes["formatCode"] ?? ""
      try allowance.spend(on: code)
      customFormats[formatID] = NumberFormat(code: code)
    case "xf" where list == "cellXfs":
      try allowance.spend(MemoryLayout<Int>.size)
      formatIDs.append(formatID)
    default: break
    }
  }

  func close(_ name: String, text: Bytes) {
    if name == list { list = nil }
  }
}
