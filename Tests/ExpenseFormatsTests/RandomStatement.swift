import ExpenseModel
import TestSupport

/// A made-up statement in a layout drawn by lot.
struct RandomStatement {
  struct Row {
    let day: Day
    let text: String
    let flow: Int
  }

  enum Signs: CaseIterable {
    case signed, spendingPositive, twoColumns, twoColumnsWithMinus, words, code, marked, byBalanceAlone
  }

  enum Balances: CaseIterable {
    case none, running, rows, runningAndRows, above
  }

  enum Headings: CaseIterable {
    case english, german, unknown, none
  }

  private struct Column {
    let titles: [Headings: String]
    let cell: (_ row: Row, _ balance: Int, _ isBalance: Bool) -> String
  }

  private(set) var rows: [Row] = []
  let signs: Signs
  let balances: Balances
  let headings: Headings
  private let isCard: Bool
  private let opening: Int
  private let hasComma: Bool
  private let groupsDigits: Bool
  private let dateStyle: Int
  private var random: Seeded

  init(seed: Int) {
    random = Seeded(seed)
    signs = random.pick(Signs.allCases)
    balances = signs == .byBalanceAlone ? random.pick([.running, .runningAndRows]) : random.pick(Balances.allCases)
    headings = random.pick(Headings.allCases)
    isCard = signs == .spendingPositive
    opening = isCard ? -random.number(0...90_000) : random.number(-20_000...900_000)
    hasComma = random.pick([true, false])
    groupsDigits = random.pick([true, false])
    dateStyle = random.number(0...2)
    makeRows()
  }

  /// A card has mostly purchases. An account with no running balance has at least one, since deposits alone could not
  /// be told from a list of spending.
  private mutating func makeRows() {
    let hasWords = random.pick([true, false])
    let share = isCard ? 20 : random.pick([10, 30, 80])
    var day = Day(number: 20_500 + random.number(0...200))
    for index in 0..<random.number(2...14) {
      day = day + random.number(0...3)
      let needsPurchase = isCard ? index % 3 != 2 : index == 0 && balances != .running
      let isIncoming = !needsPurchase && random.number(1...100) <= share
      let amount = random.pick([500, 2000, random.number(1...9999), random.number(1...300_000)])
      let name = (0..<random.number(2...4)).map { _ in random.pick(["zu", "vo", "qui", "xe", "fy", "gro"]) }.joined()
      let known = isIncoming ? (isCard ? "PAYMENT - THANK YOU" : "Salary \(name)") : "Bakery \(name)"
      let text = hasWords || (isCard && isIncoming) ? known : name
      rows.append(Row(day: day, text: text, flow: isIncoming ? amount : -amount))
    }
  }

  mutating func text() -> String {
    let columns = self.columns().shuffled(using: &random)
    let delimiter = random.pick([",", ";", "\t"])
    func line(_ cells: [String]) -> String {
      cells.map { $0.contains(delimiter) ? "\"\($0)\"" : $0 }.joined(separator: delimiter)
    }
    var balance = opening
    var lines = rows.map { row in
      balance += row.flow
      return line(columns.map { $0.cell(row, balance, false) })
    }
    let words = random.pick([("Opening balance", "Closing balance"), ("Anfangssaldo", "Endsaldo"), ("Saldo", "Saldo")])
    if balances == .rows || balances == .runningAndRows {
      let first = Row(day: rows[0].day - 1, text: words.0, flow: opening)
      let last = Row(day: rows[rows.count - 1].day + 1, text: words.1, flow: balance)
      lines =
        [line(columns.map { $0.cell(first, opening, true) })] + lines + [
          line(columns.map { $0.cell(last, balance, true) })
        ]
    }
    if random.pick([true, false]) { lines.reverse() }
    if headings != .none { lines.insert(line(columns.map { $0.titles[headings] ?? "" }), at: 0) }
    if balances == .above {
      let sign = isCard ? -1 : 1
      lines =
        [line(["Opening balance", number(sign * opening)]), line(["Closing balance", number(sign * balance)]), ""]
        + lines
    }
    return lines.joined(separator: "\n") + "\n"
  }

  private mutating func columns() -> [Column] {
    let me = self
    var columns = [
      column("Date", "Datum", "Kv") { row, _, _ in me.date(row.day) },
      column("Description", "Empfänger", "Qz") { row, _, _ in row.text },
    ]
    let hasRunning = balances == .running || balances == .runningAndRows
    columns += moneyColumns().map { money in
      Column(titles: money.titles) { row, balance, isBalance in
        isBalance && hasRunning ? "" : money.cell(row, balance, isBalance)
      }
    }
    if hasRunning {
      columns.append(column("Balance", "Saldo", "Wy") { _, balance, _ in me.number(me.isCard ? -balance : balance) })
    }
    if random.pick([true, false]) {
      columns.append(column("Ref No", "Nr", "Jx") { row, _, _ in String(700_000 + abs(row.flow &* 7919) % 90_000) })
    }
    return columns
  }

  private mutating func moneyColumns() -> [Column] {
    let me = self
    func amount(_ cell: @escaping (Int) -> String) -> Column {
      column("Amount", "Betrag", "Xq") { row, _, _ in cell(row.flow) }
    }
    switch signs {
    case .signed: return [amount(me.number)]
    case .spendingPositive: return [amount { me.number(-$0) }]
    case .byBalanceAlone: return [amount { me.number(abs($0)) }]
    case .marked: return [amount { me.number(abs($0)) + ($0 < 0 ? " DR" : " CR") }]
    case .twoColumns, .twoColumnsWithMinus:
      let zero = random.pick(["", number(0)])
      return [
        column("Debit", "Soll", "Zj") { row, _, _ in
          row.flow < 0 ? me.number(me.signs == .twoColumns ? -row.flow : row.flow) : zero
        },
        column("Credit", "Haben", "Vq") { row, _, _ in row.flow > 0 ? me.number(row.flow) : zero },
      ]
    case .words, .code:
      let marks = random.pick(
        signs == .words ? [("Credit", "Debit"), ("H", "S"), ("CR", "")] : [("X", "Y"), ("Q", "P")])
      let direction = column("Direction", "S/H", "Yv") { row, _, _ in row.flow > 0 ? marks.0 : marks.1 }
      return [amount { me.number(abs($0)) }, direction]
    }
  }

  private func column(
    _ english: String, _ german: String, _ unknown: String, _ cell: @escaping (Row, Int, Bool) -> String
  )
    -> Column
  {
    Column(titles: [.english: english, .german: german, .unknown: unknown], cell: cell)
  }

  private func date(_ day: Day) -> String {
    let parts = day.iso.split(separator: "-")
    return [day.iso, parts.reversed().joined(separator: "."), parts.joined(separator: "/")][dateStyle]
  }

  private func number(_ minor: Int) -> String {
    var whole = String(abs(minor) / 100)
    if groupsDigits, whole.count > 3 {
      whole.insert(hasComma ? "." : ",", at: whole.index(whole.endIndex, offsetBy: -3))
    }
    return (minor < 0 ? "-" : "") + whole + (hasComma ? "," : ".") + String(100 + abs(minor) % 100).dropFirst()
  }
}
