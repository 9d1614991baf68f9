import ExpenseModel

/// A group exported from Spliit as JSON.
struct Spliit {
  static let listKey = "expenses"
  static let peopleKey = "participants"
  /// No expense takes fewer bytes.
  static let shortestExpense = 40

  private let currency: Currency
  private let scale: Int
  private var collector: Collector
  private var names: [JSON: String] = [:]
  private var count = 0
  private var fault: FormatFault?

  /// `outline` is the export without its expenses, which `take` is given one by one.
  init(_ outline: JSON, hints: ImportedFile.Hints, expecting count: Int) throws(FormatFault) {
    guard case .array = outline[Self.listKey] else { throw FormatFault(.unknownKind) }
    collector = Collector(.spliit, expecting: count)
    collector.file.title = outline["name"].string?.tidied
    for participant in outline[Self.peopleKey].elements {
      let name = participant["name"].string?.tidied ?? ""
      names[participant["id"]] = name
      _ = try collector.member(name, at: .item(names.count))
    }
    let code = outline["currencyCode"].currency
    guard let currency = code ?? Currency(written: outline["currency"].string ?? "", hints: hints) ?? hints.currency
    else { throw FormatFault(.needsCurrency) }
    self.currency = currency
    // A group with only a sign of its own counts in hundredths.
    scale = code.map(Self.unitsPerWhole) ?? 100
  }

  mutating func take(_ expense: JSON) {
    guard fault == nil else { return }
    count += 1
    do {
      try add(expense, at: .item(count))
    } catch {
      fault = error
    }
  }

  func finish() throws(FormatFault) -> ImportedFile {
    if let fault { throw fault }
    return collector.file
  }

  private mutating func add(_ expense: JSON, at place: FilePlace) throws(FormatFault) {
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
      return
    }
    entry.category = bill.isRepayment ? nil : expense["category"]["name"].string?.asCategory
    entry.note = expense["notes"].string.flatMap { $0.isEmpty ? nil : $0 }
    try collector.add(entry, at: place)
  }

  private static func unitsPerWhole(_ currency: Currency) -> Int {
    ["HUF", "IDR", "COP"].contains(currency.code) ? 1 : currency.minorPerUnit
  }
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
