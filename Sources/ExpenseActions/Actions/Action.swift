import ExpenseFormats
import ExpenseModel
import ExpenseStore

/// A change with nothing left to interpret. Nothing alters the books in any other way.
///
///     let stored = try turn.perform(.record(entry)).entries
indirect enum Action {
  /// An entry of the user's own, which a correction then refers to.
  case record(Entry)
  /// A schedule's bill. It is stored once, however many devices post it.
  case post(Entry)
  /// A row of a file.
  case importEntry(Entry)
  case revise(Entry, to: Entry)
  case delete([Entry])
  /// Several entries at once, each in the place of its old self.
  case reviseAll([Entry], to: [Entry])
  case undelete(Entry)
  case attachReceipt([UInt8], named: String, to: Entry)

  /// Gives empty books their user. It changes no others.
  case makeUser
  case setPerson(Person)
  case mergePerson(Identifier, into: Identifier)
  case setGroup(Group)
  /// Makes someone a member who has always been there, or from today a member again.
  case enrol(Identifier, in: Identifier)
  case setMembership(Membership)

  case setPreferences(Preferences)
  case setShortcut(Shortcut)
  case removeShortcut(Shortcut)
  case setCategory(Category)
  case setCategoryRule(CategoryRule)
  case removeCategoryRule(CategoryRule)
  case setRating(Rating)
  case setRates([Rate])

  case setAccount(Account)
  case stateBalance(StatedBalance)
  case setGoal(Goal)
  case removeGoal(Goal)
  case setLimit(Limit)
  case removeLimit(Limit)
  case setSchedule(Schedule)
  case removeSchedule(Schedule)
  case setReminder(Reminder)
  case removeReminder(Reminder)

  /// An entry of a line in the inbox, which no correction refers to.
  case takeLine(Entry)
  case holdLine(InboxLine)
  /// The line with this identifier waits no longer, and is never taken again.
  case settleLine(Identifier)

  case matchRow(MatchedRow)
  case noteImport(ImportRecord)
  /// A record from an export. What the books already hold stays as it is.
  case importRecord(RawRecord)

  case undo
  case redo
  /// Derives every table afresh from the log.
  case rebuild

  case remember(DeviceNote)
  case sync(SyncAction)
  case file(FileAction)
}

/// Something that only this device keeps. It is neither shared nor undone.
enum DeviceNote {
  /// Nil is personal.
  case openGroup(Identifier?)
  /// It takes entries unasked, however long it has been unused.
  case lastingGroup(Identifier)
  /// The entry that a correction would now refer to.
  case lastMentioned(Entry)
  case localeCurrency(Currency)
  /// Where the queue for odd cents stands among some people.
  case oddCentQueue(Int, among: [Identifier])
  case agenda(Agenda)
  case reminderLog(ReminderLog)
  case timerOffered
  /// The open question with this ticket has had its answer.
  case answered(Identifier)
  /// What a repeat of this message gets.
  case reply(String, to: MessageID, isChange: Bool)
  /// Nil is none.
  case inboxFolder(String?)
  /// Whether the user has been told that the inbox cannot be read.
  case inboxAway(Bool)
  case inboxFile(named: String, stamp: String, InboxReading)
}

/// A step in sharing the books through a folder.
indirect enum SyncAction {
  /// A nil group is everything.
  case share(Identifier?, folder: String)
  /// `member` is the user's name in a group, and nil where the folder holds everything.
  case join(Invitation, member: String?)
  /// Makes the user another member than the one whom they joined as.
  case takeSeat(of: Identifier, named: String, in: [Identifier])
  case stop(SharedFolder)
  /// Sends and receives, and adds what that came to to an earlier report.
  case exchange(thoroughly: Bool, isFirst: Bool, after: SyncReport)
  /// Gives a guest's empty books their user.
  case seatGuest(Identifier)
  case publish(GuestLink)
  case receive(Parcel, GuestLink, at: GuestLink.End)
}

/// Work on whole files, which leaves the change log alone or replaces it.
indirect enum FileAction {
  case export(Export)
  case writePage(String, to: String)
  /// Has the desktop show these files.
  case open([String])
  case installTimer
  case makeFolder(String)
  case setKeys(KeyRing)
  case backUp(to: String, makingFolder: String?)
  /// Where nobody is listening, a failure is kept for the next turn to tell.
  case makeDueBackups(isUnattended: Bool)
  /// Starts another process to make them. That cannot be done where the books are used as a library.
  case startDueBackups
  /// Tells the automatic backups that today's has been set going, and that any failure has been reported.
  case markBackupStarted
  /// The folder that is kept up to date from now on, if any, and a spreadsheet there that may be written over.
  case mirror(to: String?, replacing: String?)
  case restore(Backup, replacing: PresentBooks)

  /// What a restore finds in its way.
  enum PresentBooks {
    case empty, readable, damaged
  }
}

/// Which entries go to which file.
struct Export {
  /// The path that stands for standard output.
  static let standardOutput = "-"

  let path: String
  let format: ExportFormat
  var filter = EntryFilter()
  /// Where their receipts are copied to, if anywhere.
  var receiptFolder: String?
}
