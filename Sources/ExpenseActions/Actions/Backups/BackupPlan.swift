import ExpenseModel
import Platform

/// What automatic backups are to do and have done. It is a file of its own, so that a restore leaves it alone.
struct BackupPlan: Equatable {
  /// The folder that the user wants always backed up to.
  var mirror: String?
  /// The day that a backup was last set going.
  var started: Day?
  /// The newest change that the mirror's spreadsheet holds.
  var mirrored: Identifier?
  /// The file that it is kept in, and whose books that was chosen for.
  var spreadsheet: String?
  var owner: Identifier?
  /// How that file was left, which tells whether someone else has written it since.
  var stamp: String?
  /// The newest daily backup in each folder.
  var dailies: [String] = []
  /// Why the last run in the background failed, until the user has been told.
  var failure: StoreError?

  private static let fileName = "plan.json"

  init(in folder: String) {
    let stored = (try? JSON(parsing: Files.read(folder.inside(Self.fileName)))) ?? .null
    mirror = stored["mirror"].string
    started = stored["started"].day
    mirrored = stored["mirrored"].identifier
    spreadsheet = stored["spreadsheet"].string
    stamp = stored["stamp"].string
    owner = stored["owner"].identifier
    dailies = stored["dailies"].elements.compactMap(\.string)
    failure = stored["failure"][0].string.map { path in
      StoreError(path: path, cause: .system(stored["failure"][1].string ?? ""))
    }
  }

  static func update(in folder: String, _ change: (inout BackupPlan) -> Void) throws {
    try Files.makeFolder(folder)
    try Files.locking(folder.inside(".plan.lock")) {
      var plan = BackupPlan(in: folder)
      change(&plan)
      try Files.write(Array(plan.stored.text.utf8), to: folder.inside(fileName), durably: plan.mirror != nil)
    }
  }

  private var stored: JSON {
    var stored: JSON = [
      "mirror": JSON(mirror), "started": JSON(started), "mirrored": JSON(mirrored), "spreadsheet": JSON(spreadsheet),
      "owner": JSON(owner), "stamp": JSON(stamp), "dailies": .array(dailies.map(JSON.string)),
    ]
    switch failure?.cause {
    case .system(let message)?, .damaged(let message)?: stored["failure"] = [JSON(failure?.path), JSON(message)]
    default: break
    }
    return stored
  }
}
