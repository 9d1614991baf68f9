/// Reads one sheet of a workbook into a grid of texts.
final class Worksheet: XMLListener {
  private struct Cell {
    var type = "n"
    var style = 0
    var value: [UInt8] = []
    var inline = RichText()
    var hasFormula = false
  }

  /// Stands for a formula that was saved without its result, so that it is not taken for a blank.
  private static let uncalculated = "#FORMULA"
  private static let longestColumnName = 4

  private(set) var grid = Grid()
  private let strings: SharedStrings
  private let styles: CellStyles
  private let countsFrom1904: Bool
  private let allowance: MemoryAllowance
  private var rowNumber = 0
  /// Up to the last cell that has anything in it.
  private var row: [[UInt8]] = []
  private var rowBytes = 0
  private var isInRow = false
  private var column = -1
  private var cell: Cell?

  init(strings: SharedStrings, styles: CellStyles, countsFrom1904: Bool, allowance: MemoryAllowance) {
    self.strings = strings
    self.styles = styles
    self.countsFrom1904 = countsFrom1904
    self.allowance = allowance
  }

  var place: FilePlace { .line(max(1, rowNumber)) }

  func open(_ name: String, _ attributes: XMLReader.Attributes, line: Int) throws(FormatFault) {
    switch name {
    // The anchor of a drawing has a "row" too, which holds no cells.
    case "row":
      guard !isInRow else { throw FormatFault(.badArchive) }
      isInRow = true
      rowNumber = attributes["r"].flatMap { Int32($0) }.flatMap { $0 > 0 ? Int($0) : nil } ?? rowNumber + 1
      column = -1
    case "c":
      guard isInRow, cell == nil else { throw FormatFault(.badArchive) }
      column = attributes["r"].flatMap(Self.column) ?? column + 1
      cell = Cell(type: attributes["t"] ?? "n", style: attributes["s"].flatMap { Int($0) } ?? 0)
    default: cell?.inline.open(name)
    }
  }

  func close(_ name: String, text: Bytes) throws(FormatFault) {
    switch name {
    case "v": cell?.value = Array(text.trimmed)
    case "f": cell?.hasFormula = true
    case "c": if let finished = cell.take() { try put(try self.text(of: finished)) }
    case "row": try finishRow()
    default: try cell?.inline.close(name, text: text)
    }
  }

  private func text(of cell: Cell) throws(FormatFault) -> [UInt8] {
    guard cell.inline.bytes.isEmpty else { return cell.inline.bytes }
    let value = cell.value[...]
    guard !value.isEmpty else { return cell.hasFormula && cell.type != "str" ? Array(Self.uncalculated.utf8) : [] }
    switch cell.type {
    case "s":
      guard let shared = Int(value.text).flatMap({ strings[$0] }) else { throw FormatFault(.badArchive) }
      return Array(shared)
    case "b": return Array((["0", "false"].contains(value.text) ? "FALSE" : "TRUE").utf8)
    case "d": return Self.moment(iso: value)
    case "n":
      guard let number = CellNumber(value) else { return cell.value }
      return Array(number.text(as: styles[cell.style], countsFrom1904: countsFrom1904).utf8)
    default: return RichText.unescaped(value)
    }
  }

  private func put(_ text: [UInt8]) throws(FormatFault) {
    // Cells that hold only a style often run to the sheet's edge.
    guard !text[...].trimmed.isEmpty else { return }
    rowBytes += text.count
    guard column < ImportedFile.columnLimit, rowBytes <= ImportedFile.rowByteLimit else {
      throw FormatFault(.rowTooLong, at: place)
    }
    if column >= row.count { row += repeatElement([], count: column + 1 - row.count) }
    guard row[column].isEmpty else { throw FormatFault(.extraCells, at: place) }
    row[column] = text
  }

  private func finishRow() throws(FormatFault) {
    isInRow = false
    guard !row.isEmpty else { return }
    // The grid notes where each cell ends, where the row does, and its line.
    try allowance.spend(rowBytes + (row.count + 2) * MemoryLayout<UInt32>.size)
    try grid.append(row, line: rowNumber)
    row.removeAll(keepingCapacity: true)
    rowBytes = 0
  }

  /// The column of a reference such as "AB12", counted from zero.
  private static func column(of reference: String) -> Int? {
    let letters = reference.utf8.prefix { $0.isASCII && $0.isLetter }.prefix(longestColumnName)
    guard !letters.isEmpty else { return nil }
    return letters.reduce(0) { $0 * 26 + Int($1.lowercased - UInt8(ascii: "a")) + 1 } - 1
  }

  /// Strict workbooks write "2026-03-14T09:30:00.000Z".
  private static func moment(iso value: Bytes) -> [UInt8] {
    let day = value.prefix { $0 != UInt8(ascii: "T") }
    let time = value[day.endIndex...].dropFirst().prefix { $0.isDigit || $0 == .colon }
    let isMidnight = !time.contains { $0.isDigit && $0.digitValue > 0 }
    return isMidnight ? Array(day) : Array(day) + [.space] + time
  }
}
