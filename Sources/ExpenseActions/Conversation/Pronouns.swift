import ExpenseModel
import ExpenseStore
import Grammars
import IntentParser

/// Puts a name in the place of a "he", "she" or "they" that stands for someone in the last turns.
///
/// The line is kept as rewritten, so it means the same person whenever it is said again to rebuild a request.
struct Pronouns {
  let listener: Listener
  let books: BooksReader
  let focus: Focus

  private var parser: PhraseParser { listener.parser }

  /// The line unchanged, unless it is plain who is meant.
  func spelledOut(in line: String) throws -> String {
    guard !focus.people.isEmpty, line.utf8.count <= PhraseParser.byteLimit else { return line }
    // Most lines have none, and are spared looking for names.
    guard case let plain = parser.clues(in: line), plain.has(.onePerson) || plain.has(.somePeople) else { return line }
    let roster = try books.roster()
    let clues = parser.clues(in: line, known: roster.knownNames(parser.grammar))
    // In "she paid Ben", she is not Ben.
    let said = Words(line)
    let names = focus.people.compactMap { roster.person($0)?.name }.filter { !said.mention(Words($0)) }
    if let place = clues.words(markedBy: Clue.onePerson.rawValue) {
      guard names.count == 1, !clash(String(line[place]), names[0]) else { return line }
      return line.replacing(place, by: names)
    }
    guard let place = clues.words(markedBy: Clue.somePeople.rawValue), !names.isEmpty else { return line }
    let whole = line.replacing(place, by: names)
    let isMeant = try sharesAmongOthers(whole, count: names.count) || (names.count == 1 && !mayBeShop(in: line))
    return isMeant ? whole : line
  }

  /// A name is never picked for seeming to be a man's or a woman's, but it is doubted.
  private func clash(_ pronoun: String, _ name: String) -> Bool {
    let spoken = parser.clues(in: pronoun)
    let named = parser.clues(in: name)
    return (spoken.has(.man) && named.has(.woman)) || (spoken.has(.woman) && named.has(.man))
  }

  /// In "they refunded me" and "they charged me for the bag", they are not the person who was just named.
  private func mayBeShop(in line: String) throws -> Bool {
    try listener.understand(line, in: books).best.intent.details.contains {
      $0.kind == .refund || $0.wording.description != nil
    }
  }

  /// Elsewhere two names mean something else: "settle up with Anna and Ben" is between those two.
  private func sharesAmongOthers(_ line: String, count: Int) throws -> Bool {
    try listener.understand(line, in: books).best.intent.details.contains { $0.sharing.companions.count >= count }
  }
}

extension String {
  fileprivate func replacing(_ place: Range<Index>, by names: [String]) -> String {
    var line = self
    line.replaceSubrange(place, with: names.dropFirst().reduce(names[0]) { Say.bothNames(first: $0, second: $1) })
    return line
  }
}
