import ExpenseModel

/// Date, description, category, cost and currency, then a column for each person with what they paid less their share.
enum Splitwise {
  /// The columns that are not people.
  fileprivate struct Fixed {
    let date: Int
    let description: Int?
    let category: Int?
    let cost: Int
    let currency: Int

    var all: [Int] { [date, description, category, cost, currency].compactMap { $0 } }
  }

  /// Nil for a table of another kind.
  static func read(_ sheet: Sheet) throws(FormatFault) -> ImportedFile? {
    guard let (fixed, columns, numbers) = layout(of: sheet) else { return nil }
    return try read(sheet, fixed: fixed, columns: columns, numbers: numbers)
  }

  static func fits(_ sheet: Sheet) -> Bool { layout(of: sheet) != nil }

  private static func layout(of sheet: Sheet) -> (fixed: Fixed, people: [Int], numbers: NumberColumns)? {
    // Headings follow the account's language, so where they are not known the position decides.
    let named = Fixed(namedIn: sheet)
    let fixed = named ?? Fixed(date: 0, description: 1, category: 2, cost: 3, currency: 4)
    let others = sheet.columns.filter { !fixed.all.contains($0) && !sheet.titles[$0].isEmpty }
    let columns = others.filter { sheet.filled($0).isEmpty || sheet.mostly($0) { Figure($0) != nil } }
    guard columns.count >= 2, named != nil || columns == others,
      sheet.mostly(fixed.currency, { $0.count == 3 && $0.allSatisfy(\.isLetter) })
    else { return nil }
    let numbers = NumberColumns([fixed.cost] + columns, in: sheet)
    let rows = sheet.sample.map { row in columns.compactMap { try? numbers.value(row, $0, in: nil) } }
    let balanced = rows.filter { $0.count > 1 && (try? $0.sum()) == .zero }
    let isBalanced = balanced.count * 2 >= rows.count && balanced.joined().contains { $0 != .zero }
    guard isBalanced || (named?.all == Array(0..<5) && columns == others && sheet.headings[3].text == "cost") else {
      return nil
    }
    return (fixed, columns, numbers)
  }

  private static func read(_ sheet: Sheet, fixed: Fixed, columns: [Int], numbers: NumberColumns) throws(FormatFault)
    -> ImportedFile
  {
    var collector = Collector(.splitwise, expecting: sheet.body.count)
    let dates = try DateColumn(fixed.date, in: sheet)
    var people: [Identifier] = []
    for (position, column) in columns.enumerated() {
      let namesakes = columns[..<position].count { sheet.titles[$0].lowercased() == sheet.titles[column].lowercased() }
      let name = sheet.titles[column] + (namesakes > 0 ? " \(namesakes + 1)" : "")
      people.append(try collector.member(name, at: sheet.place(sheet.body.lowerBound)))
    }
    var sums: [Currency: [Int128]] = [:]
    var categories: [String: (name: String?, isRepayment: Bool)] = [:]
    let rows = sheet.rows(datedBy: dates, noting: &collector.file.remarks)
    let closing = closingRows(among: rows, of: sheet, fixed: fixed)
    for row in rows {
      let place = sheet.place(row)
      let currency = try sheet.hints.currency(written: sheet.text(row, fixed.currency), at: place)
      let unit = Int128(currency.minorPerUnit) * Collector.grain
      var cells: [Int128] = []
      for column in columns {
        let value = try numbers.value(row, column, in: currency) ?? .zero
        guard value.numerator.magnitude / value.denominator.magnitude < Money.limit else {
          throw FormatFault(.tooLarge, at: place)
        }
        cells.append(value.numerator * unit / value.denominator)
      }
      let sum = sums[currency] ?? cells.map { _ in 0 }
      guard let cost = try numbers.value(row, fixed.cost, in: currency) else {
        // A total has no category. It stands at the end, or else says what it is.
        let saysTotal = Sayings.total.occur(in: Words(sheet.text(row, fixed.description)))
        let hasCategory = !sheet.grid[row, fixed.category].isBlank
        let isTotal = hasCategory ? saysTotal && cells == sum : closing.contains(row) || saysTotal
        guard isTotal else { throw FormatFault(.noCost, at: place) }
        let differences = cells.indices.filter { cells[$0] != sum[$0] }.map {
          Remark.totalDiffers(
            place, person: sheet.titles[columns[$0]],
            stated: Money(Int(clamping: cells[$0] / Collector.grain), currency),
            found: Money(Int(clamping: sum[$0] / Collector.grain), currency))
        }
        collector.file.remarks += differences.isEmpty ? [.totalsAgree] : differences
        continue
      }
      guard cells.reduce(0, +) == 0 else { throw FormatFault(.unbalanced, at: place) }
      sums[currency] = zip(sum, cells).map(+)
      let effects = collector.round(zip(people, cells).map { ($0, $1) }, to: Money(0, currency))
      let label = sheet.text(row, fixed.category)
      let category = categories[label] ?? (label.asCategory, Sayings.repayment.isWhole(Words(label)))
      categories[label] = category
      let amount = try collector.money(cost, currency, at: place)
      let description = sheet.text(row, fixed.description)
      // "Settle all balances" is filed under no category, and none of its cost is anyone's own.
      let settlesAll = category.name == nil && SplitterWords.settlesAll(Words(description))
      let isRepayment = category.isRepayment || settlesAll
      let day = try dates.require(row).day
      guard
        var entry = entry(effects, cost: settlesAll ? Money(0, currency) : amount, isRepayment: isRepayment, on: day)
      else {
        collector.file.remarks.append(.leftOut(place))
        continue
      }
      if entry.amount.minor > abs(amount.minor) { collector.file.remarks.append(.costRaised(place)) }
      entry.description = description
      entry.category = isRepayment ? nil : category.name
      try collector.add(entry, at: place)
    }
    return collector.file
  }

