import ExpenseActions
import ExpenseModel

// The one place that names an outcome, for the JSON and the typed values alike.

extension Outcome {
  /// Nil for mere talk, and for a step that another action implies. Neither is listed.
  var actionKind: ReplyAction.Kind? {
    switch self {
    case .entry(let outcome): outcome.actionKind
    case .balance(let outcome): outcome.actionKind
    case .roster(let outcome): outcome.actionKind
    case .report(let outcome): outcome.actionKind
    case .rate(let outcome): outcome.actionKind
    case .filing(let outcome): outcome.actionKind
    case .setting(let outcome): outcome.actionKind
    case .talk(let outcome): outcome.actionKind
    case .sync(let outcome): outcome.actionKind
    case .file(let outcome): outcome.actionKind
    case .budget(let outcome): outcome.actionKind
    case .account(let outcome): outcome.actionKind
    case .goal(let outcome): outcome.actionKind
    case .inbox(let outcome): outcome.actionKind
    case .key(let outcome): outcome.actionKind
    case .tip: .tip
    case .unapplied: nil
    }
  }
}

extension Entry.Kind {
  var actionKind: ReplyAction.Kind {
    switch self {
    case .expense: .expense
    case .transfer: .transfer
    case .income: .income
    case .refund: .refund
    }
  }
}

extension EntryOutcome {
  fileprivate var actionKind: ReplyAction.Kind? {
    switch self {
    case .recorded(let receipt): receipt.goal != nil && receipt.entry.isMove ? .goalAdd : receipt.entry.kind.actionKind
    case .undeleted: .undelete
    case .swept(_, let isDeleted): isDeleted ? .delete : .edit
    case .summary, .scheduleUntouched: nil
    case .edited: .edit
    case .deleted: .delete
    case .history: .historyList
    }
  }
}

extension BalanceOutcome {
  fileprivate var actionKind: ReplyAction.Kind? {
    switch self {
    case .balance, .explanation: .balance
    case .summary: .summaryStatus
    case .costs: .costList
    case .statement: .statementStatus
    case .requests: .requestStatus
    case .kitty: .kittyStatus
    }
  }
}

extension RosterOutcome {
  fileprivate var actionKind: ReplyAction.Kind? {
    switch self {
    case .created, .household: .groupCreate
    case .mayGather, .mayReshare, .followed: nil
    case .moved(let move): move.isJoining ? .personAdd : .personRemove
    case .coupled, .uncoupled: .groupEdit
    case .settlesIn(_, let isImplied): isImplied ? nil : .groupEdit
    case .opened: .groupOpen
    case .closed: .groupClose
    case .renamedGroup, .archived, .restored, .weighed, .pooled, .gathered: .groupEdit
    case .added: .personAdd
    case .removed: .personRemove
    case .supported(_, let isNew): isNew ? .personAdd : .personEdit
    case .renamedPerson, .nicknamed, .merged: .personEdit
    case .groups: .groupList
    case .people: .personList
    }
  }
}

extension ReportOutcome {
  fileprivate var actionKind: ReplyAction.Kind? {
    switch self {
    case .list, .longList, .ranking, .latest: .list
    case .spending, .count, .cost, .average, .comparison: .spending
    case .breakdown(let breakdown): breakdown.isIncome ? .incomeStatus : .spending
    case .earned: .incomeStatus
    case .leftover: .leftoverStatus
    case .outlay: .paidStatus
    case .overview: .overviewStatus
    case .page: .export
    }
  }
}

extension RateOutcome {
  fileprivate var actionKind: ReplyAction.Kind? {
    switch self {
    case .set(_, let isAnswer): isAnswer ? nil : .rateSet
    case .fixed: .rateSet
    case .converted: .convert
    case .list: .rateList
    }
  }
}

