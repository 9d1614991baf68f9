import ExpenseModel

/// The bills of an IHateMoney project, as CSV or JSON, or of a Cospend project, whose CSV grew out of it.
enum IHateMoney {
  private struct Row {
    let place: FilePlace
    let what: String
    let isRepayment: Bool
    let amount: Ratio
    let currency: Currency
    let day: Day
    let payer: String
    let owers: [String]
    var category: String?
    var note: String?
  }

  /// A first look at a JSON list, which keeps of each bill only its day and where it stands.
  struct Survey {
    private(set) var hasOwers = false
    private let hints: ImportedFile.Hints
    private var days: [Day] = []
    private var spans: [Range<Int>] = []
    private var weights: [String: Ratio] = [:]
    private var fault: FormatFault?

    init(hints: ImportedFile.Hints) { self.hints = hints }

    mutating func take(_ element: JSON.ListElement) {
      hasOwers = hasOwers || !element.value["owers"].isNull
      guard fault == nil else { return }
      do throws(FormatFault) {
        let row = try IHateMoney.row(element.value, at: .item(days.count + 1), hints: hints)
        guard weights.count <= Entry.sharerLimit else { throw FormatFault(.tooManyPeople, at: row.place) }
        weights[row.payer] = element.value["payer_weight"].decimal ?? weights[row.payer]
        days.append(row.day)
        spans.append(element.span)
      } catch {
        fault = error
      }
    }

    func finish(text: [UInt8]) throws(FormatFault) -> ImportedFile {
      if let fault { throw fault }
      return try collect(days: days, weights: weights, remarks: []) { index throws(FormatFault) in
        let place = FilePlace.item(index + 1)
        guard let bill = try? JSON(parsing: Array(text[spans[index]])) else { throw FormatFault(.badJSON, at: place) }
        return try row(bill, at: place, hints: hints)
      }
    }
  }

  /// Nil for a table of another kind.
  static func read(_ sheet: Sheet) throws(FormatFault) -> ImportedFile? {
    guard let payer = sheet.column("payer name"), let owers = sheet.column("owers"), let date = sheet.column("date"),
      let amount = sheet.column("amount")
    else { return nil }
    let weight = sheet.column("payer weight")
    let what = sheet.column("what")
    let type = sheet.column("bill type")
    let code = sheet.column("currency")
    let deleted = sheet.column("deleted")
    let category = sheet.column("categoryid")
    let comment = sheet.column("comment")
    let numbers = NumberColumns([amount, weight], in: sheet)
    let dates = try DateColumn(date, in: sheet)
    let project = Cospend(sheet)
    func text(_ row: Int, _ column: Int?) -> String { SpreadsheetText.unguarded(sheet.text(row, column)) }
    var remarks: [Remark] = []
    var bills: [Int] = []
    var days: [Day] = []
    var weights = project.members
    var payers: Set<String> = []
    for row in sheet.rows(datedBy: dates, noting: &remarks) {
      let name = text(row, payer)
      payers.insert(name)
      // The MoneyBuster app names each member in a bill that is not meant.
      guard text(row, deleted) != "1", text(row, what) != "deleteMeIfYouWant" else {
        remarks.append(.leftOut(sheet.place(row)))
        continue
      }
      bills.append(row)
      days.append(try dates.require(row).day)
      weights[name] = try numbers.value(row, weight, in: nil) ?? weights[name]
    }
    let list = NameList(knowing: payers.union(project.members.keys).sorted())
    var file = try collect(days: days, weights: weights, remarks: remarks) { index throws(FormatFault) in
      let row = bills[index]
      let place = sheet.place(row)
      let currency: Currency =
        if let main = project.currency { main } else { try sheet.hints.currency(written: text(row, code), at: place) }
      guard let value = try numbers.ungrouped(row, amount, in: currency) else {
        throw FormatFault(.badAmount(sheet.text(row, amount)), at: place)
      }
      let categoryID = Int(sheet.text(row, category))
      return Row(
        place: place, what: text(row, what),
        isRepayment: categoryID == Cospend.repaymentCategory || Sayings.repayment.isWhole(Words(text(row, type))),
        amount: value, currency: currency, day: days[index], payer: text(row, payer),
        owers: list.names(in: text(row, owers)), category: categoryID.flatMap(project.category),
        note: Cospend.comment(sheet.grid[row, comment]))
    }
    if sheet.column("payer active") != nil { file.format = .cospend }
    return file
  }

  private static func row(_ bill: JSON, at place: FilePlace, hints: ImportedFile.Hints) throws(FormatFault) -> Row {
    func text(_ key: String) -> String { bill[key].string?.tidied ?? "" }
    guard let amount = bill["amount"].decimal else { throw FormatFault(.badAmount(bill["amount"].text), at: place) }
    return Row(
      place: place, what: text("what"), isRepayment: Sayings.repayment.isWhole(Words(text("bill_type"))),
      amount: amount, currency: try hints.currency(written: text("currency"), at: place),
      day: try bill["date"].writtenDay(at: place), payer: text("payer_name"),
      owers: bill["owers"].elements.map { $0.string?.tidied ?? "" })
  }

  /// A person's weight shows only on the rows that they paid, so all of `weights` must be known beforehand.
  private static func collect(
    days: [Day], weights: [String: Ratio], remarks: [Remark], row: (Int) throws(FormatFault) -> Row
  ) throws(FormatFault) -> ImportedFile {
    var collector = Collector(.ihatemoney, expecting: days.count)
    collector.file.remarks = remarks
    // Oldest first, so that a later export of the same project rounds its old bills the same way.
    for index in days.indices.reversed().sorted(by: { days[$0] < days[$1] }) {
      let row = try row(index)
      let bill = Collector.Bill(
        amount: try collector.money(row.amount, row.currency, at: row.place), isRepayment: row.isRepayment,
        payers: [(row.payer, .one)], sharers: row.owers.map { ($0, weights[$0] ?? .one) })
      guard var entry = try collector.entry(bill, on: row.day, row.what, at: row.place) else { continue }
      entry.category = row.isRepayment ? nil : row.category
      entry.note = row.note
      try collector.add(entry, at: row.place)
    }
    let unweighed = collector.file.people.map(\.name).filter { weights[$0] == nil }
    if !unweighed.isEmpty, weights.values.contains(where: { $0 != .one }) {
      collector.file.remarks.append(.weightsAssumed(unweighed))
    }
    return collector.file
  }
}
