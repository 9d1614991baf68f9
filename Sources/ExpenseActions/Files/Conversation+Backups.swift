import ExpenseModel
import ExpenseStore
import IntentParser
import Platform

extension Conversation {
  var backupFolder: String { surroundings.home + "/" + Books.backupFolder }
  var receiptFolder: ReceiptFolder { ReceiptFolder(home: surroundings.home) }

  func backUp(_ intent: FileIntent, storing: Bool) throws -> FileOutcome {
    guard !intent.options.contains(.due) else {
      if storing { try catchUpBackups() }
      return .backupsCurrent
    }
    let target = intent.path.map(surroundings.path) ?? backupFolder
    let isFile = target.hasSuffix(Backup.fileEnding) && !Files.isFolder(target)
    if isFile, Files.exists(target) { try intent.confirmReplacing(asking: .replace(target)) }
    let path = isFile ? target : freePath(in: target, named: "books")
    let (count, receipts) = (try reading { try $0.count(EntryFilter()) }, receiptFolder.names.count)
    guard storing else { return .backedUp(path: path, entries: count, receipts: receipts, damaged: 0) }
    if !isFile { try Files.makeFolder(target) }
    let damaged = try books().backUp(to: path, receipts: receiptFolder).count
    return .backedUp(path: path, entries: count, receipts: receipts - damaged, damaged: damaged)
  }

  func listBackups() -> FileOutcome {
    let mirror = BackupPlan(in: backupFolder).mirror
    return .backups(backups(in: backupFolder) + (mirror.map(backups) ?? []), mirror: mirror)
  }

  func restore(_ intent: FileIntent, storing: Bool, overDamage: Bool = false) throws -> FileOutcome {
    var path = try surroundings.path(of: intent)
    if Files.isFolder(path) {
      guard let newest = backups(in: path).last else { throw Refusal.file(.noBackup(folder: path)) }
      path = newest
    }
    guard Files.size(path) != nil else { throw Refusal.file(Files.exists(path) ? .notAFile(path) : .noSuchFile(path)) }
    let backup = try Backup(verifying: path) { $0.folded }
    let present =
      overDamage ? nil : try? reading { (entries: try $0.count(EntryFilter()), changes: try $0.lastSequence()) }
    var former: String?
    if present?.changes != 0 {
      try intent.confirmReplacing(asking: .restore(path: path, entries: backup.entryCount, present: present?.entries))
      if storing { former = try setBooksAside(areReadable: present != nil) }
    }
    if storing { try backup.restore(over: books(), receipts: receiptFolder) }
    return .restored(path: path, entries: backup.entryCount, receipts: backup.receiptCount, former: former)
  }

  /// Books that cannot be opened still take a restore, and tell where their backups are. Nil for any other line.
  func rescue(_ line: String, storing: Bool) -> Reply? {
    guard let reading = try? parser.parse(line, known: KnownNames(), isAnswer: false).best else { return nil }
    var request = Request(reading.intent, lines: [line], day: surroundings.clock().day)
    if case .talk(let talk) = reading.intent, talk.action == .yes, let open = pending,
      case .file(.restore) = open.prompt.question
    {
      request = open.request
      open.prompt.options.first?.apply(&request)
    }
    pending = nil
    guard case .file(var intent) = request.intent, [.restore, .backups].contains(intent.action) else { return nil }
    if surroundings.assumesYes { intent.answers.mayReplace = true }
    do {
      let outcome = try intent.action == .backups ? listBackups() : restore(intent, storing: storing, overDamage: true)
      return Reply(content: .done([.file(outcome)]), context: context(nil))
    } catch let prompt as Prompt {
      pending = Pending(request: request, prompt: prompt)
      return Reply(content: .question(prompt.question, isRepeat: false), context: context(nil))
    } catch {
      return Reply(content: .refused(Refusal(error)), context: context(nil))
    }
  }

  /// Oldest first, by the date and time in their names.
  func backups(in folder: String) -> [String] {
    func stamp(_ name: String) -> Substring { name.withoutFileEnding.drop { !$0.isNumber } }
    return Files.names(in: folder).filter { $0.hasSuffix(Backup.fileEnding) }.sorted { stamp($0) < stamp($1) }
      .map { folder.inside($0) }
  }

  /// Nothing is lost by a restore: sound books are backed up, and damaged ones moved as they are.
  private func setBooksAside(areReadable: Bool) throws -> String {
    try Files.makeFolder(backupFolder)
    let path = freePath(in: backupFolder, named: "before-restore")
    do {
      if areReadable {
        try books().backUp(to: path, receipts: nil)
        return path
      }
    } catch let error as StoreError {
      guard case .damaged = error.cause else { throw error }
    }
    openBooks = nil
    let (source, target) = (
      surroundings.home.inside(Books.fileName), freePath(in: backupFolder, named: "damaged", ending: ".sqlite")
    )
    for ending in ["", "-wal", "-shm"] where Files.exists(source + ending) {
      try Files.move(source + ending, to: target + ending)
    }
    return target
  }

  private func freePath(in folder: String, named name: String, ending: String = Backup.fileEnding) -> String {
    let now = surroundings.clock()
    let stem = folder.inside(
      "\(name)-\(now.day.iso)-\((now.minuteOfDay / 60 * 100 + now.minuteOfDay % 60).padded(to: 4))")
    var (path, copy) = (stem + ending, 1)
    while Files.exists(path) {
      copy += 1
      path = "\(stem)-\(copy.padded(to: 2))\(ending)"
    }
    return path
  }
}

extension String {
  /// The path of a name in this folder.
  func inside(_ name: String) -> String { hasSuffix("/") ? self + name : self + "/" + name }
}
