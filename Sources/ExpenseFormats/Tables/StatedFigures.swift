import ExpenseModel

/// The balances and totals that stand above or below a table's rows.
struct StatedFigures {
  private static let mostLines = 60
  /// A balance of a later day than this may take in rows that the file does not have.
  private static let daysAfterLastRow = 31

  private(set) var opening: Figure?
  private(set) var closing: Figure?
  private(set) var totalOut: Figure?
  private(set) var totalIn: Figure?
  /// The undated rows that hold them, or another total.
  private(set) var rows: Set<Int> = []

  init() {}

  init(_ sheet: Sheet, _ layout: Layout, dates: DateColumn) {
    let edges = Set(sheet.body.prefix(Self.mostLines)).union(sheet.body.suffix(Self.mostLines))
    let days = edges.compactMap { dates.find($0)?.day }
    guard let first = days.min(), let last = days.max() else { return }
    var plain: [(figure: Figure, day: Day?)] = []
    for row in Array(sheet.preamble.suffix(Self.mostLines)) + edges.sorted().filter({ dates.find($0) == nil }) {
      for (label, figure) in Self.figures(in: row, of: sheet, balance: layout.headed.balance) {
        let words = Words(label)
        switch BalanceLine(mentionedIn: words) {
        case .opening?: opening = opening ?? figure
        case .closing?: closing = figure
        case .standing?: plain.append((figure, Self.day(in: label, near: first...last)))
        case nil:
          guard Sayings.total.occur(in: words) else { continue }
          if Headings.credit.occur(in: words) { totalIn = figure }
          if Headings.debit.occur(in: words), !Headings.credit.occur(in: words) { totalOut = figure }
        }
        rows.insert(row)
      }
    }
    opening = opening ?? plain.first { $0.day.map { $0 <= first && $0 < last } == true }?.figure
    let isOpen = opening != nil && layout.headed.balance == nil
    closing = closing ?? plain.last { $0.day.map { $0 >= last && layout.headed.balance == nil } ?? isOpen }?.figure
  }

  /// Each figure of a line with the words that lead up to it, which may be in its own cell.
  private static func figures(in row: Int, of sheet: Sheet, balance: Int?) -> [(label: String, figure: Figure)] {
    var found: [(label: String, figure: Figure)] = []
    var label = ""
    let cells = sheet.grid.cells(of: row)
    for (column, cell) in cells.enumerated() where !cell.isEmpty {
      let isPassedOver = sheet.body.contains(row) && column < balance ?? 0 && !sheet.grid[row, balance].isBlank
      if WrittenDay(cell) == nil, var figure = Figure(cell) {
        guard !label.isEmpty, !isPassedOver else { continue }
        let next = sheet.grid[row, column + 1]
        if next.count <= 2, MoneyColumns.Direction.isIncoming(next) == false { figure.isNegative = true }
        found.append((label, figure))
        label = ""
      } else {
        label += " " + cell.text
      }
    }
    guard found.isEmpty, cells.count(where: { !$0.isEmpty }) == 1 else { return found }
    // "Solde au 31/01/2026 1 935,20 €"
    let words = label.split(separator: " ")
    for start in words.indices.prefix(20).dropFirst() where words[start].contains(where: \.isNumber) {
      let tail = words[start...].joined(separator: " ").bytes
      guard WrittenDay(tail) == nil, let figure = Figure(tail), figure.hasMark else { continue }
      return [(words[..<start].joined(separator: " "), figure)]
    }
    return []
  }

  /// Nil if the label has no date. One that is too late for the statement counts as its middle, and so as neither end.
  private static func day(in label: String, near days: ClosedRange<Day>) -> Day? {
    guard
      let written = label.split(whereSeparator: { " :".contains($0) }).lazy.compactMap({ WrittenDay(String($0).bytes) })
        .first
    else { return nil }
    let range = (days.lowerBound - daysAfterLastRow)...(days.upperBound + daysAfterLastRow)
    return [.dayFirst, .monthFirst].compactMap(written.day).first(where: range.contains) ?? days.lowerBound + 1
  }
}
