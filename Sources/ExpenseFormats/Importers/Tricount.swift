import ExpenseModel

/// What sets Tricount's export apart from other tables with a column for each person.
///
/// Its first columns are a title, an amount, a currency, a rate, the amount in the group's currency, a type, a
/// category, a payer and a day. Headings follow the account's language, so where they are not known position decides.
struct Tricount {
  /// The amount in the group's currency.
  let converted: Int
  let currency: Currency
  let title: Int?
  let amount: Int?
  let type: Int?
  let payer: Int?

  /// Nil for a table of another kind.
  init?(_ sheet: Sheet) {
    let stated = sheet.columns.compactMap { column in
      Self.currency(ending: sheet.titles[column]).map { (column: column, currency: $0) }
    }
    guard stated.count == 1 else { return nil }
    converted = stated[0].column
    currency = stated[0].currency
    let isInOrder = converted == 4 && sheet.columns.count > 10 && sheet.mostly(2) { Currency($0.text) != nil }
    guard isInOrder || sheet.headings.contains(where: RateWords.rate.occur) else { return nil }
    title = sheet.column(SplitterWords.title)
    amount = sheet.column(Headings.amount) ?? (isInOrder ? 1 : nil)
    // In Spanish the rate is a "tipo" too.
    let others = sheet.columns.filter { !RateWords.rate.occur(in: sheet.headings[$0]) }
    type = sheet.columns(Headings.type, among: others).first ?? (isInOrder ? 5 : nil)
    payer = sheet.column(Headings.payer) ?? sheet.column(SplitterWords.payer) ?? (isInOrder ? 7 : nil)
    guard amount != nil else { return nil }
  }

  /// The group that a last line such as "tricount Ski trip - Exported on 2026-03-01" names.
  static func groupName(in footer: String) -> String? {
    let words = footer.split(separator: " ")
    guard words.first?.lowercased() == "tricount", let dash = words.lastIndex(of: "-"), dash > 1 else { return nil }
    return words[1..<dash].joined(separator: " ")
  }

  private static func currency(ending title: String) -> Currency? {
    guard title.last.map(")）".contains) == true, title.dropLast(4).last.map("(（".contains) == true else { return nil }
    return Currency(String(title.dropLast().suffix(3)))
  }
}
