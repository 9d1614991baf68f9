/// Reads one line of the notation into a `Pattern`.
struct PatternReader {
  private static let syntax = Set("()[]{}<>|@~!&^$#*_ \t".unicodeScalars)
  private static let classMark = "word:"
  private static let depthLimit = 32
  private static let rangeLimit = 100_000
  private let scalars: [Unicode.Scalar]
  /// Where each row of the line begins in `scalars`.
  private let rows: [(start: Int, place: Place)]
  private var index = 0
  private var depth = 0

  static func read(_ line: WrittenLine) throws(GrammarMistake) -> Pattern {
    var reader = PatternReader(line.rows)
    let pattern = try reader.alternatives()
    guard reader.next == nil else { throw reader.mistake(.expected("the end of the line, or '\\' before this mark")) }
    return pattern
  }

  /// Reads the cost at the end of a heading.
  static func cost(_ text: String, at place: Place) throws(GrammarMistake) -> Pattern {
    var reader = PatternReader([Row(text: text[...], place: place)])
    guard reader.take("~") else { throw GrammarMistake(place: place, cause: .expected("a cost such as ~likely")) }
    return try reader.cost(at: place)
  }

  private init(_ written: [Row]) {
    var scalars: [Unicode.Scalar] = []
    // The indent of each row parts it from the one before.
    rows = written.map { row in
      defer { scalars += row.text.unicodeScalars }
      return (scalars.count, row.place)
    }
    self.scalars = scalars
  }

  private var next: Unicode.Scalar? { index < scalars.count ? scalars[index] : nil }
  private var place: Place {
    let row = rows.last { $0.start < index } ?? rows[0]
    return Place(file: row.place.file, line: row.place.line, column: index - row.start + 1)
  }
  private var isAtEllipsis: Bool { scalars[index...].starts(with: "...".unicodeScalars) }
  private func mistake(_ cause: GrammarMistake.Cause) -> GrammarMistake { GrammarMistake(place: place, cause: cause) }

  private mutating func take(_ mark: Unicode.Scalar) -> Bool {
    guard next == mark else { return false }
    index += 1
    return true
  }

  private mutating func alternatives() throws(GrammarMistake) -> Pattern {
    var options: [Pattern] = []
    repeat {
      var parts: [Pattern] = []
      while true {
        while take(" ") || take("\t") {}
        guard let next, !"|)]}>".unicodeScalars.contains(next) else { break }
        let part = try atom()
        parts.append(isAtEllipsis ? .repeated(part) : part)
        if isAtEllipsis { index += 3 }
      }
      guard !parts.isEmpty else { throw mistake(.emptyPattern) }
      options.append(parts.count == 1 ? parts[0] : .sequence(parts))
    } while take("|")
    return options.count == 1 ? options[0] : .choice(options)
  }

  private mutating func enclosed(by end: Unicode.Scalar) throws(GrammarMistake) -> Pattern {
    let pattern = try alternatives()
    guard take(end) else { throw mistake(.expected("'\(end)'")) }
    return pattern
  }

  private mutating func atom() throws(GrammarMistake) -> Pattern {
    depth += 1
    defer { depth -= 1 }
    guard depth < Self.depthLimit else { throw mistake(.nestedTooDeeply) }
    let start = place
    if take("(") { return try enclosed(by: ")") }
    if take("[") { return .optional(try enclosed(by: "]")) }
    if take("!") { return .peek(try atom(), wanted: false) }
    if take("&") { return .peek(try atom(), wanted: true) }
    if take("^") { return .terminal(.start) }
    if take("$") { return .terminal(.end) }
    if take("_") { return .terminal(.glued) }
    if take("*") { return .ending(try text("the ending of a word")) }
    if take("#") { return try range() }
    if take("{") { return try capture(at: start) }
    if take("<") {
      let isMuted = take("-")
      let name = try text("the name of a rule")
      guard take(">") else { throw mistake(.expected("'>'")) }
      if name.hasPrefix(Self.classMark) {
        return .wordOfClass(try LexicalClass(named: String(name.dropFirst(Self.classMark.count)), at: start))
      }
      let pattern = Terminal(rawValue: name).map(Pattern.terminal) ?? .rule(name, start)
      return isMuted ? .capture(.ignored, pattern, start) : pattern
    }
    if take("~") { return try cost(at: start) }
    if take("@") {
      let name = try text("the name of a slot", stoppingAt: "=")
      var value = ""
      if take("=") { value = try text("a value") }
      return .tag(try slot(name, at: start), value, start)
    }
    let word = try text("a word")
    let forms = word.split(separator: "+")
    return forms.count == 2 ? .choice([.text(String(forms[0])), .text(forms.joined())]) : .text(word)
  }

  private mutating func capture(at start: Place) throws(GrammarMistake) -> Pattern {
    let name = try text("the name of a slot", stoppingAt: ":")
    let slot = try slot(name, at: start)
    if take("}") { return .capture(slot, .rule(name, start), start) }
    guard take(":") else { throw mistake(.expected("':' or '}'")) }
    return .capture(slot, try enclosed(by: "}"), start)
  }

  private mutating func cost(at start: Place) throws(GrammarMistake) -> Pattern {
    let written = try text("a cost")
    if written.first?.isLetter == true { return .namedCost(written, start) }
    guard let cost = Int(written), cost.magnitude < Edge.costBias else {
      throw GrammarMistake(place: start, cause: .expected("a cost such as ~unlikely or ~3"))
    }
    return .cost(cost)
  }

  private mutating func range() throws(GrammarMistake) -> Pattern {
    let start = place
    let bounds = try text("a range").split(separator: "-")
    guard bounds.count == 2, let low = Int(bounds[0]), let high = Int(bounds[1]), low <= high, high < Self.rangeLimit
    else {
      throw GrammarMistake(place: start, cause: .expected("a range such as #1-31"))
    }
    return .range(low...high, isPadded: bounds[0].count > 1 && bounds[0].first == "0")
  }

  private func slot(_ name: String, at place: Place) throws(GrammarMistake) -> Slot {
    if let slot = Slot(rawValue: name) { return slot }
    let nearest = GrammarMistake.nearest(to: name, among: Slot.allCases.map(\.rawValue))
    throw GrammarMistake(place: place, cause: .unknownSlot(name, nearest: nearest))
  }

  private mutating func text(_ wanted: String, stoppingAt stop: Unicode.Scalar? = nil) throws(GrammarMistake) -> String
  {
    var text = ""
    while let scalar = next, !Self.syntax.contains(scalar), scalar != stop, !isAtEllipsis {
      if scalar == "\\", index + 1 < scalars.count { index += 1 }
      text.unicodeScalars.append(scalars[index])
      index += 1
    }
    guard !text.isEmpty else { throw mistake(.expected(wanted)) }
    return text
  }
}
