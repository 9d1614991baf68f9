extension Conversation {
  /// Runs before each turn, outside any transaction.
  func catchUpSchedules(storing: Bool) throws {}

  /// What `--remind` prints.
  func dueReminders() throws -> [Outcome] { [] }

  /// Pops up a reminder's text on the desktop, where that is possible.
  package func notifyDesktop(_ text: String) {}
}
