import ExpenseModel

/// The first rows of a table as plain numbers, to try readings on.
struct MoneySample {
  struct Row {
    let index: Int
    let day: Int
    let text: String
    let line: BalanceLine?
    /// Rows of another account or currency follow another balance.
    let strand: String
  }

  private struct Cell {
    let value: Int
    let isIncoming: Bool?
  }

  private static let mostRows = 1000
  static let linesOfFooter = 4
  private static let mostColumns = 12
  /// Figures are compared in thousandths, whatever their currency.
  private static let scale = Ratio(1000)

  let sheet: Sheet
  private(set) var rows: [Row] = []
  /// The columns that hold numbers, but for flags and those that only count the rows.
  private(set) var numeric: [Int] = []
  /// A column of money out or in is often zero, and a balance seldom.
  private(set) var possibleBalances: [Int] = []
  private var cells: [Int: [Cell?]] = [:]
  private var decimalMark: UInt8?
  private let stated: StatedFigures

  init(_ sheet: Sheet, _ layout: Layout, dates: DateColumn, stated: StatedFigures) {
    self.sheet = sheet
    self.stated = sheet.body.count <= Self.mostRows ? stated : StatedFigures()
    for index in sheet.body.prefix(Self.mostRows) where !layout.isVoid(index, in: sheet) {
      let text = layout.words(of: index, in: sheet).first ?? ""
      let isDateless = sheet.grid[index, layout.date].isEmpty && !text.isEmpty && !stated.rows.contains(index)
      guard let day = dates.find(index)?.day.number ?? (isDateless ? rows.last?.day : nil) else { continue }
      let strand = sheet.text(index, layout.currency) + sheet.text(index, layout.accountName)
      let words = Words(text)
      let isAtEnd = sheet.body.upperBound - index <= Self.linesOfFooter
      if isAtEnd, sheet.grid[index, layout.headed.balance].isBlank, BalanceLine.isTotal(words) { continue }
      let line = BalanceLine.mayBeShop(words) ? nil : BalanceLine(words)
      rows.append(Row(index: index, day: day, text: text, line: line, strand: strand))
    }
    let headed = layout.headed.columns + [layout.headed.balance, layout.headed.fee].compactMap { $0 }
    let said = sheet.hints.said.columns.values.filter(layout.numeric.contains)
    let others = layout.numeric.prefix(Self.mostColumns)
    let figures = Set(headed + said + others).map { column in
      (column: column, figures: rows.map { Figure(sheet.grid[$0.index, column]) })
    }
    let marks = figures.flatMap { $0.figures.compactMap { $0?.provenMark } }
    decimalMark = marks.count { $0 == .comma } * 2 > marks.count ? .comma : marks.first { $0 != .comma }
    for (column, figures) in figures { cells[column] = figures.map { $0.flatMap(cell) } }
    numeric = cells.keys.sorted().filter { column in
      values(column).contains { $0 != 0 } && (headed.contains(column) || !(countsRows(column) || isFlag(column)))
    }
    possibleBalances = numeric.filter { column in
      let isPaired = layout.headed.columns.count == 2 && layout.headed.columns.contains(column)
      return !isPaired && cells[column]?.count { $0?.value == 0 } ?? 0 <= rows.count / 3
    }
  }

  private func cell(_ figure: Figure) -> Cell? {
    guard let scaled = try? figure.value(decimalMark: decimalMark).map({ try ($0 * Self.scale).rounded() }),
      scaled.magnitude < Money.limit * 1000
    else { return nil }
    return Cell(value: scaled, isIncoming: figure.isIncoming)
  }

  /// Of the rows that move money; zero for an empty cell.
  func values(_ column: Int) -> [Int] {
    rows.indices.filter { rows[$0].line == nil }.map { cells[column]?[$0]?.value ?? 0 }
  }

  /// What "CR" and "DR" beside the figures say.
  func marks(_ column: Int) -> [Bool?] { cells[column]?.compactMap { $0 }.map(\.isIncoming) ?? [] }

  private func countsRows(_ column: Int) -> Bool {
    let all = values(column)
    return all.count > 1 && zip(all, all.dropFirst()).allSatisfy { abs($0 - $1) == 1000 }
  }

