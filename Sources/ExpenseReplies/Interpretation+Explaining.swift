import ExpenseModel
import Grammars
import IntentParser

extension Interpretation {
  /// Which rule took which words, for the best reading and the runner-up.
  package func text(on screen: Screen) -> String {
    var table = Table(.shrinking, .shrinking, .left)
    func add(_ reading: Reading, under heading: String) {
      table.addHeading(heading)
      for part in reading.parts {
        table.add(
          Line(part.text), Line(part.rule == nil ? Say.explainLeftOver : part.slots.joined(separator: " ")),
          Line(part.rule ?? "", .dim))
      }
    }
    add(best, under: Say.explainBest(intent: best.name, cost: best.cost))
    if let runnerUp {
      add(runnerUp, under: Say.explainRunnerUp(intent: runnerUp.name, cost: runnerUp.cost))
    } else {
      table.addHeading(Say.explainNoRunnerUp)
    }
    return table.lines(on: screen).map { $0.render(on: screen) }.joined(separator: "\n")
  }

  package var json: String {
    let readings = [best, runnerUp].compactMap { $0 }.map { reading -> JSON in
      let parts = reading.parts.map { part -> JSON in
        ["text": JSON(part.text), "slots": .array(part.slots.map(JSON.string)), "rule": JSON(part.rule)]
      }
      return ["intent": JSON(reading.name), "cost": JSON(reading.cost), "parts": .array(parts)]
    }
    let action: JSON = ["type": "reading.list", "readings": .array(readings)]
    return
      (["status": "done", "say": JSON(Say.explainBest(intent: best.name, cost: best.cost)), "actions": [action]] as JSON)
      .text
  }
}
