extension Conversation {
  /// Runs after each turn that changed the books, outside any transaction.
  func backUpIfDue() {}

  /// The paths that Tab offers, or nil where the line takes no path.
  func pathCompletions(of word: String, in line: String) -> [String]? { nil }

  /// Carries out a request that cannot run inside a transaction, such as a restore. Nil leaves it to the desk.
  func performOutsideTransaction(_ request: Request, storing: Bool) throws -> [Outcome]? { nil }
}
