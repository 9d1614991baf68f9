/// Rows in aligned columns that fit the screen.
struct Table {
  enum Column {
    case left, right
    /// Left-aligned, and cut short when the screen is narrow.
    case shrinking
  }

  private let columns: [Column]
  private var rows: [(cells: [Line], isHeading: Bool)] = []

  init(_ columns: Column...) { self.columns = columns }

  mutating func add(_ cells: Line...) { rows.append((cells, false)) }
  mutating func addHeading(_ text: String) { rows.append(([Line(text, .bold)], true)) }

  func lines(on screen: Screen) -> [Line] {
    var widths = columns.indices.map { column in
      rows.lazy.filter { !$0.isHeading }.map { $0.cells[column].width }.max() ?? 0
    }
    while let limit = screen.width, widths.reduce(0, +) + 2 * widths.count(where: { $0 > 0 }) > limit,
      let widest = columns.indices.filter({ columns[$0] == .shrinking && widths[$0] > 4 }).max(by: {
        widths[$0] < widths[$1]
      })
    {
      widths[widest] -= 1
    }
    return rows.map { row in
      guard !row.isHeading else { return row.cells[0] }
      return columns.indices.filter { widths[$0] > 0 }.reduce(Line("")) { line, column in
        let cell = row.cells[column].truncated(to: widths[column])
        let padding = Line(String(repeating: " ", count: max(0, widths[column] - cell.width)))
        return line + "  " + (columns[column] == .right ? padding + cell : cell + padding)
      }
    }
  }
}
