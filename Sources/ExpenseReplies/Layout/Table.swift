/// Rows in aligned columns that fit the screen.
struct Table {
  enum Column {
    case left, right
    /// Left-aligned, and wrapped onto further lines when the screen is narrow.
    case shrinking
  }

  /// The spaces before each column.
  private static let gap = 2
  /// No column is made narrower than this.
  private static let narrowest = 4

  private let columns: [Column]
  private var rows: [(cells: [Line], isHeading: Bool)] = []

  init(_ columns: Column...) { self.columns = columns }

  mutating func add(_ cells: Line...) { rows.append((cells, false)) }
  mutating func addHeading(_ text: String) { rows.append(([Line(text, .bold)], true)) }

  func lines(on screen: Screen) -> [Line] {
    let widths = widths(within: screen.width)
    let gap = Line(String(repeating: " ", count: Self.gap))
    return rows.flatMap { row -> [Line] in
      guard !row.isHeading else { return [row.cells[0]] }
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
