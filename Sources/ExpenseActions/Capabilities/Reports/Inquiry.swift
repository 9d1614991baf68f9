import ExpenseModel
import ExpenseStore
import IntentParser

/// The entries that a question is about, and the sums that can be made of them.
struct Inquiry {
  /// More empty days or months than this are left out of a breakdown rather than drawn.
  private static let longestRun = 120
  /// A chart of up to two months has a bar for each day.
  static let daysShownSingly = 62

  let context: TurnContext
  var scope: Scope
  var filter: EntryFilter
  /// What amounts are converted to: the currency asked for, or else the home currency.
  let target: Currency?
  let rates: RateTable

  init(context: TurnContext, scope: Scope, filter: EntryFilter) throws {
    self.context = context
    self.scope = scope
    self.filter = filter
    let home = try context.currencies.home
    target = scope.currency ?? home
    let currencies = try context.books.currenciesInUse() + [home, target].compactMap { $0 }
    rates = try context.books.rates(among: Set(currencies))
  }

  var isIncome: Bool { filter.kinds == [.income] }
  /// The entries that a sum is made of: costs, unless the question is about income.
  var counted: Inquiry { isIncome ? self : only(.expense, .refund) }
  var ofEveryKind: Inquiry { only() }

  /// Where the period starts, or else the entries do.
  func firstDay() throws -> Day? {
    try scope.period.from ?? context.books.entries(filter, .oldestFirst, limit: 1).first?.day
  }

  func during(_ period: Period) -> Inquiry {
    var copy = self
    copy.scope.period = period
    copy.filter.period = period
    return copy
  }

  func only(_ kinds: Entry.Kind...) -> Inquiry {
    var copy = self
    copy.filter.kinds = kinds
    return copy
  }

  func flow() throws -> Flow {
    var flow = Flow(in: target)
    try forEachSummand { flow.add($0, worth: $1) }
    try requireRates(for: flow)
    return flow
  }

  /// What was spent, or for a question about income what was earned.
  func tally() throws -> Tally { try isIncome ? flow().earned : flow().spent }

  func breakdown(by axis: Breakdown.Axis) throws -> Breakdown {
    let parts =
      switch axis {
      case .grouping(let grouping): try parts(by: grouping)
      case .time(let unit): try parts(by: unit)
      }
    var total = Flow(in: target)
    for part in parts { total.add(part.flow) }
    try requireRates(for: total)
    return Breakdown(scope: scope, axis: axis, parts: parts, total: total, isIncome: isIncome)
  }

  /// The largest or smallest entries. Those that no rate converts are ranked among their own currency.
  func ranked(count: Int, isLargest: Bool) throws -> [Entry] {
    var best: [Currency: [(size: Int, number: Int)]] = [:]
    func rank(_ money: Money, number: Int) {
      let candidate = (size: isLargest ? money.minor : -money.minor, number: number)
      let place = best[money.currency, default: []].lastIndex { $0 > candidate }.map { $0 + 1 } ?? 0
      guard place < count else { return }
      best[money.currency, default: []].insert(candidate, at: place)
      if best[money.currency, default: []].count > count { best[money.currency]?.removeLast() }
    }
    var receipts: [Int: Money] = [:]
    try forEach { counted, worth in
      guard counted.part.minor > 0 else { return }
      let money = worth?.money ?? counted.part
      guard counted.isPartOfReceipt else { return rank(money, number: counted.number) }
      receipts[counted.number, default: Money(0, money.currency)].minor += money.minor
    }
    for (number, money) in receipts { rank(money, number: number) }
    let currencies = best.keys.sorted().sorted { $0 == target && $1 != target }
    return try currencies.flatMap { best[$0] ?? [] }.compactMap { try context.books.entry($0.number) }
  }

  /// What one person handed over, refunds taken off.
  func outlay(of person: Identifier) throws -> Tally {
    var flow = Flow(in: target)
    try context.books.forEachEntry(countedFilter, .lastMadeFirst) { entry in
      let part = Money(entry.paid.minor(of: person) * entry.costSign, entry.amount.currency)
      flow.spent.add(part, worth: worth(part, of: entry.amount, charged: entry.charged, on: entry.day))
      return true
    }
    try requireRates(for: flow)
    return flow.spent
  }

  /// Transfers are not spending, and an upcoming entry counts from its day.
  private var countedFilter: EntryFilter {
    var filter = filter
    filter.period.to = min(filter.period.to ?? context.today, context.today)
    if filter.kinds.isEmpty { filter.kinds = [.expense, .refund, .income] }
    return filter
  }

