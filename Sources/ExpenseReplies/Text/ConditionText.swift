import ExpenseActions
import Grammars

/// The parts of a question that could not be applied.
struct ConditionText {
  let voice: Voice

  func passage(unapplied words: [String]) -> Passage {
    let quoted = words.map { Say.quoted(text: voice.excerpt($0)) }
    return Passage(Say.leftUnapplied(words: voice.either(quoted)), tint: .yellow)
  }

  func sentence(_ refusal: ConditionRefusal) -> String {
    switch refusal {
    case .cannotApply(let text): Say.cannotApply(text: voice.excerpt(text))
    }
  }
}
