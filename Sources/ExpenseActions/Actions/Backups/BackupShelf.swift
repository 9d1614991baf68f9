import ExpenseModel
import ExpenseStore
import Platform

/// Where backups lie, and what they are called. It only looks.
struct BackupShelf {
  let surroundings: Surroundings

  /// The folder beside the books that automatic backups go to.
  var folder: String { surroundings.home + "/" + Books.backupFolder }
  var plan: BackupPlan { BackupPlan(in: folder) }
  var receipts: ReceiptFolder { ReceiptFolder(home: surroundings.home) }

  /// Oldest first, by the date and time in their names.
  func backups(in folder: String) -> [String] {
    func stamp(_ name: String) -> Substring { name.withoutFileEnding.drop { !$0.isNumber } }
    return Files.names(in: folder)
      .filter { $0.hasSuffix(Backup.fileEnding) }
      .sorted { stamp($0) < stamp($1) }
      .map(folder.inside)
  }

  func spreadsheet(inMirror folder: String) -> String { folder.inside("quickspend.csv") }

  /// A path with the present date and time in it, which no file has yet.
  func freePath(in folder: String, named name: String, ending: String = Backup.fileEnding) -> String {
    let now = surroundings.clock()
    let (hour, minute) = now.minuteOfDay.quotientAndRemainder(dividingBy: 60)
    let stem = folder.inside("\(name)-\(now.day.iso)-\(hour.padded(to: 2))\(minute.padded(to: 2))")
    var path = stem + ending
    var copy = 1
    while Files.exists(path) {
      copy += 1
      path = "\(stem)-\(copy.padded(to: 2))\(ending)"
    }
    return path
  }
}
