import ExpenseActions
import ExpenseModel

extension ReplyAction {
  /// Nil for an outcome that the JSON does not list either.
  init?(_ outcome: Outcome, roster: Roster) {
    guard let kind = outcome.actionKind else { return nil }
    self.init(kind)
    switch outcome {
    case .entry(let outcome): fill(from: outcome, roster)
    case .balance(let outcome): fill(from: outcome, roster)
    case .report(let outcome): fill(from: outcome, roster)
    case .rate(let outcome): fill(from: outcome)
    case .tip(let answer): tip = Tip(answer)
    case .sync(let outcome): fill(from: outcome)
    case .file(let outcome): fill(from: outcome, roster)
    case .budget(let outcome): fill(from: outcome, roster)
    case .account(let outcome): fill(from: outcome)
    case .goal(let outcome): fill(from: outcome)
    case .roster, .filing, .setting, .talk, .inbox, .key, .unapplied: break
    }
  }

  private mutating func list(_ entries: [Entry], _ roster: Roster) {
    self.entries = entries.map { Booking($0, roster: roster) }
  }

  private mutating func fill(from outcome: EntryOutcome, _ roster: Roster) {
    switch outcome {
    case .recorded(let receipt), .edited(let receipt), .undeleted(let receipt):
      list([receipt.entry], roster)
      if kind == .goalAdd, let goal = receipt.goal { goals = [Goal(goal)] }
    case .deleted(let entry), .swept(let entry, _): list([entry], roster)
    case .summary, .scheduleUntouched: break
    case .history(let revisions): list(revisions.map(\.entry), roster)
    }
  }

  private mutating func fill(from outcome: BalanceOutcome, _ roster: Roster) {
    switch outcome {
    case .balance(let found), .explanation(let found, _):
      balance = Balance(found, roster: roster)
    case .summary(let summary), .costs(let summary):
      balance = Balance(summary.balance, roster: roster)
      totals = Totals(summary.total)
    case .statement(let statement): list(statement.lines.map(\.entry), roster)
    case .kitty(_, let holds, _): totals = Totals(holds)
    case .requests: break
    }
  }

  private mutating func fill(from outcome: ReportOutcome, _ roster: Roster) {
    scope = outcome.scope.map { Scope($0, roster: roster) }
    switch outcome {
    case .list(_, let entries, _), .ranking(_, let entries, _): list(entries, roster)
    case .latest(_, let entry?): list([entry], roster)
    case .spending(let asked, let tally), .earned(let asked, let tally), .outlay(_, let asked, let tally):
      totals = Totals(asked.amounts(of: tally))
    case .count(let asked, let count, let tally):
      totals = Totals(asked.amounts(of: tally))
      totals?.count = count
    case .cost(let asked, let whole, let own):
      totals = Totals(asked.amounts(of: own))
      totals?.groupAmounts = asked.amounts(of: whole)
    case .average(let asked, let total, let average, _):
      totals = Totals(asked.amounts(of: total))
      totals?.average = asked.amounts(of: average)
    case .comparison(let asked, let tally, let period, let other):
      totals = Totals(asked.amounts(of: tally))
      totals?.comparedWith = Part(.days(period), amounts: asked.amounts(of: other))
    case .leftover(let asked, let flow):
      totals = Totals(asked.amounts(of: flow.leftover))
      fillSides(from: flow, asked)
    case .breakdown(let breakdown): fill(from: breakdown)
    case .overview(_, let month, let debts):
      fill(from: month)
      fillSides(from: month.total, month.scope)
      balance = Balance(debts, roster: roster)
    // Only the program asks for a list in pages, and it writes them out as they are read.
    case .longList, .latest(_, nil), .page: break
    }
  }

  private mutating func fill(from breakdown: Breakdown) {
    totals = Totals(breakdown.amounts(of: breakdown.total))
    totals?.parts = breakdown.listedParts.map { Part($0.key, amounts: breakdown.amounts(of: $0.flow)) }
  }

  private mutating func fillSides(from flow: Flow, _ asked: ExpenseActions.Scope) {
    totals?.spent = asked.amounts(of: flow.spent)
    totals?.earned = asked.amounts(of: flow.earned)
  }

  private mutating func fill(from outcome: RateOutcome) {
    switch outcome {
    case .converted(let amount, let result, _): conversion = Conversion(amount: amount, result: result.money)
    case .set, .fixed, .list: break
    }
  }

  private mutating func fill(from outcome: SyncOutcome) {
    switch outcome {
    case .shared(_, _, let news), .joined(_, _, _, _, let news), .synced(let news):
      syncCounts = SyncCounts(sent: news.report.sent, received: news.report.received)
    case .reseated, .changes, .stopped, .status: break
    }
  }

  private mutating func fill(from outcome: FileOutcome, _ roster: Roster) {
    switch outcome {
    case .imported(let summary): importCounts = ImportCounts(added: summary.added, skipped: summary.skipped)
    case .united(let entry, _), .attached(_, let entry), .detached(_, let entry), .receipts(let entry, _, _):
      list([entry], roster)
    case .missing(let entries, _), .news(let entries, _, _): list(entries, roster)
    case .reconciled(let all): list(all.flatMap(\.missing), roster)
    case .exported, .backedUp, .backupsCurrent, .mirroring, .backups, .restored, .checked: break
    }
  }

  private mutating func fill(from outcome: BudgetOutcome, _ roster: Roster) {
    switch outcome {
    case .limitSet(let standing): limits = [Limit(standing, roster: roster)]
    case .limitsAdjusted(let standings), .limits(let standings), .pastLimits(let standings),
      .affordable(_, let standings, _):
      limits = standings.map { Limit($0, roster: roster) }
    case .scheduled(let bill, let posted, _):
      schedules = [Schedule(bill, roster: roster)]
      list(posted, roster)
    case .skipped(_, let next): schedules = [Schedule(next, roster: roster)]
    case .schedules(let bills), .due(let bills, _): schedules = bills.map { Schedule($0, roster: roster) }
    case .alreadyPaid(let entry): list([entry], roster)
    case .caughtUp(let entries): list(entries, roster)
    case .limitRemoved, .spendable, .ended, .settled, .discarded: break
    case .reminderSet, .remindersRemoved, .reminders, .reminded, .timer: break
    }
  }
}
