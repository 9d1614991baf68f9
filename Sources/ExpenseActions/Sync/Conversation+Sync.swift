extension Conversation {
  /// Runs before each turn, outside any transaction.
  func receiveChanges() {}

  /// Runs after each turn that changed the books, outside any transaction.
  func sendChanges() {}

  /// Carries out a request that manages its own transactions. Nil leaves it to the desk.
  func performSyncOutsideTransaction(_ request: Request, storing: Bool) throws -> [Outcome]? { nil }
}
