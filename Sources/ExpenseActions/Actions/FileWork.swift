import ExpenseStore
import Platform

/// The ledger's work on whole files.
struct FileWork {
  let books: BooksReader
  let vault: Vault
  let isStoring: Bool

  private var surroundings: Surroundings { vault.surroundings }

  func perform(_ action: FileAction) throws -> Effect {
    let backups = BackupWriter(vault: vault)
    switch action {
    // A dry run goes through these two as well, to say what they would come to.
    case .export(let export):
      let writer = ExportWriter(books: books, surroundings: surroundings)
      guard export.path != Export.standardOutput else { return Effect(export: try writer.text(of: export)) }
      return Effect(export: try isStoring ? writer.write(export, followingLink: true) : writer.measure(export))
    case .installTimer:
      return Effect(timer: try ReminderTimer(surroundings).install(writingFiles: isStoring))

    case .writePage(let page, let path):
      if isStoring { try Files.stream(to: Files.resolved(path) ?? path) { emit in try emit(page) } }
    case .makeFolder(let path):
      if isStoring { try Files.makeFolder(path) }
    case .setKeys(let ring):
      if isStoring { try ring.save() }
    case .open(let paths):
      guard isStoring, let viewer = surroundings.fileViewer else { break }
      return Effect(count: paths.count { surroundings.programs.launch([viewer, $0]) })
    case .backUp(let path, let folder):
      guard isStoring else { break }
      if let folder { try Files.makeFolder(folder) }
      return Effect(count: try backups.backUp(to: path))
    case .makeDueBackups(let isUnattended):
      if isStoring { try isUnattended ? UnattendedBackups(vault: vault).make() : backups.makeDue() }
    case .startDueBackups:
      if isStoring, UnattendedBackups(vault: vault).start() { return Effect(count: 1) }
    case .markBackupStarted:
      if isStoring { try backups.markStarted() }
    case .mirror(let folder, let spreadsheet):
      return Effect(path: try isStoring ? backups.mirror(to: folder, replacing: spreadsheet) : folder)
    case .restore(let backup, let present):
      guard isStoring else { break }
      let (former, sharing) = try backups.restore(backup, replacing: present)
      return Effect(path: former, sharing: sharing)
    }
    return Effect()
  }
}
