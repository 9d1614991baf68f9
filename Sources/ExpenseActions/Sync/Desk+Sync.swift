import ExpenseModel
import IntentParser

extension Desk {
  func perform(_ intent: SyncIntent) throws -> [Outcome] { [] }
}
