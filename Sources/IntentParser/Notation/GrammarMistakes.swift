/// Everything that is wrong with a grammar, a line each as `file:line:column: error: cause`.
public struct GrammarMistakes: Error, Sendable, CustomStringConvertible {
  package let all: [GrammarMistake]

  /// The mistakes, a line each.
  public var description: String { all.map(\.description).joined(separator: "\n") }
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
    case reservedName(String)
    case misplacedSlot(String, inside: String)
    case badValue(slot: String, expected: String)
    case matchesNothing
    case beginsWithItself(String)
    case tooLarge
  }

  package let place: Place
  package let cause: Cause

  // The build tool reports these before any reply template exists, so they are worded here.
  package var description: String {
    func hint(_ nearest: String?) -> String { nearest.map { "; did you mean '\($0)'?" } ?? "" }
    let message =
      switch cause {
      case .unknownHeading(let text):
        "'\(text)' is no heading; expected 'rule NAME', 'intent NAME', 'details NAME', 'spelling' or 'sounds', or an indent"
      case .outsideSection: "this line needs a heading above it, such as 'rule NAME'"
      case .expected(let text): "expected \(text)"
      case .emptyPattern: "there is nothing to match here"
      case .nestedTooDeeply: "the brackets are nested too deeply"
      case .unknownRule(let name, let nearest): "there is no rule '\(name)'" + hint(nearest)
      case .unknownIntent(let name, let nearest): "there is no intent '\(name)'" + hint(nearest)
      case .unknownSlot(let name, let nearest): "there is no slot '\(name)'" + hint(nearest)
      case .reservedName(let name): "'\(name)' is built in and cannot be extended"
      case .misplacedSlot(let slot, let owner): "'\(owner)' has no slot '\(slot)'"
      case .badValue(let slot, let expected): "'\(slot)' takes \(expected)"
      case .matchesNothing: "a clause must match at least one word"
      case .beginsWithItself(let name): "rule '\(name)' begins with itself, so it would never end"
      case .tooLarge: "the grammar is too large"
      }
    return "\(place): error: \(message)"
  }

  static func nearest(to name: String, among names: some Sequence<String>) -> String? {
    names.filter { Slip(between: Array($0.utf8), and: Array(name.utf8)) != nil }.min()
  }
}
