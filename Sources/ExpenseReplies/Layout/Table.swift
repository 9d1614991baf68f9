/// Rows in aligned columns that fit the screen.
struct Table {
  enum Column {
    case left, right
    /// Left-aligned, and wrapped onto further lines when the screen is narrow.
    case shrinking
  }

  private typealias Row = (cells: [Line], isHeading: Bool)

  /// The spaces before each column.
  private static let gap = 2
  /// No column is made narrower than this.
  private static let narrowest = 4
  private static let narrowestBesideAnother = 12

  private let columns: [Column]
  private var rows: [Row] = []

  init(_ columns: Column...) { self.init(columns) }
  private init(_ columns: [Column]) { self.columns = columns }

  mutating func add(_ cells: Line...) { rows.append((cells, false)) }
  mutating func addHeading(_ text: String) { rows.append(([Line(text, .bold)], true)) }

  func lines(on screen: Screen) -> [Line] {
    let widths = widths(within: screen.width)
    if isCramped(widths) { return stackedLines(on: screen) }
    return rows.flatMap { lines(of: $0, widths) }
  }

  private func lines(of row: Row, _ widths: [Int]) -> [Line] {
    guard !row.isHeading else { return [row.cells[0]] }
    let gap = Line(String(repeating: " ", count: Self.gap))
    let cells = zip(row.cells, widths).map { cell, width in cell.broken(into: width) }
    return (0..<(cells.map(\.count).max() ?? 1)).map { index in
      var line = Line("")
      for column in columns.indices where widths[column] > 0 {
        let piece = index < cells[column].count ? cells[column][index] : Line("")
        line = line + gap + aligned(piece, as: columns[column], width: widths[column])
      }
      return line
    }
  }

  /// Whether a last column of remarks would have its words cut, or cut those of another.
  private func isCramped(_ widths: [Int]) -> Bool {
    let shrinking = columns.indices.filter { columns[$0] == .shrinking }
    guard shrinking.count > 1, columns.last == .shrinking else { return false }
    let wanted = self.widths(within: nil)
    return shrinking.contains { widths[$0] < min(wanted[$0], Self.narrowestBesideAnother) }
  }

  /// The last column goes under its row.
  private func stackedLines(on screen: Screen) -> [Line] {
    var upper = Table(Array(columns.dropLast()))
    upper.rows = rows
    let widths = upper.widths(within: screen.width)
    let indent = Line(String(repeating: " ", count: 2 * Self.gap + widths[0]))
    let room = max(Self.narrowest, (screen.width ?? .max) - indent.width)
    return rows.flatMap { row in
      let remark = row.isHeading || row.cells[columns.count - 1].width == 0 ? nil : row.cells[columns.count - 1]
      return upper.lines(of: row, widths) + (remark?.broken(into: room) ?? []).map { indent + $0 }
    }
  }

  /// Each column is as wide as its cells, and the widest that may shrink gives way until all fit.
  private func widths(within limit: Int?) -> [Int] {
    var widths = columns.map { _ in 0 }
    for row in rows where !row.isHeading {
      for column in columns.indices { widths[column] = max(widths[column], row.cells[column].width) }
    }
    guard let limit else { return widths }
    let gaps = Self.gap * widths.count { $0 > 0 }
    while widths.reduce(gaps, +) > limit {
      let shrinkable = columns.indices.filter { columns[$0] == .shrinking && widths[$0] > Self.narrowest }
      guard let widest = shrinkable.max(by: { widths[$0] < widths[$1] }) else { break }
      widths[widest] -= 1
    }
    return widths
  }

  private func aligned(_ cell: Line, as column: Column, width: Int) -> Line {
    let padding = Line(String(repeating: " ", count: max(0, width - cell.width)))
    return column == .right ? padding + cell : cell + padding
  }
}
