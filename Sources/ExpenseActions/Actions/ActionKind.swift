/// Every kind of action. The simulation of whole lives fails unless it has performed each of them.
package enum ActionKind: CaseIterable, Sendable {
  case record, post, importEntry, revise, delete, reviseAll, undelete, attachReceipt, makeUser, setPerson
  case mergePerson, setGroup, enrol, setMembership, setPreferences, setShortcut, removeShortcut, setCategory
  case setCategoryRule, removeCategoryRule, setRating, setRates, setAccount, stateBalance, setGoal, removeGoal
  case setLimit, removeLimit, setSchedule, removeSchedule, setReminder, removeReminder, matchRow, importRecord
  case noteImport, takeLine, holdLine, settleLine, undo, redo, rebuild

  case openGroup, lastingGroup, lastMentioned, localeCurrency, oddCentQueue, agenda, reminderLog, timerOffered
  case answered, reply, inboxFolder, inboxAway, inboxFile

  case share, join, takeSeat, stop, exchange, seatGuest, publish, receive

  case export, writePage, open, installTimer, backUp, makeDueBackups, startDueBackups, markBackupStarted, mirror
  case restore, makeFolder, setKeys
}

extension Action {
  /// It has no default, so that a new action must be given a kind.
  var kind: ActionKind {
    switch self {
    case .record: .record
    case .post: .post
    case .importEntry: .importEntry
    case .revise: .revise
    case .delete: .delete
    case .reviseAll: .reviseAll
    case .undelete: .undelete
    case .attachReceipt: .attachReceipt
    case .makeUser: .makeUser
    case .setPerson: .setPerson
    case .mergePerson: .mergePerson
    case .setGroup: .setGroup
    case .enrol: .enrol
    case .setMembership: .setMembership
    case .setPreferences: .setPreferences
    case .setShortcut: .setShortcut
    case .removeShortcut: .removeShortcut
    case .setCategory: .setCategory
    case .setCategoryRule: .setCategoryRule
    case .removeCategoryRule: .removeCategoryRule
    case .setRating: .setRating
    case .setRates: .setRates
    case .setAccount: .setAccount
    case .stateBalance: .stateBalance
    case .setGoal: .setGoal
    case .removeGoal: .removeGoal
    case .setLimit: .setLimit
    case .removeLimit: .removeLimit
    case .setSchedule: .setSchedule
    case .removeSchedule: .removeSchedule
    case .setReminder: .setReminder
    case .removeReminder: .removeReminder
    case .takeLine: .takeLine
    case .holdLine: .holdLine
    case .settleLine: .settleLine
    case .matchRow: .matchRow
    case .noteImport: .noteImport
    case .importRecord: .importRecord
    case .undo: .undo
    case .redo: .redo
    case .rebuild: .rebuild
    case .remember(.openGroup): .openGroup
    case .remember(.lastingGroup): .lastingGroup
    case .remember(.lastMentioned): .lastMentioned
    case .remember(.localeCurrency): .localeCurrency
    case .remember(.oddCentQueue): .oddCentQueue
    case .remember(.agenda): .agenda
    case .remember(.reminderLog): .reminderLog
    case .remember(.timerOffered): .timerOffered
    case .remember(.answered): .answered
    case .remember(.reply): .reply
    case .remember(.inboxFolder): .inboxFolder
    case .remember(.inboxAway): .inboxAway
    case .remember(.inboxFile): .inboxFile
    case .sync(.share): .share
    case .sync(.join): .join
    case .sync(.takeSeat): .takeSeat
    case .sync(.stop): .stop
    case .sync(.exchange): .exchange
    case .sync(.seatGuest): .seatGuest
    case .sync(.publish): .publish
    case .sync(.receive): .receive
    case .file(.export): .export
    case .file(.writePage): .writePage
    case .file(.open): .open
    case .file(.installTimer): .installTimer
    case .file(.makeFolder): .makeFolder
    case .file(.setKeys): .setKeys
    case .file(.backUp): .backUp
    case .file(.makeDueBackups): .makeDueBackups
    case .file(.startDueBackups): .startDueBackups
    case .file(.markBackupStarted): .markBackupStarted
    case .file(.mirror): .mirror
    case .file(.restore): .restore
    }
  }
}
