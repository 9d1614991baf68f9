import ExpenseActions
import ExpenseModel
import Grammars

/// What is said of a tip.
struct TipText {
  let voice: Voice

  func passage(_ answer: TipAnswer) -> Passage {
    let each = answer.each.map { Say.tipEach(amount: voice.money($0)) }
    if let each, answer.tip.minor == 0 { return Passage(each) }
    return Passage(Say.tipAnswer(tip: voice.money(answer.tip), total: voice.money(answer.total)), each)
  }
}