  /// The last rows that have no cost, at most one for each currency.
  private static func closingRows(among rows: [Int], of sheet: Sheet, fixed: Fixed) -> Set<Int> {
    var currencies: Set<String> = []
    var closing: Set<Int> = []
    for row in rows.reversed() {
      guard sheet.grid[row, fixed.cost].isBlank, currencies.insert(sheet.text(row, fixed.currency)).inserted else {
        break
      }
      closing.insert(row)
    }
    return closing
  }

  /// Whoever comes out ahead paid, and the part of the cost that moved nobody's balance was theirs.
  private static func entry(_ effects: [Share], cost: Money, isRepayment: Bool, on day: Day) -> Entry? {
    let sign = cost.minor < 0 && !isRepayment ? -1 : 1
    var paid = effects.filter { $0.minor * sign > 0 }.map { Share($0.person, abs($0.minor)) }.sorted {
      $0.person < $1.person
    }
    var owed = effects.filter { $0.minor * sign < 0 }.map { Share($0.person, abs($0.minor)) }
    guard !paid.isEmpty else { return nil }
    let own = max(0, abs(cost.minor) - paid.total)
    for index in paid.indices where own > 0 {
      let part = own / paid.count + (index < own % paid.count ? 1 : 0)
      paid[index].minor += part
      owed.append(Share(paid[index].person, part))
    }
    let costKind: Entry.Kind = sign < 0 ? .refund : .expense
    var entry = Entry(
      id: Collector.owner, kind: isRepayment && own == 0 ? .transfer : costKind,
      amount: Money(paid.total, cost.currency), paid: paid, owed: owed.merged(), day: day, description: "")
    let sizes = entry.owed.map(\.minor)
    if entry.kind != .transfer, sizes.count > 1, (sizes.max() ?? 0) - (sizes.min() ?? 0) <= 1 {
      entry.split = SplitRule(parts: entry.owed.map { SplitRule.Part($0.person) })
    }
    return entry
  }
}

extension Splitwise.Fixed {
  init?(namedIn sheet: Sheet) {
    guard let date = sheet.column(Headings.date), let cost = sheet.column(Headings.debit),
      let currency = sheet.column(Headings.currency)
    else { return nil }
    let isInOrder = (date, cost, currency) == (0, 3, 4)
    self.init(
      date: date, description: sheet.column(Headings.description) ?? (isInOrder ? 1 : nil),
      category: sheet.column(Headings.category) ?? (isInOrder ? 2 : nil), cost: cost, currency: currency)
  }
}
