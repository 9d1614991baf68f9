import ExpenseModel
import ExpenseStore
import Grammars
import IntentParser

/// Says which entries the topic of a question stands for.
struct Topics {
  private static let pieceLimit = 20
  private static let joiners = Say.topicJoiners.split(separator: " ") + contrasts
  private static let contrasts = Say.topicContrasts.split(separator: " ")
  private static let smallWords = Say.topicSmallWords.split(separator: " ")
  private static let placeLeads = Say.topicPlaceLeads.split(separator: " ")

  let context: TurnContext

  /// "fish and chips" is one thing where the books have it, and two where they do not.
  func pieces(of topic: String) throws -> [String] {
    let children = try context.roster.people.filter { $0.role == .dependant }.map(\.name)
    if !children.isEmpty, context.parser.clues(in: topic).has(.allChildren) { return [topic] + children }
    let pieces = topic.split(separator: ",").flatMap { part in
      part.split(separator: " ").split { Self.joiners.contains($0.lowercased()[...]) }.map(Self.withoutLead)
    }
    if try pieces.count < 2 || isMentioned(topic) { return [topic] }
    return pieces.prefix(Self.pieceLimit).filter { !$0.isEmpty }
  }

  /// The sides of "coffee versus beer", or in a comparison of "coffee or beer". Nil for a topic to be added up.
  func sides(of topic: String, isComparison: Bool) throws -> [String]? {
    let words = topic.lowercased().split(separator: " ")
    let isChoice = isComparison && words.contains(where: Say.topicChoice.split(separator: " ").contains)
    guard isChoice || words.contains(where: Self.contrasts.contains) else { return nil }
    let sides = try pieces(of: topic)
    return sides.count > 1 ? sides : nil
  }

  /// "groceries at Lidl" as two conditions, so that it finds an entry that is only called "Lidl".
  func thingAndPlace(in topic: String) -> (thing: String, place: String)? {
    let parts = topic.split(separator: " ").split { Self.placeLeads.contains($0.lowercased()[...]) }
    return parts.count == 2 ? (Self.withoutLead(parts[0]), Self.withoutLead(parts[1])) : nil
  }

  /// The entries that mention all of these words, or are filed under the category that they name.
  func coverage(of topic: String) throws -> Coverage {
    let names = try context.categories.named(topic).map { [$0] } ?? context.parser.categories(namedBy: topic)
    let current = try names.map { try context.categories.named($0) ?? $0 }
    return try context.categories.coverage(of: Words(topic), orUnder: current)
  }

  func isMentioned(_ topic: String) throws -> Bool {
    var filter = EntryFilter()
    filter.topics = [try coverage(of: topic)]
    return try context.books.hasEntries(filter)
  }

  /// Whether "nothing" would be a true answer: the books know the words, or they are plainly a thing or a name.
  func isUnderstood(_ topic: String) throws -> Bool {
    if topic.first?.isUppercase == true { return true }
    return try isThing(topic) || isMentioned(topic)
  }

  func isThing(_ topic: String) throws -> Bool {
    try context.categories.category(for: topic) != nil || !coverage(of: topic).categories.isEmpty
  }

  private static func withoutLead(_ words: ArraySlice<Substring>) -> String {
    words.drop { smallWords.contains($0.lowercased()[...]) }.joined(separator: " ")
  }
}

extension BooksReader {
  func hasEntries(_ filter: EntryFilter) throws -> Bool { try !entries(filter, .newestFirst, limit: 1).isEmpty }
}
