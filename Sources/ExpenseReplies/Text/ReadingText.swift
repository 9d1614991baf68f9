import Grammars
import IntentParser

/// Which rule took which words, for the best reading and the runner-up.
struct ReadingText {
  let interpretation: Interpretation

  var heading: String { Say.explainBest(intent: interpretation.best.name, cost: interpretation.best.cost) }

  func lines(on screen: Screen) -> [Line] {
    var table = Table(.shrinking, .shrinking, .left)
    table.addHeading(heading)
    addParts(of: interpretation.best, to: &table)
    for judgement in interpretation.best.judgements { addReasons(of: judgement, to: &table) }
    if let runnerUp = interpretation.runnerUp {
      table.addHeading(Say.explainRunnerUp(intent: runnerUp.name, cost: runnerUp.cost))
      addParts(of: runnerUp, to: &table)
    } else {
      table.addHeading(Say.explainNoRunnerUp)
    }
    return table.lines(on: screen)
  }

  private func addReasons(of judgement: Judgement, to table: inout Table) {
    switch judgement.certainty {
    case .sure: table.addHeading(Say.explainDo(score: judgement.score))
    case .doubtful: table.addHeading(Say.explainConfirm(score: judgement.score))
    case .none: table.addHeading(Say.explainDecline(score: judgement.score))
    }
    for reason in judgement.mainReasons {
      table.add(Line(reason.feature), Line((reason.weight > 0 ? "+" : "") + String(reason.weight)), Line(""))
    }
  }

  private func addParts(of reading: Reading, to table: inout Table) {
    for part in reading.parts {
      let slots = part.rule == nil ? Say.explainLeftOver : part.slots.joined(separator: " ")
      table.add(Line(part.text), Line(slots), Line(part.rule ?? "", .dim))
    }
  }
}
