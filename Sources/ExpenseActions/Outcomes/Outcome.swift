/// Something that was done, by capability.
package indirect enum Outcome: Sendable {
  case entry(EntryOutcome)
  case balance(BalanceOutcome)
  case roster(RosterOutcome)
  case report(ReportOutcome)
  case rate(RateOutcome)
  case filing(FilingOutcome)
  case tip(TipAnswer)
  case setting(SettingOutcome)
  case talk(TalkOutcome)
  case sync(SyncOutcome)
  case file(FileOutcome)
  case budget(BudgetOutcome)
  case account(AccountOutcome)
  case goal(GoalOutcome)
  case inbox(InboxOutcome)
  case key(KeyOutcome)
  /// Words of a question that its answer takes no account of.
  case unapplied([String])
}

/// Something that the user should hear beside the reply to what they said.
package indirect enum Notice: Sendable {
  /// Only so many of the latest untold texts are kept.
  package static let mostUntold = 10

  /// An unfinished entry was dropped for a new one.
  case dropped(String)
  /// An unfinished entry from an earlier run is offered again.
  case resumed(String)
  /// What was said while nobody could hear it.
  case untold([String])
  case grammarMistakes(String)
  /// The user's grammar is in use, but not all of it does what it seems to.
  case grammarWarnings(String)
  case sync(SyncNotice)
  case file(FileNotice)
  case budget(BudgetNotice)
  case inbox(InboxNotice)
}
