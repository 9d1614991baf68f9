import ExpenseFormats
import ExpenseModel
import Grammars

/// Whether a row could be an entry that was spoken, scheduled or shared, and on what ground.
struct Likeness {
  /// In hundredths of what the books have: how much more or less the bank may say.
  private static let tip = 100...130
  private static let fromMemory = 90...110
  private static let varyingBill = 70...135
  private static let exchange = 94...106
  private static let closeExchange = 98...103
  /// In thousandths, the tips that people reckon.
  private static let roundTips = [100, 125, 150, 180, 200, 250]

  private static let tipped = categories(in: Say.categoriesWithTips)
  private static let broad = categories(in: Say.categoriesOfAnything)

  private static func categories(in list: String) -> Set<String> {
    Set(list.split(separator: ",").map { String($0).trimmed { $0 == " " } })
  }

  let row: StatementRow
  /// The category that the row would be filed under.
  let category: String?
  let leg: Leg
  /// What the leg comes to in the row's currency, by the books' rates.
  let worth: Money?
  let resembles: Bool
  /// Each names a shop that is known.
  let areBothShops: () -> Bool

  private var entry: Entry { leg.entry }
  private var sharesCategory: Bool { category != nil && category == entry.category }

  /// Whether it is worth comparing their words.
  static func isInReach(_ row: Money, _ worth: Money) -> Bool {
    row.isWithin(varyingBill, of: worth) || row.rounds(to: worth)
  }

  var ground: RowMatch.Ground? {
    guard let ground = groundOfFigures else { return nil }
    return resembles || entry.kind == .transfer || !areBothShops() ? ground : nil
  }

  private var groundOfFigures: RowMatch.Ground? {
    let isForeign = row.amount.currency != entry.amount.currency
    if row.amount == leg.flow || (isForeign && row.original == entry.amount) { return groundOfSameAmount }
    guard leg.companions.isEmpty, entry.paid.count == 1 else { return nil }
    let delay = row.day.number - entry.day.number
    let isCloseInRate = isForeign && worth.map { row.amount.isWithin(Self.closeExchange, of: $0) } == true
    if isCloseInRate, entry.isMove == (row.role == .move), (0...2).contains(delay), !areAtOdds {
      return .nearAndCategory
    }
    guard entry.kind != .transfer, row.role != .move else { return nil }
    guard let worth else { return resembles && row.original == nil ? .nearAndName : nil }
    guard isNear(worth, isForeign: isForeign) else { return nil }
    if resembles { return .nearAndName }
    let arePay = entry.kind == .income && row.role == .income && (category == nil || sharesCategory) && isPay
    let isTipped =
      category == nil && delay <= 2 && Self.roundTips.contains { worth.minor * (1000 + $0) / 1000 == row.amount.minor }
    let isSoon = (-1...3).contains(delay) || entry.schedule != nil
    return (sharesCategory || arePay || isTipped) && isSoon ? .nearAndCategory : nil
  }

  private var areAtOdds: Bool {
    guard let category, let own = entry.category, category != own else { return false }
    return Self.broad.isDisjoint(with: [category, own]) && !Self.tipped.isSuperset(of: [category, own])
  }

  private var isPay: Bool { row.isPay || entry.schedule != nil }

  private var groundOfSameAmount: RowMatch.Ground? {
    if resembles { return .amountAndName }
    if entry.isMove { return row.role == .move ? .amountAndCategory : category == nil ? .amount : nil }
    if row.role == .move, entry.kind != .transfer { return nil }
    if sharesCategory { return .amountAndCategory }
    guard areAtOdds else { return .amount }
    // A haircut and a tank of fuel may both be 20.00, and a book and a film 10.99, but hardly both 23.47.
    let cents = abs(row.amount.minor) % row.amount.currency.minorPerUnit
    return cents.isMultiple(of: 5) || cents % 10 == 9 ? nil : .amountAlone
  }

  private func isNear(_ worth: Money, isForeign: Bool) -> Bool {
    let bank = row.amount
    if bank.rounds(to: worth) || (isForeign && bank.isWithin(Self.exchange, of: worth)) { return true }
    if entry.kind == .income || entry.schedule != nil { return bank.isWithin(Self.varyingBill, of: worth) }
    let mayHaveTip = entry.category.map(Self.tipped.contains) ?? resembles
    return (mayHaveTip && bank.isWithin(Self.tip, of: worth))
      || (resembles && bank.isWithin(Self.fromMemory, of: worth))
  }
}

extension Money {
  fileprivate func isWithin(_ percent: ClosedRange<Int>, of other: Money) -> Bool {
    let scaled = Int128(abs(minor)) * 100
    let base = Int128(abs(other.minor))
    return scaled >= base * Int128(percent.lowerBound) && scaled <= base * Int128(percent.upperBound)
  }

  /// Someone says 42 of 41.87, though not 2 of 2.90.
  fileprivate func rounds(to other: Money) -> Bool {
    let unit = currency.minorPerUnit
    return other.minor.isMultiple(of: unit) && abs(minor - other.minor) < unit && isWithin(85...115, of: other)
  }
}
