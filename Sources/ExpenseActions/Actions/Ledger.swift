import ExpenseModel
import ExpenseStore

/// Checks actions and performs them. It is the only writer of the books, and is reached through the `Gate`.
struct Ledger {
  private let books: Books
  private let vault: Vault
  /// Off in a dry run, whose transaction is taken back, and which must therefore leave no file behind.
  private let isStoring: Bool

  init(books: Books, vault: Vault, isStoring: Bool) {
    self.books = books
    self.vault = vault
    self.isStoring = isStoring
  }

  func perform(_ action: Action) throws -> Effect {
    let effect = try carryOut(action)
    try books.keepWhatIsNeeded()
    vault.surroundings.witness?(action.kind)
    return effect
  }

  private func carryOut(_ action: Action) throws -> Effect {
    switch action {
    case .record(let entry): return try record(entry)
    case .post(let entry): return try post(entry)
    case .importEntry(let entry): return Effect(entries: [try add(entry, isFromFile: true)])
    case .revise(let old, let new): return try revise(old, to: new)
    case .delete(let entries): try delete(entries)
    case .reviseAll(let olds, let news): return try revise(olds, to: news)
    case .undelete(let entry): try undelete(entry)
    case .attachReceipt(let bytes, let name, let entry): return try attach(bytes, named: name, to: entry)

    case .makeUser: try books.ensureUser()
    case .setPerson(let person): try books.save(shown: person)
    case .mergePerson(let lost, let kept): try books.unite(kept, with: lost)
    case .setGroup(let group): try books.save(shown: group)
    case .enrol(let person, let group): try enrol(person, in: group)
    case .setMembership(let membership): try books.save(membership)

    case .setPreferences(let preferences): try books.save(preferences)
    case .setShortcut(let shortcut): try books.save(shortcut)
    case .removeShortcut(let shortcut): try books.delete(shortcut)
    case .setCategory(let category): try books.save(category)
    case .setCategoryRule(let rule): try books.save(rule)
    case .removeCategoryRule(let rule): try books.delete(rule)
    case .setRating(let rating): try books.save(rating)
    case .setRates(let rates): return Effect(count: try books.save(rates))

    case .setAccount(let account): try books.save(account)
    case .stateBalance(let balance): try books.save(balance)
    case .setGoal(let goal): try books.save(goal)
    case .removeGoal(let goal): try books.delete(goal)
    case .setLimit(let limit): try books.save(limit)
    case .removeLimit(let limit): try books.delete(limit)
    case .setSchedule(let schedule): try books.save(schedule)
    case .removeSchedule(let schedule): try books.delete(schedule)
    case .setReminder(let reminder): try books.save(reminder)
    case .removeReminder(let reminder): try books.delete(reminder)

    case .takeLine(let entry): return Effect(entries: [try add(asOwn(entry), isFromFile: true)])
    case .holdLine(let line): try books.save(line)
    case .settleLine(let line): try settle(line)

    case .matchRow(let row): try books.save(row)
    case .noteImport(let record): try books.save(record)
    case .importRecord(let record): try adopt(record)

    case .undo: return Effect(reversal: try books.undo())
    case .redo: return Effect(reversal: try books.redo())
    case .rebuild: try books.rebuild()

    case .remember(let note): try remember(note)
    case .sync(let action): return try perform(action)
    case .file(let action): return try FileWork(books: books, vault: vault, isStoring: isStoring).perform(action)
    }
    return Effect()
  }

  /// Runs `work`, and takes back whatever it performed, unless it returns and `keeping` is set.
  func attempt<Value>(keeping: Bool, _ work: () throws -> Value) throws -> Value {
    try books.attempt(keeping: keeping, work)
  }

  /// Looks into a shared folder. That means taking in its records for a moment, which a reader cannot do.
  func group(offeredBy invitation: Invitation) throws -> SharedGroup? { try books.group(offeredBy: invitation) }

  // MARK: Entries

  private func asOwn(_ spoken: Entry) throws -> Entry {
    var own = spoken
    own.author = try books.roster().user
    try requireKitty(toCover: own, replacing: nil)
    return own
  }

