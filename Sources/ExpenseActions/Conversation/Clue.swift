import Grammars
import IntentParser

/// The rules in `Grammars/en/clues` that the conversation asks about.
enum Clue: String, CaseIterable {
  /// "turn on the lights".
  case order
  /// "checking has 4250".
  case sentence
  /// "my pay was".
  case saidOfSubject = "said-of-subject"
  /// A "he" or "she" that nothing before it in the phrase can stand for.
  case onePerson = "one-person"
  /// The same for "they".
  case somePeople = "some-people"
  case man, woman
  /// "skip", "not now".
  case later
  /// "it" or "that".
  case oneThing = "one-thing"
  /// "those", which may be two entries or one pair of shoes.
  case someThings = "some-things"
  /// "both", "those three".
  case countedThings = "counted-things"
  /// "in total", "one receipt".
  case wholeBill = "whole-bill"
  /// "the kids".
  case allChildren = "all-children"
  /// "I" or "my".
  case speakerAlone = "speaker-alone"
  case cardName = "card-name"
  case bankName = "bank-name"
  case cashName = "cash-name"
  case savingsName = "savings-name"
  /// "my credit card".
  case anyCard = "any-card"
  /// "the bank".
  case anyBankAccount = "any-bank-account"
  case accountInFileName = "account-in-file-name"
  case cardInFileName = "card-in-file-name"
  /// "the card".
  case vagueName = "vague-name"
}

extension Clues {
  func has(_ clue: Clue) -> Bool { has(rule: clue.rawValue) }
}

extension PhraseParser {
  func clues(in line: String, known: KnownNames = KnownNames()) -> Clues {
    Clues(in: line, by: .englishClues, spelling: grammar, known: known)
  }
}
