extension ReplyAction {
  /// How many rows a file brought.
  public struct ImportCounts: Sendable, Equatable {
    /// Rows that are new to the books.
    public let added: Int
    /// Rows that the books already had, from an earlier import or because they were spoken.
    public let skipped: Int
  }

  /// How many changes were exchanged.
  public struct SyncCounts: Sendable, Equatable {
    /// Changes that went to other devices.
    public let sent: Int
    /// Changes that came from them.
    public let received: Int
  }
}
