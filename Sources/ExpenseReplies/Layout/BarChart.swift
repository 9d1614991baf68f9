/// Labelled amounts with bars that fit the screen, spending in red and income in green.
struct BarChart {
  struct Bar {
    let label: String
    let amount: String
    let size: Int
    let isIncome: Bool
  }

  private static let shortestScale = 4
  private static let longestScale = 30
  /// A longer label is cut short before the bars are.
  private static let longestLabel = 24
  /// The spaces before the three columns.
  private static let gaps = 6

  let bars: [Bar]

  func lines(on screen: Screen) -> [Line] {
    let room = room(on: screen)
    // One payday would flatten a month of spending, so each side has its own scale.
    let largestIncome = bars.filter(\.isIncome).map(\.size).max() ?? 0
    let largestSpending = bars.filter { !$0.isIncome }.map(\.size).max() ?? 0
    var table = Table(.shrinking, .right, .left)
    for bar in bars {
      let length = length(of: bar.size, largest: bar.isIncome ? largestIncome : largestSpending, room: room)
      let drawn = String(repeating: mark(of: bar, on: screen), count: length)
      table.add(Line(bar.label), Line(bar.amount), Line(drawn, bar.isIncome ? .green : .red))
    }
    return table.lines(on: screen)
  }

  private func room(on screen: Screen) -> Int {
    let labels = min(Self.longestLabel, bars.map(\.label.displayWidth).max() ?? 0)
    let amounts = bars.map(\.amount.displayWidth).max() ?? 0
    let free = screen.widthOrUsual - labels - amounts - Self.gaps
    return max(Self.shortestScale, min(Self.longestScale, free))
  }

  /// To the nearest column, but never nothing for something.
  private func length(of size: Int, largest: Int, room: Int) -> Int {
    guard size > 0 else { return 0 }
    let scaled = Int128(size) * Int128(room) + Int128(largest / 2)
    return max(1, Int(scaled / Int128(largest)))
  }

  private func mark(of bar: Bar, on screen: Screen) -> String {
    if bar.isIncome { return screen.hasUnicode ? "▒" : "+" }
    return screen.hasUnicode ? "█" : "#"
  }
}
