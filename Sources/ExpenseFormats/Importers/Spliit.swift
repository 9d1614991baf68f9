import ExpenseModel

/// A group exported from Spliit as JSON.
enum Spliit {
  static func read(_ document: JSON, hints: ImportedFile.Hints) throws(FormatFault) -> ImportedFile {
    guard case .array(let expenses) = document["expenses"] else { throw FormatFault(.unknownKind) }
    var collector = Collector(.spliit, expecting: expenses.count)
    collector.file.title = document["name"].string?.tidied
    var names: [JSON: String] = [:]
    for participant in document["participants"].elements {
      let name = participant["name"].string?.tidied ?? ""
      names[participant["id"]] = name
      _ = try collector.person(name, at: .item(names.count))
    }
    let code = document["currencyCode"].string.flatMap { Currency($0) }
    guard let currency = code ?? Currency(written: document["currency"].string ?? "", hints: hints) ?? hints.currency
    else { throw FormatFault(.needsCurrency) }
    // A group with only a sign of its own counts in hundredths.
    let scale = code.map(unitsPerWhole) ?? 100
    for (index, expense) in expenses.enumerated() {
      let place = FilePlace.item(index + 1)
      guard let units = expense["amount"].decimal, let whole = try? units / Ratio(scale) else {
        throw FormatFault(.badAmount(expense["amount"].text), at: place)
      }
      let isEven = expense["splitMode"].string ?? "EVENLY" == "EVENLY"
      let bill = Collector.Bill(
        amount: try collector.money(whole, currency, at: place), isRepayment: expense["isReimbursement"].isTrue,
        payers: [(names[expense["paidById"]] ?? "", .one)],
        sharers: expense["paidFor"].elements.map {
          (names[$0["participantId"]] ?? "", isEven ? .one : $0["shares"].decimal?.magnitude ?? .zero)
        })
      let day = try expense["expenseDate"].writtenDay(at: place)
      guard var entry = try collector.entry(bill, on: day, expense["title"].string?.tidied ?? "", at: place) else {
        continue
      }
      entry.category = bill.isRepayment ? nil : expense["category"]["name"].string?.asCategory
      entry.note = expense["notes"].string.flatMap { $0.isEmpty ? nil : $0 }
      try collector.add(entry, at: place)
    }
    return collector.file
  }

  private static func unitsPerWhole(_ currency: Currency) -> Int {
    ["HUF", "IDR", "COP"].contains(currency.code) ? 1 : currency.minorPerUnit
  }
}

extension Ratio {
  var magnitude: Ratio { isNegative ? (try? .zero - self) ?? self : self }
}

extension JSON {
  /// A number, or a string that holds one, read without a float.
  var decimal: Ratio? {
    switch self {
    case .number(let digits), .string(let digits):
      Figure(digits.bytes.trimmed).flatMap {
        $0.isAmbiguous && $0.lastMark != .fullStop ? nil : $0.value(decimalMark: .fullStop)
      }
    default: nil
    }
  }

  func writtenDay(at place: FilePlace) throws(FormatFault) -> Day {
    guard let written = WrittenDay((string ?? "").bytes.trimmed), written.order != nil,
      let day = written.day(.yearFirst)
    else { throw FormatFault(isNull ? .noDate : .badDate(string ?? text), at: place) }
    return day
  }
}
