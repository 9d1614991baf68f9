/// Every way that a table's money could be read, each up to its sign.
struct MoneyReadings {
  /// A code for a direction is no longer than this.
  private static let longestMark = 24

  private let sample: MoneySample
  private let layout: Layout
  private var sheet: Sheet { sample.sheet }

  init(_ sample: MoneySample, _ layout: Layout) {
    self.sample = sample
    self.layout = layout
  }

  /// What the headings say, with all that the values add to that.
  var headed: MoneyColumns? { layout.headed.columns.isEmpty ? nil : completed(layout.headed) }

  /// What the user has said; nil if that names no money.
  func reading(for answer: LayoutAnswer) -> MoneyColumns? {
    guard answer.namesMoney else { return nil }
    var money = MoneyColumns()
    money.amount = answer.columns[.amount]
    money.debit = answer.columns[.out]
    money.credit = answer.columns[.in]
    money.fee = answer.columns[.fee]
    money.balance = answer.columns[.balance] ?? layout.headed.balance
    // One of a pair is enough to name.
    if money.amount == nil, money.columns.count == 1, case let named = money.columns[0],
      let other = amounts.first(where: { $0 != named && takeTurns(named, $0) })
    {
      money.debit = money.debit ?? other
      money.credit = money.credit ?? other
    }
    if money.columns.contains(money.balance ?? -1) { money.balance = nil }
    money.direction = answer.columns[.direction].map {
      MoneyColumns.Direction(column: $0, incomingMark: answer.incomingMark)
    }
    return completed(money)
  }

  /// All that a balance could prove.
  var all: [MoneyColumns] {
    let fees = [nil] + sheet.columns(Headings.fee, among: sample.numeric).map(Optional.some)
    let singles = amounts.flatMap { amount in
      fees.filter { $0 != amount }.flatMap { fee in
        let plain = completed(MoneyColumns(amount: amount, fee: fee))
        return [plain] + coded(plain, by: codeColumns)
      }
    }
    let charged = sample.numeric.filter { headed?.columns.contains($0) == false }.compactMap { fee -> MoneyColumns? in
      var money = headed
      money?.fee = fee
      return fee == money?.balance ? nil : money
    }
    return singles + pairs(among: amounts) + charged
  }

  /// What is left to choose from where nothing proves a reading, the likeliest first.
  var plausible: [MoneyColumns] {
    let likely = sheet.likelyMoney(among: amounts.filter { $0 != layout.headed.balance })
    // Where the headings leave most rows with no money, another column has it.
    let wider = pairs(among: likely).filter(sample.coversMostRows)
    let found = headed.map { sample.coversMostRows($0) || wider.isEmpty ? [$0] : wider } ?? pairs(among: likely)
    // A balance is mostly larger than what moves it.
    let singles = likely.sorted { median($0) < median($1) }.map { completed(MoneyColumns(amount: $0)) }
    let readings = found.isEmpty ? singles : found
    let codes = codeColumns.filter { column in
      let isCode = marks(in: column).allSatisfy { $0.count <= 2 && (Int($0) ?? 0) <= 1 && $0 != "*" }
      return Headings.direction.occur(in: sheet.headings[column]) || (isCode && !layout.isNamed(column, in: sheet))
    }
    return readings.flatMap { coded($0, by: codes) + [$0] }
  }

  /// The columns whose headings do not rule them out.
  private var amounts: [Int] {
    sample.numeric.filter { column in
      layout.headed.columns.contains(column)
        || ![Headings.aside, Headings.fee].contains { $0.occur(in: sheet.headings[column]) }
    }
  }

  private func median(_ column: Int) -> Int {
    let sizes = sample.values(column).map(abs).filter { $0 != 0 }.sorted()
    return sizes.isEmpty ? 0 : sizes[sizes.count / 2]
  }

  private func takeTurns(_ one: Int, _ other: Int) -> Bool {
    zip(sample.values(one), sample.values(other)).allSatisfy { $0 == 0 || $1 == 0 }
  }

