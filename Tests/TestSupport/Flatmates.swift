import ExpenseReplies
import Testing

/// Sam and Anna share Flat with Ben. Each has a copy of the folder, and nothing moves between them until `carry`.
package struct Flatmates {
  package let sam: Home
  package let anna: Home
  package let samsFolder: Folder
  package let annasFolder: Folder

  /// Sam says `lines` in Flat before sharing it.
  package init(_ lines: String...) throws {
    samsFolder = try Folder()
    annasFolder = try Folder()
    sam = try Home("my name is Sam", "new group Flat with Anna and Ben")
    anna = try Home()
    for line in lines + ["share Flat through \(samsFolder.path)"] { try sam.done(line) }
    try samsFolder.carry(to: annasFolder)
    try anna.done("join \(annasFolder.path) as Anna")
    try settle()
  }

  package func carry() throws {
    try samsFolder.carry(to: annasFolder)
    try annasFolder.carry(to: samsFolder)
  }

  /// Carries and syncs, and returns what each was told.
  @discardableResult
  package func settle() throws -> (sam: String, anna: String) {
    try carry()
    return (try sam.say("sync").say, try anna.say("sync").say)
  }
}
