import ExpenseModel
import IntentParser

/// How a phrase was read, in the shape of a reply.
enum ReadingJSON {
  static func object(for interpretation: Interpretation, say: String) -> JSON {
    let readings = [interpretation.best, interpretation.runnerUp].compactMap { $0 }
    let action: JSON = ["type": "reading.list", "readings": .array(readings.map(reading))]
    return ["status": "done", "say": .string(say), "actions": [action]]
  }

  private static func reading(_ reading: Reading) -> JSON {
    let parts = reading.parts.map { part -> JSON in
      ["text": .string(part.text), "slots": JSON(strings: part.slots), "rule": JSON(part.rule)]
    }
    return [
      "intent": .string(reading.name), "cost": JSON(reading.cost), "parts": .array(parts),
      "verdicts": .array(reading.judgements.map(verdict)),
    ]
  }

  private static func verdict(_ judgement: Judgement) -> JSON {
    let name =
      switch judgement.certainty {
      case .sure: "do"
      case .doubtful: "confirm"
      case .none: "decline"
      }
    let reasons = judgement.mainReasons.map { reason -> JSON in
      ["feature": .string(reason.feature), "weight": JSON(reason.weight)]
    }
    return ["verdict": .string(name), "score": JSON(judgement.score), "reasons": .array(reasons)]
  }
}