  private func record(_ spoken: Entry) throws -> Effect {
    let entry = try add(asOwn(spoken))
    try remember(.lastMentioned(entry))
    if let group = entry.group, group == books.local.openGroup { try remember(.openGroup(group)) }
    return Effect(entries: [entry])
  }

  private func post(_ bill: Entry) throws -> Effect {
    var entry = try checked(bill)
    guard try books.addScheduled(&entry) else { return Effect() }
    try tellJointAccounts(of: entry, replacing: nil)
    return Effect(entries: [entry])
  }

  private func add(_ new: Entry, isFromFile: Bool = false) throws -> Entry {
    var entry = try checked(new)
    try books.add(&entry, isFromFile: isFromFile)
    try tellJointAccounts(of: entry, replacing: nil)
    return entry
  }

  private func revise(_ old: Entry, to new: Entry) throws -> Effect {
    try requireKitty(toCover: new, replacing: old)
    var entry = try checked(new)
    try books.replace(old, with: &entry)
    try tellJointAccounts(of: entry, replacing: old)
    return Effect(entries: [entry])
  }

  private func revise(_ olds: [Entry], to news: [Entry]) throws -> Effect {
    if let unsound = news.first(where: { !$0.isSound }) { _ = try checked(unsound) }
    let stored = try books.replace(olds, with: news)
    if try books.roster().accounts.contains(where: { $0.scope != nil }) {
      for (old, new) in zip(olds, stored) { try tellJointAccounts(of: new, replacing: old) }
    }
    return Effect(entries: stored)
  }

  private func delete(_ entries: [Entry]) throws {
    try books.delete(entries)
    for entry in entries { try tellJointAccounts(of: nil, replacing: entry) }
  }

  private func undelete(_ entry: Entry) throws {
    try books.save(checked(entry))
    try tellJointAccounts(of: entry, replacing: nil)
  }

  /// Keeps a joint account's balance the same for all its members, whichever entries each of them can see.
  private func tellJointAccounts(of new: Entry?, replacing old: Entry?) throws {
    func changes(by entry: Entry?) throws -> [OutsideChange] {
      guard let entry else { return [] }
      return try entry.links.filter { $0.holder == nil }.compactMap {
        OutsideChange(by: entry, through: $0, roster: try books.roster())
      }
    }
    let made = try changes(by: new)
    for gone in try changes(by: old) where !made.contains(where: { $0.id == gone.id }) { try books.delete(gone) }
    for change in made { try books.save(change) }
  }

  private func attach(_ bytes: [UInt8], named name: String, to old: Entry) throws -> Effect {
    if isStoring { try ReceiptFolder(home: vault.surroundings.home).store(bytes, as: name) }
    var new = old
    if !new.receipts.contains(name) { new.receipts.append(name) }
    return try revise(old, to: new)
  }

  /// Nobody can take more from a kitty than it holds.
  private func requireKitty(toCover entry: Entry, replacing old: Entry?) throws {
    guard let group = entry.group, case let taken = entry.effects.minor(of: Group.kitty(of: group)), taken > 0 else {
      return
    }
    let currency = entry.amount.currency
    let takenBefore = old.map { $0.amount.currency == currency ? $0.effects.minor(of: Group.kitty(of: group)) : 0 } ?? 0
    let held = try (books.kitty(of: group) + [Money(takenBefore, currency)]).totals().filter { $0.minor != 0 }
    guard taken > takenBefore, taken > held.first(where: { $0.currency == currency })?.minor ?? 0 else { return }
    throw Refusal.group(.kittyShort(group, holds: held, wanted: Money(taken, currency)))
  }

  /// The entry, if its amount is in range and both its sides add up to it.
  private func checked(_ entry: Entry) throws -> Entry {
    if entry.isSound { return entry }
    let bill = entry.amount
    let shares = entry.paid + entry.owed
    guard bill.minor > 0 else { throw Refusal.notPositive(bill) }
    guard max(entry.paid.count, entry.owed.count) <= Entry.sharerLimit else { throw Refusal.tooManyPeople }
    guard shares.allSatisfy({ $0.minor >= 0 }) else { throw Refusal.negativeShare }
    guard bill.minor < Money.limit, shares.allSatisfy({ $0.minor < Money.limit }) else {
      throw ArithmeticFault.tooLarge
    }
    guard entry.paid.total == bill.minor else {
      throw Refusal.paymentsDiffer(Money(entry.paid.total, bill.currency), bill: bill)
    }
    guard entry.owed.total != bill.minor else {
      throw Refusal.household(.partsDiffer(Money(entry.parts.total, bill.currency), bill: bill))
    }
    throw Refusal.sharesDiffer(Money(entry.owed.total, bill.currency), bill: bill)
  }

