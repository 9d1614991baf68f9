import ExpenseModel
import IntentParser

/// Who is talking, which decides what the gate lets through.
enum Speaker: Equatable {
  /// The user, at the computer that keeps the books.
  case user
  /// The user, through a key.
  case phone
  /// A member of this group, through a key, in books that hold nothing else.
  case guest(of: Identifier)
  /// A line of the inbox, with nobody there to answer.
  case inbox

  var isGuest: Bool { if case .guest = self { true } else { false } }

  /// Why this speaker may not even begin with an intent.
  func refusal(of intent: Intent) -> Refusal? {
    switch self {
    case .user, .inbox: nil
    case .phone: intent.needsComputer ? .key(.onlyAtComputer) : nil
    case .guest(let group): intent.needsComputer || !intent.isOpenToGuests ? .key(.onlyInGroup(group)) : nil
    }
  }

  /// Why this speaker may not do something, whichever intent led to it.
  func refusal(of action: Action) -> Refusal? {
    switch self {
    case .user, .inbox: nil
    case .phone: action.needsComputer ? .key(.onlyAtComputer) : nil
    case .guest(let group): action.stays(within: group) ? nil : .key(.onlyInGroup(group))
    }
  }
}

extension Intent {
  /// Whether it names a file or a folder, shares the books, or makes a key.
  fileprivate var needsComputer: Bool {
    switch self {
    case .file(let intent): ![.missing, .news, .reconcile, .same, .move].contains(intent.action)
    case .sync(let intent): ![.now, .status, .news].contains(intent.action)
    case .inbox(let intent): intent.action == .set || intent.action == .stop
    case .key(let intent): intent.action == .add || intent.action == .invite
    default: job.access == .writesFiles
    }
  }

  /// The others would only change a guest's own copy, which would mislead them.
  fileprivate var isOpenToGuests: Bool {
    switch self {
    case .record, .edit, .balance, .report, .followUp, .tip, .talk, .answer, .limit, .account, .goal: true
    // The bills that are held back may be the host's own.
    case .schedule(let intent): intent.action != .catchup && intent.action != .discard
    case .roster(let intent): job.access == .reads || intent.action == .open
    case .rate, .filing: job.access == .reads
    case .sync(let intent): intent.action == .news
    // The settings say where the books lie.
    case .setting, .file, .inbox, .key: false
    }
  }

  /// Whether a line of the inbox may mean this.
  var onlyRecords: Bool {
    switch self {
    case .record: true
    case .balance(let intent): intent.action == .settle
    case .schedule(let intent): intent.action == .pay
    default: false
    }
  }
}

extension Action {
  fileprivate var needsComputer: Bool {
    switch self {
    case .file(.setKeys), .sync(.exchange): false
    case .file, .sync, .attachReceipt, .importEntry, .importRecord: true
    default: false
    }
  }

  /// It has no default, so that a new action is closed to guests until someone decides otherwise.
  fileprivate func stays(within group: Identifier) -> Bool {
    switch self {
    case .record(let entry), .post(let entry): entry.group == group
    // The host may have moved it out of the group, and would then have it twice.
    case .undelete: false
    case .setAccount(let account): account.scope ?? group == group
    case .revise(let old, let new): old.group == group && new.group == group
    case .delete(let entries): entries.allSatisfy { $0.group == group }
    case .reviseAll(let olds, let news): (olds + news).allSatisfy { $0.group == group }
    case .stateBalance(let balance): balance.scope == group
    case .setGoal(let goal), .removeGoal(let goal): goal.scope == group
    case .setLimit(let limit), .removeLimit(let limit): limit.scope == group
    case .setSchedule(let schedule), .removeSchedule(let schedule): schedule.scope == group
    case .remember(.openGroup(let opened)): opened == group
    // An entry may imply these, which stay in the guest's own books. Those hold only the guest's own turns to undo.
    case .setCategory, .setCategoryRule, .setRating, .setPreferences, .remember, .undo, .redo: true
    case .attachReceipt, .importEntry, .importRecord, .matchRow, .noteImport, .takeLine, .holdLine, .settleLine: false
    case .makeUser, .setPerson, .mergePerson, .setGroup, .enrol, .setMembership, .setRates: false
    case .setShortcut, .removeShortcut, .removeCategoryRule, .setReminder, .removeReminder: false
    case .rebuild, .sync, .file: false
    }
  }
}
