import ExpenseModel

/// An account's name in double-entry books, such as "Expenses:Food:Groceries", and what its words say.
struct AccountPath {
  enum Kind {
    case asset, liability, expense, income, equity
    /// Equity that only balances an exchange of one commodity for another.
    case conversion

    var isHolder: Bool { self == .asset || self == .liability }
    var isFlow: Bool { self == .expense || self == .income }
  }

  /// A root may stand below the name of a person or a business.
  private static let deepestRoot = 2

  let parts: [String]

  init(_ name: String) { parts = name.bytes.split(separator: .colon).compactMap(\.wording) }

  /// The part that says what kind of account it is, and how many parts end with it.
  var root: (kind: Kind, depth: Int)? {
    for (index, part) in parts.prefix(Self.deepestRoot).enumerated() {
      let words = Words(part)
      guard let kind = AccountWords.roots.first(where: { $0.words.isWhole(words) })?.kind else { continue }
      let isConversion = kind == .equity && mentions(AccountWords.conversion)
      return (isConversion ? .conversion : kind, index + 1)
    }
    return nil
  }

  /// For books without the usual roots, whose accounts are called "Checking" or "Salary".
  var evidentKind: Kind? {
    guard let words = parts.first.map(Words.init) else { return nil }
    if AccountWords.opening.occur(in: words) { return .equity }
    if BankWords.earnings.occur(in: words) { return .income }
    if AccountWords.charges.occur(in: words) { return .expense }
    if AccountWords.card.occur(in: words) || AccountWords.loan.occur(in: words) { return .liability }
    return AccountWords.sorts.contains { $0.words.occur(in: words) } ? .asset : nil
  }

  func mentions(_ keywords: Keywords) -> Bool { parts.contains { keywords.occur(in: Words($0)) } }

  /// The last part that says something, without the first `depth` parts.
  func category(below depth: Int) -> String? {
    parts.dropFirst(depth).last { part in
      part.asCategory != nil && part.utf8.contains(where: \.isLetter) && !AccountWords.vague.isWhole(Words(part))
    }
  }

  func sort(as kind: Kind) -> Account.Kind? {
    if kind == .liability { return mentions(AccountWords.loan) ? nil : .card }
    for words in parts.reversed().map(Words.init) {
      if let match = AccountWords.sorts.first(where: { $0.words.occur(in: words) }) { return match.sort }
    }
    return nil
  }

  /// How many of the last parts it takes to say something.
  var shortestNameLength: Int {
    guard let last = parts.last, parts.count > (root?.depth ?? 0) + 1 else { return 1 }
    let isCurrency = Currency(last) != nil && last == last.uppercased()
    return isCurrency || !last.utf8.contains(where: \.isLetter) || AccountWords.vague.isWhole(Words(last)) ? 2 : 1
  }
}