  // MARK: Other records

  private func enrol(_ person: Identifier, in group: Identifier) throws {
    let today = books.now.day
    var membership = try books.roster().membershipOrNew(of: person, in: group)
    if !membership.covers(today) { membership.join(on: membership.stays.isEmpty ? nil : today) }
    try books.save(membership)
  }

  private func settle(_ line: Identifier) throws {
    if let waiting = try books.record(InboxLine.self, line) { try books.delete(waiting) }
    try books.save(SettledLine(line))
  }

  /// Of a year of rates that the books already hold, only the days that they lack are taken.
  private func adopt(_ record: RawRecord) throws {
    guard try !books.adopt(record), record.kind == RateSeries.kind,
      var ours = try books.record(RateSeries.self, record.id),
      let theirs = RateSeries(id: record.id, scope: record.scope, fields: record.fields)
    else { return }
    ours.rates.merge(theirs.rates) { kept, _ in kept }
    try books.save(ours)
  }

  private func remember(_ note: DeviceNote) throws {
    let now = books.now
    switch note {
    case .openGroup(let group):
      books.update { local in
        // A phrase that comes late does not make the group look unused.
        local.openGroupUsed = group == local.openGroup ? max(local.openGroupUsed, now.seconds) : now.seconds
        local.openGroup = group
      }
    case .lastingGroup(let group): books.update { $0.lastingGroups = ($0.lastingGroups + [group]).uniqued }
    case .lastMentioned(let entry): books.update { $0.mention(entry.number, at: now) }
    case .localeCurrency(let currency): books.update { $0.localeCurrency = currency }
    case .oddCentQueue(let position, let people): try books.setRotation(position, among: people)
    case .agenda(let agenda): try books.setLocalValue(agenda.stored, for: Agenda.key)
    case .reminderLog(let log): try books.setLocalValue(log.stored, for: ReminderLog.key)
    case .timerOffered: try books.setLocalValue(.bool(true), for: ReminderLog.timerKey)
    case .answered(let ticket): try books.setLocalValue(AnsweredTickets(books).adding(ticket), for: AnsweredTickets.key)
    case .reply(let reply, let message, let isChange): try books.keep(reply: reply, to: message, isChange: isChange)
    case .inboxFolder(let path): try books.setLocalValue(JSON(path), for: Books.inboxKey)
    case .inboxAway(let isAway): try books.setLocalValue(.bool(isAway), for: Books.inboxAwayKey)
    case .inboxFile(let name, let stamp, let reading):
      try books.keep(inboxReading: reading.stored, of: name, stamp: stamp)
    }
  }

  private func perform(_ action: SyncAction) throws -> Effect {
    switch action {
    case .share(let group, let folder):
      return Effect(path: try books.share(group, through: folder, writingFiles: isStoring))
    case .join(let invitation, let member):
      return Effect(syncReport: try books.join(invitation, as: member, writingFiles: isStoring))
    case .takeSeat(let member, let name, let groups):
      return Effect(entries: try books.takeSeat(of: member, named: name, in: groups))
    case .stop(let folder):
      try books.stopSharing(through: folder.path)
      return Effect()
    case .exchange(let thoroughly, let isFirst, let earlier):
      let report = try books.exchange(
        thoroughly: thoroughly, isFirst: isFirst, writingFiles: isStoring, adding: earlier)
      return Effect(syncReport: report)
    case .seatGuest(let member):
      try books.seat(guest: member)
      return Effect()
    case .publish(let link):
      try books.publish(to: link)
      return Effect()
    case .receive(let parcel, let link, let end):
      return Effect(syncReport: try books.receive(parcel, through: link, at: end))
    }
  }
}
