import ExpenseModel
import IntentParser

/// Finds what a declined phrase was about, so that the reply can point to the nearest command.
struct Hinting {
  /// A longer description is more likely the rest of a sentence than the name of a thing.
  private static let longestThing = 3

  let parser: PhraseParser
  let request: Request

  /// The reply, with a hint if it declines the phrase as a whole.
  func adding(to reply: Reply) -> Reply {
    guard case .refused(let refusal) = reply.content, let reason = Hint.Reason(refusal) else { return reply }
    let known = reply.context.roster.knownNames(parser.grammar)
    let clues = parser.clues(in: request.speech.firstLine, known: known)
    let hint = Hint(
      reason: reason, topic: Hint.Topic.allCases.first { clues.has(rule: $0.ruleName) }, isOrder: clues.has(.order),
      ownWords: ownWords(known: known))
    var hinted = reply
    hinted.content = .refused(.declined(hint))
    return hinted
  }

  /// The thing and the amount that were named, if those alone would be recorded.
  private func ownWords(known: KnownNames) -> String? {
    guard let details = request.intent.details.first, details.kind == nil, details.wording.category != nil,
      let thing = details.wording.description, thing.plainWords.count <= Self.longestThing, !thing.contains(","),
      let amount = details.amount
    else { return nil }
    let phrase = thing + " " + amount.text
    guard let reading = try? parser.parse(phrase, known: known, isAnswer: false).best, reading.mood == nil,
      reading.strays.isEmpty, case .record(let record) = reading.intent, record.entries.count == 1
    else { return nil }
    let entry = record.entries[0]
    return entry.certainty == .sure && entry.amount == amount && entry.wording.description == thing ? phrase : nil
  }
}

extension Hint.Reason {
  fileprivate init?(_ refusal: Refusal) {
    switch refusal {
    case .notUnderstood(let text): self = .notUnderstood(text)
    case .unplaced(let text): self = .unplaced(text)
    case .notAnEntry(let mood): self = .mood(mood)
    case .notACommand: self = .notNow
    default: return nil
    }
  }
}

extension Hint.Topic {
  var ruleName: String { "about-" + rawValue }
}
