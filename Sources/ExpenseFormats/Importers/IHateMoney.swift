import ExpenseModel

/// The bills of an IHateMoney project, as CSV or JSON, or of a Cospend project, whose CSV grew out of it.
enum IHateMoney {
  private struct Row {
    let place: FilePlace
    let what: String
    let type: String
    let amount: Ratio
    let currency: Currency
    let day: Day
    let payer: String
    let weight: Ratio?
    let owers: [String]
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
    let numbers = NumberColumns([amount, weight], in: sheet)
    let dates = try DateColumn(date, in: sheet)
    var rows: [Row] = []
    var remarks: [Remark] = []
    for row in sheet.rows(datedBy: dates, noting: &remarks) {
      func text(_ column: Int?) -> String { SpreadsheetText.unguarded(sheet.text(row, column)) }
      // The MoneyBuster app names each member in a bill that is not meant.
      guard text(deleted) != "1", text(what) != "deleteMeIfYouWant" else {
        remarks.append(.leftOut(sheet.place(row)))
        continue
      }
      let currency = try sheet.hints.currency(written: text(code), at: sheet.place(row))
      rows.append(
        Row(
          place: sheet.place(row), what: text(what), type: text(type),
          amount: try numbers.require(row, amount, in: currency), currency: currency, day: try dates.require(row).day,
          payer: text(payer), weight: try numbers.value(row, weight, in: nil),
          owers: text(owers).split(separator: ",").map { String($0).tidied }))
    }
    var members: [String: Ratio] = [:]
    for row in sheet.preamble.drop(while: { sheet.text($0, 1) != "weight" }).dropFirst() {
      guard let weight = JSON(sheet.text(row, 1)).decimal else { break }
      members[sheet.text(row, 0)] = weight
    }
    var file = try collect(rows, members: members, remarks: remarks)
    if sheet.column("payer active") != nil { file.format = .cospend }
    return file
  }

  static func read(_ document: JSON, hints: ImportedFile.Hints) throws(FormatFault) -> ImportedFile {
    var rows: [Row] = []
    for (index, bill) in document.elements.enumerated() {
      let place = FilePlace.item(index + 1)
      func text(_ key: String) -> String { bill[key].string?.tidied ?? "" }
      guard let amount = bill["amount"].decimal else { throw FormatFault(.badAmount(bill["amount"].text), at: place) }
      rows.append(
        Row(
          place: place, what: text("what"), type: text("bill_type"), amount: amount,
          currency: try hints.currency(written: text("currency"), at: place),
          day: try bill["date"].writtenDay(at: place),
          payer: text("payer_name"), weight: bill["payer_weight"].decimal,
          owers: bill["owers"].elements.map { $0.string?.tidied ?? "" }))
    }
    return try collect(rows, members: [:], remarks: [])
  }

  private static func collect(_ rows: [Row], members: [String: Ratio], remarks: [Remark]) throws(FormatFault)
    -> ImportedFile
  {
    var collector = Collector(.ihatemoney, expecting: rows.count)
    collector.file.remarks = remarks
    // A person's weight shows only on the rows that they paid.
    let weights = rows.reduce(into: members) { $0[$1.payer] = $1.weight ?? $0[$1.payer] }
    // Oldest first, so that a later export of the same project rounds its old bills the same way.
    for row in rows.reversed().sorted(by: { $0.day < $1.day }) {
      let bill = Collector.Bill(
        amount: try collector.money(row.amount, row.currency, at: row.place),
        isRepayment: Sayings.repayment.isWhole(Words(row.type)), payers: [(row.payer, .one)],
        sharers: row.owers.map { ($0, weights[$0] ?? .one) })
      if let entry = try collector.entry(bill, on: row.day, row.what, at: row.place) {
        try collector.add(entry, at: row.place)
      }
    }
    let unweighed = collector.file.people.map(\.name).filter { weights[$0] == nil }
    if !unweighed.isEmpty, weights.values.contains(where: { $0 != .one }) {
      collector.file.remarks.append(.weightsAssumed(unweighed))
    }
    return collector.file
  }
}
