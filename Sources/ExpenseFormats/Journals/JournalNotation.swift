import ExpenseModel

/// An amount taken apart, before it is known which mark is the decimal one.
struct JournalFigure {
  let figure: Figure
  let digits: Bytes
  let symbol: String

  /// Reads "-$1,200.50", "$-5", "5 EUR" or `3 "AB 1"` from the start of `rest`, and leaves what follows.
  init?(taking rest: inout Bytes) {
    var isNegative = Self.takeSign(&rest)
    var symbol = Self.takeSymbol(&rest)
    if Self.takeSign(&rest) { isNegative.toggle() }
    digits = Self.takeNumber(&rest)
    if symbol.isEmpty { symbol = Self.takeSymbol(&rest) }
    guard var figure = Figure(digits.last?.isDecimalMark == true ? digits.dropLast() : digits) else { return nil }
    figure.isNegative = isNegative
    self.figure = figure
    self.symbol = symbol.text
    rest = rest.trimmed
  }

  /// Reads a whole cell, as a journal writes it or as a spreadsheet saved it again.
  init?(cell: Bytes) {
    var rest = cell
    if let figure = Figure(cell), figure.isIncoming == nil {
      self.figure = figure
      digits = cell
      symbol = figure.unit ?? ""
    } else if let whole = JournalFigure(taking: &rest), rest.isEmpty {
      self = whole
    } else {
      return nil
    }
  }

  private static func takeSign(_ rest: inout Bytes) -> Bool {
    rest = rest.trimmed
    return !rest.skip("+") && (rest.skip("-") || rest.skip("−"))
  }

  private static func takeSymbol(_ rest: inout Bytes) -> Bytes {
    rest = rest.trimmed
    guard rest.skip("\"") else { return rest.take { $0.isLetter || "$_%".utf8.contains($0) }.trimmed }
    let quoted = rest.take { $0 != .quote }
    rest = rest.dropFirst()
    return quoted
  }

  private static func takeNumber(_ rest: inout Bytes) -> Bytes {
    let whole = rest.trimmed
    rest = whole
    // Each of these is part of the number only with a digit after it.
    let links = [" ", "'", "\u{a0}", "\u{202f}", "E", "e", "E-", "e-", "E+", "e+"]
    while !rest.take(while: { $0.isDigit || $0.isDecimalMark }).isEmpty {
      let link = links.first { rest.begins($0) && rest.dropFirst($0.utf8.count).first?.isDigit == true }
      guard let link else { break }
      _ = rest.skip(link)
    }
    return whole[..<rest.startIndex]
  }
}

/// How a journal writes its amounts: what it declares, and else what its other numbers show.
struct JournalNotation {
  var declaredMark: UInt8?
  var defaultCommodity = ""
  var readsLoneMarkAsDecimal = false
  private var commodityMarks: [String: UInt8] = [:]
  private var evidence: [String: MarkEvidence] = [:]
  private var overall = MarkEvidence()
  /// The first number whose comma was taken to group digits with nothing to go by.
  private(set) var guessed: String?

  /// Forgets what holds only from its directive on, for a second reading.
  mutating func rewind() {
    declaredMark = nil
    defaultCommodity = ""
    guessed = nil
  }

  /// Takes the sample amount of a directive, in which a lone mark is the decimal one.
  mutating func declare(_ sample: JournalFigure) {
    let trailing = sample.digits.last.flatMap { $0.isDecimalMark ? $0 : nil }
    commodityMarks[sample.symbol] = trailing ?? sample.figure.provenMark ?? sample.figure.lastMark
  }

  mutating func observe(_ written: JournalFigure, commodity: String) {
    guard written.figure.provenMark != nil else { return }
    evidence[commodity, default: MarkEvidence()].add(written.figure, written: written.digits)
    overall.add(written.figure, written: written.digits)
  }

  mutating func amount(_ written: JournalFigure, commodity named: String? = nil, line: Int) throws(FormatFault)
    -> JournalTransaction.Amount
  {
    let commodity = named ?? (written.symbol.isEmpty ? defaultCommodity : written.symbol)
    observe(written, commodity: commodity)
    let mark = written.figure.isAmbiguous ? decimalMark(for: written, commodity: commodity) : nil
    guard let quantity = written.figure.value(decimalMark: mark) else { throw FormatFault(.tooLarge, line: line) }
    return JournalTransaction.Amount(quantity: quantity, commodity: commodity)
  }

  private mutating func decimalMark(for written: JournalFigure, commodity: String) -> UInt8? {
    if let mark = declaredMark ?? commodityMarks[commodity] ?? evidence[commodity]?.mark ?? overall.mark { return mark }
    if readsLoneMarkAsDecimal { return written.figure.lastMark }
    // Both tools read "1.200" as a fraction. They differ on "1,200", where the one who wrote it seldom meant one.
    if written.figure.lastMark == .fullStop || Currency(commodity)?.decimals ?? 0 >= 3 {
      return written.figure.lastMark
    }
    guessed = guessed ?? written.digits.text
    return nil
  }
}
