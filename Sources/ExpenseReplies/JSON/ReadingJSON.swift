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
    return ["intent": .string(reading.name), "cost": JSON(reading.cost), "parts": .array(parts)]
  }
}
