import ExpenseActions

/// One thing that a turn did or found out, as values. It is one element of `actions` in the JSON.
///
/// Its kind says which of the other properties are filled. Kinds and properties will be added.
///
///     let action = conversation.say("taxi 30 euros with Anna").actions[0]
///     action.kind == .expense
///     action.entries[0].owed  // me 15.00 EUR, Anna 15.00 EUR
public struct ReplyAction: Sendable, Equatable {
  /// What was done.
  public let kind: Kind
  /// The entries that were recorded, changed, removed, listed or posted; for a history, the versions of one.
  public internal(set) var entries: [Booking] = []
  /// Who owes whom, for `balance`, `summaryStatus` and `overviewStatus`.
  public internal(set) var balance: Balance?
  /// The sums that a question about spending, income or payments asked for.
  public internal(set) var totals: Totals?
  /// What a list or a sum was narrowed to.
  public internal(set) var scope: Scope?
  /// The bill and its tip, for `tip`.
  public internal(set) var tip: Tip?
  /// The amount in two currencies, for `convert`.
  public internal(set) var conversion: Conversion?
  /// The limits that were set, adjusted or asked about.
  public internal(set) var limits: [Limit] = []
  /// The schedules that were added, changed, skipped or listed.
  public internal(set) var schedules: [Schedule] = []
  /// The accounts that were stated, changed or asked about.
  public internal(set) var accounts: [Account] = []
  /// The goals that were set, added to or asked about.
  public internal(set) var goals: [Goal] = []
  /// How many rows a file brought, for `import`.
  public internal(set) var importCounts: ImportCounts?
  /// How many changes were exchanged, for `sync`.
  public internal(set) var syncCounts: SyncCounts?

  init(_ kind: Kind) { self.kind = kind }
}

extension Reply {
  /// What was done, in order. It is empty for a question, a refusal, small talk and cancelling.
  public var actions: [ReplyAction] { outcomes.compactMap { ReplyAction($0, roster: context.roster) } }
}
