/// The sections of some grammar files, gathered by name. A heading that is used again adds to its rule.
struct GrammarSource {
  struct Line {
    let pattern: Pattern
    /// Without what its heading adds.
    let written: Pattern
    let place: Place
    let examples: [String]
  }

  private enum Section {
    case rule(String, action: String?, cost: Pattern? = nil)
    case words(LexiconSource.Heading)
    case names(LexiconSource.Heading)
    case endings(LexicalClass)
    case costs, spelling, sounds, weights, broken
  }

  private(set) var rules: [String: [Line]] = [:]
  /// Where each rule's first heading stands.
  private(set) var headings: [String: Place] = [:]
  private(set) var costs: [String: Int] = [:]
  private(set) var spellings: [String: String] = [:]
  private(set) var sounds: [(written: String, heard: String)] = []
  private(set) var lexicon = LexiconSource()
  private(set) var weights: [String: Int] = [:]
  private(set) var mistakes: [GrammarMistake] = []
  /// What the commands of the file that is being read gain.
  private var advantage: Pattern?

  init(_ files: [GrammarFile]) {
    let extendsBuiltIn = files.contains(where: \.isBuiltIn)
    for file in files {
      // A user's command wins a tie, so that a phrase which a later release learns keeps the meaning that they gave it.
      advantage = extendsBuiltIn && !file.isBuiltIn ? .cost(-1) : nil
      read(file)
    }
  }

  private mutating func read(_ file: GrammarFile) {
    var section: Section?
    for line in WrittenLine.all(in: file) {
      do throws(GrammarMistake) {
        if line.isHeading {
          section = .broken
          section = try heading(line.text, at: line.place)
          if case .rule(let name, _, _) = section, headings[name] == nil { headings[name] = line.place }
        } else {
          try add(line, to: section)
        }
      } catch {
        mistakes.append(error)
      }
    }
  }

  private func heading(_ line: Substring, at place: Place) throws(GrammarMistake) -> Section {
    let words = line.split(whereSeparator: \.isWhitespace).map(String.init)
    func unknown(_ names: [String]) -> GrammarMistake {
      GrammarMistake(
        place: place, cause: .unknownIntent(words[1], nearest: GrammarMistake.nearest(to: words[1], among: names)))
    }
    switch (words[0], words.count) {
    case ("costs", 1): return .costs
    case ("spelling", 1): return .spelling
    case ("sounds", 1): return .sounds
    case ("weights", 1): return .weights
    case ("words", 2...): return .words(try LexiconSource.Heading(line.drop { !$0.isWhitespace }, at: place))
    case ("names", _): return .names(try LexiconSource.Heading(line.drop { !$0.isWhitespace }, at: place))
    case ("endings", 2): return .endings(try LexicalClass(named: words[1], at: place))
    case ("rule", 2):
      guard Terminal(rawValue: words[1]) == nil else {
        throw GrammarMistake(place: place, cause: .reservedName(words[1]))
      }
      return .rule(words[1], action: nil)
    case ("details", 2):
      guard let family = Family(rawValue: words[1]) else { throw unknown(Family.allCases.map(\.rawValue)) }
      return .rule(family.detailsRule, action: nil)
    case ("intent", 2), ("intent", 3):
      let cost = try words.count == 3 ? PatternReader.cost(words[2], at: place) : nil
      for family in Family.allCases {
        if let action = family.shape.actions.first(where: { family.intentName(action: $0) == words[1] }) {
          return .rule(family.headRule, action: action, cost: cost)
        }
      }
      throw unknown(Family.allCases.filter { $0 != .record }.flatMap(\.intentNames))
    default: throw GrammarMistake(place: place, cause: .unknownHeading(String(line)))
    }
  }

  private mutating func add(_ written: WrittenLine, to section: Section?) throws(GrammarMistake) {
    let (line, place) = (written.text, written.place)
    switch section {
    case nil: throw GrammarMistake(place: place, cause: .outsideSection)
    case .broken: _ = try PatternReader.read(written)
    case .rule(let name, let action, let cost):
      let own = try PatternReader.read(written)
      let added = [action.map { Pattern.tag(.action, $0, place) }, cost, action == nil ? nil : advantage].compactMap {
        $0
      }
      let pattern = added.isEmpty ? own : .sequence([own] + added)
      rules[name, default: []].append(Line(pattern: pattern, written: own, place: place, examples: written.examples))
    case .costs:
      let words = line.split(whereSeparator: \.isWhitespace)
      guard words.count == 3, words[0].first?.isLetter == true, words[1] == "=", let cost = Int(words[2]),
        cost.magnitude < Edge.costBias
      else { throw GrammarMistake(place: place, cause: .expected("a name and a cost, such as 'unlikely = 3'")) }
      costs[String(words[0])] = cost
    case .words(let heading): lexicon.words.append((line, heading))
    case .names(let heading): lexicon.names.append((line, heading))
    case .endings(let form):
      lexicon.endings += try Self.rewrites(in: line, at: place).map { .init(form: form, written: $0, restored: $1) }
    case .spelling: for (written, meant) in try Self.rewrites(in: line, at: place) { spellings[written] = meant }
    case .sounds: sounds += try Self.rewrites(in: line, at: place).map { ($0, $1) }
    case .weights:
      let sides = line.drop(while: \.isWhitespace).split(separator: " ", maxSplits: 1)
      guard sides.count == 2, let weight = Int(sides[0]), weight.magnitude <= Weights.limit else {
        throw GrammarMistake(place: place, cause: .expected("a weight and a feature, such as '-40 word quote'"))
      }
      weights[String(sides[1])] = weight
    }
  }

  /// Reads "pls plz = please; thx = thanks".
  private static func rewrites(in line: Substring, at place: Place) throws(GrammarMistake) -> [(String, String)] {
    var rewrites: [(String, String)] = []
    for item in line.split(separator: ";") {
      let sides = item.split(separator: "=", omittingEmptySubsequences: false).map { $0.folded.split(separator: " ") }
      guard sides.count == 2, !sides[0].isEmpty else {
        throw GrammarMistake(place: place, cause: .expected("'WRITTEN = MEANT'"))
      }
      rewrites += sides[0].map { (String($0), sides[1].joined(separator: " ")) }
    }
    return rewrites
  }
}
