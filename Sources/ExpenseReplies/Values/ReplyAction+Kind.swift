extension ReplyAction {
  /// What an action did. Kinds will be added, so a `switch` over them needs a `default`.
  ///
  ///     reply.actions.filter { $0.kind == .expense }
  public struct Kind: Sendable, Hashable, CustomStringConvertible {
    /// The action's `type` in JSON, such as "limit.set".
    public let description: String

    init(_ type: String) { description = type }
  }
}

extension ReplyAction.Kind {
  // MARK: Entries

  /// An expense was recorded.
  public static let expense = Self("expense")
  /// Money from one person to another was recorded.
  public static let transfer = Self("transfer")
  /// Income was recorded.
  public static let income = Self("income")
  /// A refund was recorded.
  public static let refund = Self("refund")
  /// An entry was changed.
  public static let edit = Self("edit")
  /// An entry was removed.
  public static let delete = Self("delete")
  /// A deleted entry was brought back.
  public static let undelete = Self("undelete")
  /// The versions of an entry were shown.
  public static let historyList = Self("history.list")
  /// A turn was taken back.
  public static let undo = Self("undo")
  /// A turn that was taken back was done again.
  public static let redo = Self("redo")

  // MARK: Accounts and goals

  /// An account's balance was stated.
  public static let accountSet = Self("account.set")
  /// What accounts hold.
  public static let accountStatus = Self("account.status")
  /// An account was renamed, closed or opened again.
  public static let accountEdit = Self("account.edit")
  /// A savings goal was set or changed.
  public static let goalSet = Self("goal.set")
  /// Money was put toward a goal, or taken out of it.
  public static let goalAdd = Self("goal.add")
  /// How far goals have come.
  public static let goalStatus = Self("goal.status")
  /// A goal was dropped.
  public static let goalRemove = Self("goal.remove")

  // MARK: Questions about money

  /// Who owes whom.
  public static let balance = Self("balance")
  /// A group's spending and debts.
  public static let summaryStatus = Self("summary.status")
  /// What a group cost each of its members.
  public static let costList = Self("cost.list")
  /// What one person paid and bore, and what is left.
  public static let statementStatus = Self("statement.status")
  /// A request to pay, to pass on.
  public static let requestStatus = Self("request.status")
  /// What a group's kitty holds.
  public static let kittyStatus = Self("kitty.status")
  /// Entries were listed.
  public static let list = Self("list")
  /// What was spent.
  public static let spending = Self("spending")
  /// What was earned.
  public static let incomeStatus = Self("income.status")
  /// What one person paid.
  public static let paidStatus = Self("paid.status")
  /// What is left of income after spending.
  public static let leftoverStatus = Self("leftover.status")
  /// This month at a glance.
  public static let overviewStatus = Self("overview.status")
  /// A tip was worked out.
  public static let tip = Self("tip")

  // MARK: Currencies

  /// An amount was converted.
  public static let convert = Self("convert")
  /// An exchange rate was stored.
  public static let rateSet = Self("rate.set")
  /// The exchange rates were listed.
  public static let rateList = Self("rate.list")

  // MARK: Categories and places

  /// Some words were filed under a category.
  public static let categoryRule = Self("category.rule")
  /// A filing rule was removed.
  public static let categoryForget = Self("category.forget")
  /// The filing rules were listed.
  public static let ruleList = Self("rule.list")
  /// A category was added.
  public static let categoryAdd = Self("category.add")
  /// A category was renamed.
  public static let categoryRename = Self("category.rename")
  /// A category was merged into another.
  public static let categoryMerge = Self("category.merge")
  /// The categories were listed.
  public static let categoryList = Self("category.list")
  /// A place was given stars.
  public static let placeRate = Self("place.rate")
  /// The rated places were listed.
  public static let placeList = Self("place.list")

  // MARK: People and groups

  /// A group was made, and opened.
  public static let groupCreate = Self("group.create")
  /// A group was opened.
  public static let groupOpen = Self("group.open")
  /// The open group was left for personal entries.
  public static let groupClose = Self("group.close")
  /// A group was renamed, archived or otherwise changed.
  public static let groupEdit = Self("group.edit")
  /// The groups were listed.
  public static let groupList = Self("group.list")
  /// A person was added, perhaps to a group.
  public static let personAdd = Self("person.add")
  /// A person was removed, perhaps only from a group.
  public static let personRemove = Self("person.remove")
  /// A person was renamed, nicknamed or merged.
  public static let personEdit = Self("person.edit")
  /// People were listed.
  public static let personList = Self("person.list")