extension FilingOutcome {
  fileprivate var actionKind: ReplyAction.Kind? {
    switch self {
    case .rule(_, _, let isLearnt): isLearnt ? nil : .categoryRule
    case .forgotten: .categoryForget
    case .rules: .ruleList
    case .added: .categoryAdd
    case .moved(_, _, _, let isMerge): isMerge ? .categoryMerge : .categoryRename
    case .categories: .categoryList
    case .rated(_, let isAside): isAside ? nil : .placeRate
    case .ratings: .placeList
    }
  }
}

extension SettingOutcome {
  fileprivate var actionKind: ReplyAction.Kind? {
    switch self {
    case .name, .homeCurrency, .travel, .backHome, .shortcut, .forgot, .taxYear, .payTo: .setting
    case .settings: .settingList
    case .shortcuts: .shortcutList
    }
  }
}

extension TalkOutcome {
  fileprivate var actionKind: ReplyAction.Kind? {
    switch self {
    case .help: .help
    case .reversed(_, let isRedo): isRedo ? .redo : .undo
    case .cancelled, .repeated, .hello, .thanks, .goodbye, .welcome: nil
    }
  }
}

extension SyncOutcome {
  fileprivate var actionKind: ReplyAction.Kind? {
    switch self {
    case .shared, .joined, .synced: .sync
    case .reseated: .setting
    case .changes: .changeList
    case .stopped: .syncStop
    case .status: .syncStatus
    }
  }
}

extension FileOutcome {
  fileprivate var actionKind: ReplyAction.Kind? {
    switch self {
    case .imported: .import
    case .missing, .news: .list
    case .united: .edit
    case .reconciled: .reconciliationStatus
    case .exported: .export
    case .attached: .receiptAdd
    case .detached: .receiptRemove
    case .receipts: .receiptList
    case .backedUp: .backup
    case .backupsCurrent: .backupStatus
    case .mirroring: .setting
    case .backups: .backupList
    case .restored: .restore
    case .checked(_, _, let wasRebuilt): wasRebuilt ? .booksRepair : .booksStatus
    }
  }
}

extension BudgetOutcome {
  fileprivate var actionKind: ReplyAction.Kind? {
    switch self {
    case .limitSet: .limitSet
    case .limitsAdjusted: .limitAdjust
    case .limitRemoved: .limitRemove
    case .limits, .pastLimits: .limitStatus
    case .affordable: .affordStatus
    case .spendable: .spendableStatus
    case .scheduled(_, _, let step): step == .changed ? .scheduleChange : .scheduleAdd
    case .skipped: .scheduleSkip
    case .ended: .scheduleEnd
    case .schedules: .scheduleList
    case .due: .billList
    case .alreadyPaid: .billStatus
    case .settled: nil
    case .caughtUp: .schedulePost
    case .discarded: .scheduleDiscard
    case .reminderSet: .reminderAdd
    case .remindersRemoved: .reminderRemove
    case .reminders: .reminderList
    case .reminded: .reminderStatus
    case .timer: .reminderTimer
    }
  }
}

extension AccountOutcome {
  fileprivate var actionKind: ReplyAction.Kind? {
    switch self {
    case .stated: .accountSet
    case .status: .accountStatus
    case .renamed, .closed, .reopened: .accountEdit
    }
  }
}

extension GoalOutcome {
  fileprivate var actionKind: ReplyAction.Kind? {
    switch self {
    case .set: .goalSet
    case .status: .goalStatus
    case .removed: .goalRemove
    }
  }
}

extension InboxOutcome {
  fileprivate var actionKind: ReplyAction.Kind? {
    switch self {
    case .set: .inboxSet
    case .stopped: .inboxStop
    case .waiting, .review: .inboxList
    case .dropped: .inboxDrop
    }
  }
}

extension KeyOutcome {
  fileprivate var actionKind: ReplyAction.Kind? {
    switch self {
    case .made: .keyAdd
    case .revoked: .keyRemove
    case .list: .keyList
    }
  }
}
