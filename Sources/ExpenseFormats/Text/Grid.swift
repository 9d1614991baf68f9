/// The cells of a delimited file or a sheet, kept in one buffer so that a million rows stay small.
struct Grid {
  private static let sampledBytes = 1 << 14
  private static let sampledRows = 120

  private var text: [UInt8] = []
  private var cellEnds: [UInt32] = [0]
  private var rowEnds: [UInt32] = [0]
  private var lines: [UInt32] = []
  /// A sheet's rows are all as wide as its widest, though their empty ends are not stored.
  private var leastWidth = 0
  let delimiter: UInt8
  let endsInLineBreak: Bool

  var rows: Range<Int> { lines.indices }
  func line(of row: Int) -> Int { Int(lines[row]) }
  func width(of row: Int) -> Int { max(leastWidth, storedWidth(of: row)) }
  func cells(of row: Int) -> [Bytes] { (0..<width(of: row)).map { self[row, $0] } }

  /// A cell without the spaces around it; empty for a column that the row lacks.
  subscript(row: Int, column: Int?) -> Bytes { untrimmed(row, column).trimmed }

  func untrimmed(_ row: Int, _ column: Int?) -> Bytes {
    guard let column, column < storedWidth(of: row) else { return [] }
    let cell = Int(rowEnds[row]) + column
    return text[Int(cellEnds[cell])..<Int(cellEnds[cell + 1])]
  }

  private func storedWidth(of row: Int) -> Int { Int(rowEnds[row + 1] - rowEnds[row]) }

  /// An empty grid, for a sheet's rows to be appended to.
  init() {
    delimiter = UInt8(ascii: "\t")
    endsInLineBreak = true
  }

  /// Blank rows are left out.
  mutating func append(_ cells: [[UInt8]], line: Int) throws(FormatFault) {
    let byteCount = cells.reduce(0) { $0 + $1.count }
    guard byteCount <= ImportedFile.rowByteLimit, cells.count <= ImportedFile.columnLimit else {
      throw FormatFault(.rowTooLong, line: line)
    }
    guard text.count + cellEnds.count <= ImportedFile.byteLimit else { throw FormatFault(.tooLarge, line: line) }
    guard cells.contains(where: { !$0[...].trimmed.isEmpty }) else { return }
    for cell in cells {
      text += cell
      cellEnds.append(UInt32(text.count))
    }
    rowEnds.append(UInt32(cellEnds.count - 1))
    lines.append(UInt32(clamping: line))
    leastWidth = max(leastWidth, cells.count)
  }

  /// Some of the rows, on the lines that they had.
  func part(_ rows: Range<Int>) -> Grid {
    var part = self
    part.rowEnds = Array(rowEnds[rows.lowerBound...rows.upperBound])
    part.lines = Array(lines[rows])
    return part
  }

  /// The right delimiter is the one that sets the most dates, and then numbers, in cells of their own.
  init(detectingDelimiterIn bytes: [UInt8]) throws(FormatFault) {
    let scored = ",;\t|".utf8.map { delimiter -> (delimiter: UInt8, score: Int) in
      guard let sample = try? Grid(bytes.prefix(Self.sampledBytes), delimiter: delimiter, isSample: true) else {
        return (delimiter, 0)
      }
      let cells = sample.rows.prefix(Self.sampledRows).filter { sample.width(of: $0) > 1 }.flatMap(sample.cells)
      return (delimiter, cells.reduce(0) { $0 + Self.score(of: $1) })
    }
    let best = scored.reduce(scored[0]) { $1.score > $0.score ? $1 : $0 }
    try self.init(bytes[...], delimiter: best.delimiter, isSample: false)
  }

  private static func score(of cell: Bytes) -> Int {
    if WrittenDay(cell) != nil { return 1000 }
    return Figure(cell) != nil ? 3 : 1
  }

  /// Blank rows are left out. A quote counts only at the start of a cell, as in spreadsheets.
  private init(_ bytes: Bytes, delimiter: UInt8, isSample: Bool) throws(FormatFault) {
    self.delimiter = delimiter
    endsInLineBreak = bytes.last == .lineFeed || bytes.last == .carriageReturn
    text.reserveCapacity(bytes.count)
    var offset = 0
    var line = 1
    while offset < bytes.count {
      let rowStart = offset
      let firstLine = line
      let textStart = text.count
      let firstCell = cellEnds.count
      repeat {
        let isClosed = readCell(bytes, from: &offset, line: &line)
        guard isClosed || isSample else { throw FormatFault(.openQuote, line: firstLine) }
        cellEnds.append(UInt32(text.count))
        offset += 1
        guard offset - rowStart <= ImportedFile.rowByteLimit, cellEnds.count - firstCell <= ImportedFile.columnLimit
        else { throw FormatFault(.rowTooLong, line: firstLine) }
      } while offset <= bytes.count && bytes[offset - 1] == delimiter
      if offset < bytes.count, bytes[offset - 1] == .carriageReturn, bytes[offset] == .lineFeed { offset += 1 }
      line += 1
      if text[textStart...].trimmed.isEmpty {
        text.removeLast(text.count - textStart)
        cellEnds.removeLast(cellEnds.count - firstCell)
      } else {
        rowEnds.append(UInt32(cellEnds.count - 1))
        lines.append(UInt32(firstLine))
      }
    }
  }

  /// Reads up to the next delimiter or line end, and says whether any quote was closed.
  private mutating func readCell(_ bytes: Bytes, from offset: inout Int, line: inout Int) -> Bool {
    let end = min(bytes.count, offset + ImportedFile.rowByteLimit)
    var opening = offset
    while opening < end, bytes[opening] == .space { opening += 1 }
    // Spreadsheets are told to keep a cell as text with ="0123".
    if opening + 1 < end, bytes[opening] == UInt8(ascii: "="), bytes[opening + 1] == .quote { opening += 1 }
    if opening < end, bytes[opening] == .quote {
      offset = opening + 1
      while true {
        guard offset < end else { return end < bytes.count }
        let byte = bytes[offset]
        offset += 1
        if byte == .quote {
          guard offset < end, bytes[offset] == .quote else { break }
          offset += 1
        }
        if byte == .lineFeed || (byte == .carriageReturn && offset < end && bytes[offset] != .lineFeed) { line += 1 }
        text.append(byte)
      }
    }
    while offset < end, case let byte = bytes[offset], byte != delimiter, byte != .lineFeed, byte != .carriageReturn {
      text.append(byte)
      offset += 1
    }
    return true
  }
}
