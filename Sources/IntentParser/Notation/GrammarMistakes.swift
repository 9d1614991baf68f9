/// Everything that is wrong with a grammar, a line each as `file:line:column: error: cause`.
public struct GrammarMistakes: Error, Sendable, CustomStringConvertible {
  package let all: [GrammarMistake]

  /// The mistakes, a line each.
  public var description: String { all.map(\.description).joined(separator: "\n") }

  var asWarnings: String { all.map { "\($0.place): warning: \($0.message)" }.joined(separator: "\n") }

  /// Keeps each mistake once, in the order of their places.
  init(_ mistakes: [GrammarMistake]) {
    all = Set(mistakes).sorted { $0.place == $1.place ? $0.message < $1.message : $0.place.isBefore($1.place) }
  }
}

extension Place {
  fileprivate func isBefore(_ other: Place) -> Bool { (file, line, column) < (other.file, other.line, other.column) }
}

package struct GrammarMistake: Error, Hashable, Sendable, CustomStringConvertible {
  package enum Cause: Hashable, Sendable {
    case unknownHeading(String)
    case outsideSection
    case expected(String)
    case emptyPattern
    case nestedTooDeeply
    case unknownRule(String, nearest: String?)
    case unknownIntent(String, nearest: String?)
    case unknownSlot(String, nearest: String?)
    case unknownClass(String, nearest: String?)
    case unknownOption(String, family: String, nearest: String?)
    case unknownCost(String, nearest: String?)
    case unusedRule(String, nearest: String?)
    case reservedName(String)
    case misplacedSlot(String, inside: String)
    case badValue(slot: String, expected: String)
    case matchesNothing
    case beginsWithItself(String)
    case tooLarge
  }

  package let place: Place
  package let cause: Cause

  package var description: String { "\(place): error: \(message)" }

  // The build tool reports these before any reply template exists, so they are worded here.
  fileprivate var message: String {
    func hint(_ nearest: String?) -> String { nearest.map { "; did you mean '\($0)'?" } ?? "" }
    return switch cause {
    case .unknownHeading(let text):
      "'\(text)' is no heading; expected one such as 'rule NAME', 'intent NAME' or 'details NAME', or an indent"
    case .outsideSection: "this line needs a heading above it, such as 'rule NAME'"
    case .expected(let text): "expected \(text)"
    case .emptyPattern: "there is nothing to match here"
    case .nestedTooDeeply: "the brackets are nested too deeply"
    case .unknownRule(let name, let nearest): "there is no rule '\(name)'" + hint(nearest)
    case .unknownIntent(let name, let nearest): "there is no intent '\(name)'" + hint(nearest)
    case .unknownSlot(let name, let nearest): "there is no slot '\(name)'" + hint(nearest)
    case .unknownClass(let name, let nearest): "there is no word class '\(name)'" + hint(nearest)
    case .unknownOption(let name, let family, let nearest): "'\(family)' has no option '\(name)'" + hint(nearest)
    case .unknownCost(let name, let nearest): "there is no cost '\(name)'" + hint(nearest)
    case .unusedRule(let name, let nearest): "nothing uses the rule '\(name)'" + hint(nearest)
    case .reservedName(let name): "'\(name)' is built in and cannot be extended"
    case .misplacedSlot(let slot, let owner): "'\(owner)' has no slot '\(slot)'"
    case .badValue(let slot, let expected): "'\(slot)' takes \(expected)"
    case .matchesNothing: "a clause must match at least one word"
    case .beginsWithItself(let name): "rule '\(name)' begins with itself, so it would never end"
    case .tooLarge: "the grammar is too large"
    }
  }

  static func nearest(to name: String, among names: some Sequence<String>) -> String? {
    names.filter { Slip(between: Array($0.utf8), and: Array(name.utf8)) != nil }.min()
  }
}
