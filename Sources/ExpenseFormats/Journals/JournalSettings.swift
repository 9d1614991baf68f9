/// What a journal's directives have said so far.
struct JournalSettings {
  private static let deepestNesting = 50
  private static let kinds: [String: AccountPath.Kind] = [
    "a": .asset, "asset": .asset, "c": .asset, "cash": .asset, "l": .liability, "liability": .liability,
    "e": .equity, "equity": .equity, "v": .conversion, "conversion": .conversion, "r": .income, "revenue": .income,
    "income": .income, "x": .expense, "expense": .expense,
  ]

  var chart = JournalChart()
  var notation = JournalNotation()
  private(set) var year: Int?
  /// The account that balances a transaction of one posting.
  private(set) var bucket: Int?
  private var aliases = JournalAliases()
  /// For each "apply" that is still open, whether it is of an account.
  private var applied: [Bool] = []
  /// By their names as written, so that aliases are applied once to each.
  private var accounts: [Bytes: Int] = [:]

  /// Keeps only what holds for the whole file wherever it stands, for a second reading.
  func rewound() -> JournalSettings {
    var fresh = JournalSettings()
    fresh.chart = chart
    fresh.notation = notation
    fresh.notation.rewind()
    return fresh
  }

  mutating func account(_ written: Bytes, line: Int) throws(FormatFault) -> Int {
    if let known = accounts[written] { return known }
    let number = try chart.number(of: aliases.name(for: written), line: line)
    accounts[written] = number
    return number
  }

  mutating func obey(_ directive: JournalDirective, on line: TextLines.Line) throws(FormatFault) {
    let argument = directive.argument
    switch directive.name {
    case .account: declareKind(of: directive, comment: directive.comment)
    case .alias:
      guard case (let old, let new?) = argument.cut(at: "=") else { throw line.refusal }
      try addAlias(old.trimmed, meaning: new.trimmed, on: line)
    case .apply: try apply(argument, on: line)
    case .end: end(argument)
    case .year: try setYear(argument, on: line)
    case .commodity: declareStyle(argument)
    case .defaultCommodity:
      guard let symbol = declareStyle(argument) else { throw line.refusal }
      notation.defaultCommodity = symbol
    case .decimalMark:
      guard argument.count == 1, argument.first?.isDecimalMark == true else { throw line.refusal }
      notation.declaredMark = argument.first
    case .bucket: bucket = try account(argument, line: line.number)
    // Without the other file, entries would be missing and nothing would show it.
    case .include: throw line.refusal
    case .commentBlock, .rule, .ignored: break
    }
  }

  /// Takes an indented line below a directive.
  mutating func obey(_ line: TextLines.Line, below directive: JournalDirective) throws(FormatFault) {
    var rest = line.bytes.trimmed
    if directive.name == .commodity, rest.skip("format") { declareStyle(rest) }
    guard directive.name == .account else { return }
    if rest.skip(";") {
      declareKind(of: directive, comment: rest)
    } else if rest.skip("alias ") {
      try addAlias(rest.trimmed, meaning: directive.argument, on: line)
    } else if rest.spells("default") {
      bucket = try account(directive.argument, line: line.number)
    }
  }

  private mutating func addAlias(_ old: Bytes, meaning new: Bytes, on line: TextLines.Line) throws(FormatFault) {
    try aliases.add(old, meaning: new, on: line)
    accounts = [:]
  }

  private mutating func declareKind(of directive: JournalDirective, comment: Bytes?) {
    // Older journals put the type's letter after the name.
    let (name, letter) = directive.argument.cut(at: "  ")
    let type = comment?.cut(at: "type:").after?.trimmed.prefix { $0.isLetter } ?? letter?.trimmed
    guard let type, let kind = Self.kinds[type.text.lowercased()] else { return }
    chart.declare(aliases.name(for: name), as: kind)
  }

  /// Gives the sample's symbol.
  @discardableResult private mutating func declareStyle(_ sample: Bytes) -> String? {
    var rest = sample
    guard let figure = JournalFigure(taking: &rest) else { return nil }
    notation.declare(figure)
    return figure.symbol
  }

  private mutating func setYear(_ written: Bytes, on line: TextLines.Line) throws(FormatFault) {
    guard let number = written.smallNumber else { throw line.refusal }
    year = number
  }

  private mutating func apply(_ argument: Bytes, on line: TextLines.Line) throws(FormatFault) {
    var rest = argument
    guard applied.count < Self.deepestNesting, argument.count <= JournalChart.longestName else { throw line.refusal }
    if rest.skip("year") { return try setYear(rest.trimmed, on: line) }
    let isAccount = rest.skip("account")
    applied.append(isAccount)
    guard isAccount else { return }
    aliases.parents.append(rest.trimmed.text)
    accounts = [:]
  }

  private mutating func end(_ argument: Bytes) {
    if argument.spells("aliases") {
      aliases.forgetAliases()
    } else if !argument.ends("year"), applied.popLast() == true {
      aliases.parents.removeLast()
    }
    accounts = [:]
  }
}