  private func worth(_ part: Money, of whole: Money, charged: Money?, on day: Day) -> RateTable.Conversion? {
    target.flatMap { rates.convert(part, of: whole, charged: charged, to: $0, on: day) }
  }

  private func forEach(visit: (Counted, RateTable.Conversion?) -> Void) throws {
    try context.books.forEachCounted(countedFilter, whole: scope.isWhole, label: .none) {
      visit($0, worth($0.part, of: $0.whole, charged: $0.charged, on: $0.day))
    }
  }

  private func forEachSummand(label: BooksReader.Label = .none, visit: (Counted, RateTable.Conversion?) -> Void) throws
  {
    try context.books.forEachSummand(countedFilter, whole: scope.isWhole, label: label, in: target) {
      visit($0, worth($0.part, of: $0.whole, charged: $0.charged, on: $0.day))
    }
  }

  private func requireRates(for flow: Flow) throws {
    guard let wanted = scope.currency, let missing = (flow.spent.unconverted + flow.earned.unconverted).first else {
      return
    }
    throw Prompt.rate(from: missing.currency, to: wanted)
  }

  private func parts(by grouping: ReportIntent.Grouping) throws -> [(key: Breakdown.Key, flow: Flow)] {
    var flows: [String: Flow] = [:]
    let label: BooksReader.Label =
      switch grouping {
      case .category, .weekend: .category
      case .group: .group
      case .description: .title
      case .shop: .shop
      case .account: .account
      }
    // Naming `target` in the loop would copy the whole inquiry for each entry.
    let blank = Flow(in: target)
    try forEachSummand(label: label) { flows[$0.label, default: blank].add($0, worth: $1) }
    if grouping == .shop || grouping == .account { flows = try merged(flows, by: grouping) }
    let sides = flows.map { (name: $0.key, flow: $0.value, side: isIncome ? $0.value.earned : $0.value.spent) }
    return sides.sorted { ($1.side.worth, $0.name) < ($0.side.worth, $1.name) }.map { (.name($0.name), $0.flow) }
  }

  /// Shops are one whatever their case, and accounts go by their names.
  private func merged(_ flows: [String: Flow], by grouping: ReportIntent.Grouping) throws -> [String: Flow] {
    let roster = try context.roster
    var spellings: [String: String] = [:]
    var merged: [String: Flow] = [:]
    for (label, flow) in flows.sorted(by: { $0.key < $1.key }) {
      let name = grouping == .account ? roster.account(Identifier(text: label))?.name ?? "" : label
      let spelling = spellings[name.folded] ?? name
      spellings[name.folded] = spelling
      merged[spelling, default: Flow(in: target)].add(flow)
    }
    return merged
  }

  private func parts(by unit: TimeUnit) throws -> [(key: Breakdown.Key, flow: Flow)] {
    var days: [Day: Flow] = [:]
    let blank = Flow(in: target)
    try forEach { days[$0.day, default: blank].add($0, worth: $1) }
    var flows: [Day: Flow] = [:]
    for (day, flow) in days { flows[day.start(of: unit), default: Flow(in: target)].add(flow) }
    if let first = scope.period.from ?? days.keys.min(), let last = countedFilter.period.to {
      let starts = Array(
        sequence(first: first.start(of: unit)) { $0.adding(1, unit) }.prefix(Self.longestRun + 1).prefix { $0 <= last })
      for start in starts where starts.count <= Self.longestRun && flows[start] == nil {
        flows[start] = Flow(in: target)
      }
    }
    return flows.sorted { $0.key < $1.key }.map { (.days(Period($0.key...$0.key.adding(1, unit) - 1)), $0.value) }
  }
}

extension Flow {
  fileprivate mutating func add(_ counted: Counted, worth: RateTable.Conversion?) {
    if counted.isIncome {
      earned.add(counted.part, worth: worth, count: counted.count)
    } else {
      spent.add(counted.part, worth: worth, count: counted.count)
    }
  }

  fileprivate mutating func add(_ other: Flow) {
    spent = spent.adding(other.spent)
    earned = earned.adding(other.earned)
  }
}

extension Day {
  fileprivate func start(of unit: TimeUnit) -> Day {
    switch unit {
    case .day: self
    case .week, .weekend: startOfWeek
    case .fortnight: startOfWeek - (startOfWeek.number / 7 & 1) * 7
    case .month: startOfMonth
    case .quarter: startOfMonth.adding(months: -((parts.month - 1) % 3))
    case .year: startOfMonth.adding(months: 1 - parts.month)
    }
  }
}