  private func pairs(among columns: [Int]) -> [MoneyColumns] {
    columns.flatMap { first in
      columns.filter { $0 > first && takeTurns(first, $0) }.map { second in
        var pair = completed(MoneyColumns(debit: first, credit: second))
        pair.isSignKnown = false
        return pair
      }
    }
  }

  // MARK: Directions

  private func marks(in column: Int) -> [String] {
    Set(sample.rows.filter { $0.line == nil }.map { sheet.text($0.index, column).lowercased() }).sorted()
  }

  /// Those with just two values, of which one may be empty.
  private var codeColumns: [Int] {
    sheet.columns.filter { column in
      guard column != layout.date, column != layout.currency, case let marks = marks(in: column) else { return false }
      return marks.count == 2 && marks.allSatisfy { $0.count <= Self.longestMark }
        && (!sample.numeric.contains(column) || marks.allSatisfy { $0.count == 1 })
    }
  }

  private func coded(_ plain: MoneyColumns, by columns: [Int]) -> [MoneyColumns] {
    guard let amount = plain.amount, plain.direction == nil, !plain.isSignKnown,
      sample.values(amount).allSatisfy({ $0 >= 0 })
    else { return [] }
    return columns.filter { $0 != amount }.map { column in
      var money = plain
      money.direction = MoneyColumns.Direction(column: column, incomingMark: marks(in: column)[1])
      return money
    }
  }

  private func knownDirection(in column: Int) -> MoneyColumns.Direction {
    let marks = marks(in: column)
    if let pair = Sayings.letterPairs.first(where: { Set([$0.0, $0.1]) == Set(marks) }) {
      return MoneyColumns.Direction(column: column, incomingMark: pair.0)
    }
    let ways = Set(sample.rows.compactMap { MoneyColumns.Direction.isIncoming(sheet.grid[$0.index, column]) })
    return MoneyColumns.Direction(column: column, isBlankIncoming: ways.count == 1 ? ways.first.map { !$0 } : nil)
  }

  // MARK: Signs that need no guess

  private func isMostlyNegative(_ values: [Int]) -> Bool { values.count { $0 < 0 } > values.count { $0 > 0 } }

  private func completed(_ headed: MoneyColumns) -> MoneyColumns {
    var money = headed
    guard let amount = money.amount else {
      money.negated = money.columns.filter { isMostlyNegative(sample.values($0)) }
      money.isSignKnown = true
      // A column of "Inflow" that holds both signs, with no money out beside it, holds all the money.
      let isAlone = money.debit.map { sample.values($0).allSatisfy { $0 == 0 } } ?? true
      if isAlone, let credit = money.credit, money.debit == nil || sample.values(credit).contains(where: { $0 > 0 }) {
        money.negated = []
      }
      return money
    }
    let values = sample.values(amount)
    let marks = sample.marks(amount)
    if money.direction?.incomingMark != nil {
      money.isSignKnown = true
    } else if let column = money.direction?.column ?? layout.direction {
      follow(knownDirection(in: column), values: values, in: &money)
    } else if marks.contains(where: { $0 != nil }), !values.contains(where: { $0 < 0 }) {
      // Only the rarer way is marked.
      money.isFlipped = !marks.contains(false)
      money.isSignKnown = true
    }
    return money
  }

  /// Where the amounts have signs of their own, the words only tell which sign is spending.
  private func follow(_ direction: MoneyColumns.Direction, values: [Int], in money: inout MoneyColumns) {
    let ways = sample.rows.filter { $0.line == nil }.map {
      direction.isIncoming(sheet.grid[$0.index, direction.column])
    }
    let outgoing = zip(values, ways).filter { $1 == false }.map(\.0)
    let incoming = zip(values, ways).filter { $1 == true }.map(\.0)
    let areAlike = !outgoing.isEmpty && !incoming.isEmpty && isMostlyNegative(outgoing) == isMostlyNegative(incoming)
    money.isSignKnown = true
    if areAlike || !values.contains(where: { $0 < 0 }) {
      money.direction = direction
      money.isFlipped = isMostlyNegative(values)
    } else {
      money.direction = nil
      money.isFlipped = isMostlyNegative(outgoing.map { -$0 } + incoming)
    }
  }
}