  private func isFlag(_ column: Int) -> Bool { values(column).allSatisfy { $0 == 0 || $0 == 1000 } }

  /// What each row does to the account, as a reading has it.
  func flows(_ money: MoneyColumns) -> [Int] {
    var ways: [Bytes: Bool?] = [:]
    let columns = money.columns.map { (index: $0, cells: cells[$0]) }
    return rows.indices.map { position in
      let mark = sheet.grid[rows[position].index, money.direction?.column]
      if let direction = money.direction, ways[mark] == nil { ways[mark] = .some(direction.isIncoming(mark)) }
      let fee = money.fee.flatMap { cells[$0]?[position]?.value } ?? 0
      return columns.reduce(-abs(fee)) { sum, column in
        guard let cell = column.cells?[position] else { return sum }
        return sum + money.signed(cell.value, in: column.index, marked: cell.isIncoming, way: ways[mark] ?? nil)
      }
    }
  }

  func coversMostRows(_ money: MoneyColumns) -> Bool {
    flows(money).count { $0 != 0 } * 2 > rows.count { $0.line == nil }
  }

  /// How far the file's balances and totals bear some flows out.
  func proof(of flows: [Int], balance column: Int?, isDebt: Bool = false) -> Proof {
    var proof = Proof()
    let sign = isDebt ? -1 : 1
    for positions in Dictionary(grouping: rows.indices, by: { rows[$0].strand }).values {
      var opening = stated.opening.flatMap(cell).map { sign * signed($0) }
      var closing = stated.closing.flatMap(cell).map { sign * signed($0) }
      var links: [BalanceChain.Link] = []
      for position in positions {
        let row = rows[position]
        let balance = column.flatMap { cells[$0]?[position] }.map { sign * signed($0) }
        switch row.line {
        case nil: links.append(BalanceChain.Link(day: row.day, flow: flows[position], balance: balance))
        case .standing?: links.append(BalanceChain.Link(day: row.day, balance: balance ?? flows[position]))
        case .opening?: opening = balance ?? flows[position]
        case .closing?: closing = balance ?? flows[position]
        }
      }
      let chain = BalanceChain(links, opening: opening, closing: closing)
      proof.steps += chain.steps
      proof.agreeing += chain.agreeing
    }
    let moves = rows.indices.filter { rows[$0].line == nil }.map { flows[$0] }
    for (total, isIncoming) in [(stated.totalIn, true), (stated.totalOut, false)] {
      guard let total = total.flatMap(cell), total.value != 0 else { continue }
      proof.steps += 1
      let found = moves.filter { ($0 > 0) == isIncoming }.reduce(0) { $0 &+ abs($1) }
      if found == abs(total.value) { proof.agreeing += 1 }
    }
    return proof
  }

  /// The same for amounts that have no sign, and a balance that goes up or down by each.
  func proof(ofUnsigned amount: Int, balance: Int) -> Proof {
    let links = rows.indices.filter { rows[$0].line == nil }.map { position in
      let flow = cells[amount]?[position]?.value ?? 0
      return BalanceChain.Link(day: rows[position].day, flow: flow, balance: cells[balance]?[position].map(signed))
    }
    return Proof(steps: max(0, links.count - 1), agreeing: BalanceChain.signing(links).agreeing)
  }

  private func signed(_ cell: Cell) -> Int { cell.isIncoming == false ? -abs(cell.value) : cell.value }

  struct Proof {
    var steps = 0
    var agreeing = 0

    var holds: Bool { agreeing * 2 > steps }
    var isWhole: Bool { agreeing > 0 && agreeing == steps }
  }
}

extension BalanceChain {
  /// Oldest first, each flow with the sign of the step that its balance takes. The first keeps its own.
  static func signing(_ links: [Link]) -> (links: [Link], agreeing: Int) {
    let signed = orders(of: links).map { order -> (links: [Link], agreeing: Int) in
      var links = order
      var agreeing = 0
      for index in links.indices.dropFirst() {
        guard let now = links[index].balance, let before = links[index - 1].balance, links[index].flow != 0,
          abs(now - before) == abs(links[index].flow)
        else { continue }
        links[index].flow = now - before
        agreeing += 1
      }
      return (links, agreeing)
    }
    return signed[1].agreeing > signed[0].agreeing ? signed[1] : signed[0]
  }
}