  // MARK: Limits

  /// A limit was set.
  public static let limitSet = Self("limit.set")
  /// Money was moved into or out of limits, or rolling over was switched.
  public static let limitAdjust = Self("limit.adjust")
  /// A limit was removed.
  public static let limitRemove = Self("limit.remove")
  /// What is left of some limits.
  public static let limitStatus = Self("limit.status")
  /// Whether a purchase fits.
  public static let affordStatus = Self("afford.status")
  /// What can be spent until the next pay.
  public static let spendableStatus = Self("spendable.status")

  // MARK: Schedules and reminders

  /// A schedule was added.
  public static let scheduleAdd = Self("schedule.add")
  /// A schedule was changed.
  public static let scheduleChange = Self("schedule.change")
  /// One day of a schedule was skipped.
  public static let scheduleSkip = Self("schedule.skip")
  /// A schedule was ended.
  public static let scheduleEnd = Self("schedule.end")
  /// The schedules were listed.
  public static let scheduleList = Self("schedule.list")
  /// Bills that were held back were posted.
  public static let schedulePost = Self("schedule.post")
  /// Bills that were held back were dropped.
  public static let scheduleDiscard = Self("schedule.discard")
  /// The bills that fall due were listed.
  public static let billList = Self("bill.list")
  /// A bill turned out to be paid already.
  public static let billStatus = Self("bill.status")
  /// A reminder was added.
  public static let reminderAdd = Self("reminder.add")
  /// Reminders were removed.
  public static let reminderRemove = Self("reminder.remove")
  /// The reminders were listed.
  public static let reminderList = Self("reminder.list")
  /// A reminder is due.
  public static let reminderStatus = Self("reminder.status")
  /// The system's timer was prepared for reminders.
  public static let reminderTimer = Self("reminder.timer")

  // MARK: Files and sync

  /// A file was imported.
  public static let `import` = Self("import")
  /// Accounts were compared with their statements.
  public static let reconciliationStatus = Self("reconciliation.status")
  /// The books or a report were written to a file.
  public static let export = Self("export")
  /// A receipt was attached to an entry.
  public static let receiptAdd = Self("receipt.add")
  /// An entry's receipts were removed.
  public static let receiptRemove = Self("receipt.remove")
  /// An entry's receipts were listed.
  public static let receiptList = Self("receipt.list")
  /// A backup was written.
  public static let backup = Self("backup")
  /// The backups are up to date.
  public static let backupStatus = Self("backup.status")
  /// The backups were listed.
  public static let backupList = Self("backup.list")
  /// The books were restored from a backup.
  public static let restore = Self("restore")
  /// The books were checked.
  public static let booksStatus = Self("books.status")
  /// The books were checked and rebuilt.
  public static let booksRepair = Self("books.repair")
  /// Changes were exchanged through shared folders.
  public static let sync = Self("sync")
  /// A folder is no longer shared.
  public static let syncStop = Self("sync.stop")
  /// The shared folders were listed.
  public static let syncStatus = Self("sync.status")
  /// What came from other devices was listed.
  public static let changeList = Self("change.list")

  // MARK: From a phone

  /// A folder was made the inbox.
  public static let inboxSet = Self("inbox.set")
  /// The inbox is no longer read.
  public static let inboxStop = Self("inbox.stop")
  /// The lines that wait in the inbox were listed.
  public static let inboxList = Self("inbox.list")
  /// Lines that waited were dropped.
  public static let inboxDrop = Self("inbox.drop")
  /// A key was made.
  public static let keyAdd = Self("key.add")
  /// Keys were revoked.
  public static let keyRemove = Self("key.remove")
  /// The keys were listed.
  public static let keyList = Self("key.list")

  // MARK: Settings and help

  /// A setting was changed.
  public static let setting = Self("setting")
  /// The settings were listed.
  public static let settingList = Self("setting.list")
  /// The shortcuts were listed.
  public static let shortcutList = Self("shortcut.list")
  /// Help was given.
  public static let help = Self("help")
}
