import ExpenseModel

/// The accounts of a journal, numbered, with the kind of each.
struct JournalChart {
  struct Entry {
    let name: String
    let path: AccountPath
    fileprivate(set) var kind: AccountPath.Kind?
    fileprivate(set) var category: String?
    /// Equity that carries balances from one year's books to the next.
    fileprivate(set) var carriesOver = false
  }

  static let longestName = 500
  /// Names that still clash with so many parts are given whole.
  private static let mostNameParts = 4

  private var numbers: [String: Int] = [:]
  private var declared: [String: AccountPath.Kind] = [:]
  /// By the first part of their names, the accounts that only their use explains.
  private var inferred: [String: AccountPath.Kind] = [:]
  private(set) var entries: [Entry] = []

  subscript(account: Int) -> Entry { entries[account] }

  mutating func number(of name: String, line: Int) throws(FormatFault) -> Int {
    if let known = numbers[name] { return known }
    let path = AccountPath(name)
    guard name.utf8.count <= Self.longestName, !path.parts.isEmpty else {
      throw FormatFault(.badLine(name.bytes.excerpt), line: line)
    }
    numbers[name] = entries.count
    entries.append(Entry(name: name, path: path))
    return entries.count - 1
  }

  mutating func declare(_ name: String, as kind: AccountPath.Kind) { declared[name] = kind }

  /// The account's name and those of the accounts above it, the longest first.
  func lineage(of account: Int) -> [String] {
    let name = entries[account].name.bytes
    return [name.text] + name.indices.reversed().filter { name[$0] == .colon }.map { name[..<$0].text }
  }

  /// Gives every account of the transaction a kind. One whose name says nothing is judged by the others.
  mutating func classify(_ transaction: JournalTransaction, isWhole: Bool = true) throws(FormatFault) {
    let postings = transaction.postings.filter { !$0.isVirtual }
    for posting in postings where entries[posting.account].kind == nil { classifyByName(posting.account) }
    let known = postings.compactMap { entries[$0.account].kind }
    guard known.count < postings.count else { return }
    let isFlow = !known.isEmpty && known.allSatisfy(\.isHolder)
    let isElidedCredit = (try? postings.compactMap(\.weight?.quantity).sum())?.isPositive == true
    for posting in postings where entries[posting.account].kind == nil {
      let entry = entries[posting.account]
      guard !known.isEmpty || !isWhole else { throw FormatFault(.badLine(entry.name), line: posting.line) }
      let isCredit = posting.weight?.quantity.isNegative ?? isElidedCredit
      let kind = inferred[entry.path.parts[0]] ?? (isFlow ? (isCredit ? .income : .expense) : .asset)
      inferred[entry.path.parts[0]] = kind
      assign(kind, rootDepth: 0, to: posting.account)
    }
  }

  /// Each account that holds money, under the shortest name that is its own.
  func holders() -> [Int: Statement.Holder] {
    let accounts = entries.indices.filter { entries[$0].kind?.isHolder == true }
    var lengths = accounts.map { entries[$0].path.shortestNameLength }
    var names: [String] = []
    for round in 1...Self.mostNameParts + 1 {
      names = zip(accounts, lengths).map { entries[$0].path.parts.suffix($1).joined(separator: " ") }
      let counts = Dictionary(names.map { ($0.lowercased(), 1) }, uniquingKeysWith: +)
      let clashing = names.indices.filter { counts[names[$0].lowercased()] != 1 }
      if clashing.isEmpty { break }
      for index in clashing { lengths[index] += round < Self.mostNameParts ? 1 : Self.longestName }
    }
    let holders = zip(accounts, names).map { account, name in
      (account, Statement.Holder(name: name, sort: entries[account].kind.flatMap(entries[account].path.sort)))
    }
    return Dictionary(uniqueKeysWithValues: holders)
  }

  private mutating func classifyByName(_ account: Int) {
    let path = entries[account].path
    let root = path.root
    if let kind = lineage(of: account).lazy.compactMap({ [declared] in declared[$0] }).first {
      let isConversion = kind == .equity && root?.kind == .conversion
      assign(isConversion ? .conversion : kind, rootDepth: root?.depth ?? 0, to: account)
    } else if let kind = root?.kind ?? inferred[path.parts[0]] ?? path.evidentKind {
      assign(kind, rootDepth: root?.depth ?? 0, to: account)
    }
  }

  private mutating func assign(_ kind: AccountPath.Kind, rootDepth: Int, to account: Int) {
    let path = entries[account].path
    entries[account].kind = kind
    if kind.isFlow { entries[account].category = path.category(below: rootDepth) }
    if kind == .equity {
      entries[account].carriesOver = path.mentions(AccountWords.opening) || path.mentions(AccountWords.closing)
    }
  }
}
