import ExpenseModel
import IntentParser

extension Desk {
  func perform(_ intent: FileIntent) throws -> [Outcome] { [] }
}
