import ExpenseModel
import Platform
import TestSupport
import Testing

struct RestoreTests {
  @Test(arguments: [true, false])
  func sharingGoesOnAndUndoSaysHowToGoBack(isGroupInBackup: Bool) throws {
    let (sam, anna, folder) = (try Home("my name is Sam", "hat 9"), try Home(), try Folder())
    let making = "new group Flat with Anna"
    if isGroupInBackup { try sam.done(making) }
    try sam.done("back up to " + sam.file("stick"))
    if !isGroupInBackup { try sam.done(making) }
    for line in ["share Flat through " + folder.path, "milk 4", "pen 2 just for me"] { try sam.done(line) }
    for line in ["join \(folder.path) as Anna", "rename Anna to Annie", "bread 6"] { try anna.done(line) }
    try sam.say("restore from " + sam.file("stick"))
    let former = try #require(sam.done("yes")["former"].string)
    #expect(try sam.say("undo").say.hasSuffix("say “restore from \(former)”."))
    try sam.done("soap 10 in Flat")
    #expect(try sam.entries.compactMap(\.["description"].string).sorted() == ["bread", "hat", "milk", "soap"])
    #expect(try sam.net() == ["Sam": "4.00", "Annie": "-4.00"] && anna.net() == sam.net())
    try sam.say("restore from " + former)
    try sam.done("yes")
    #expect(try sam.entries.count == 5 && anna.entries.count == 3)
  }

  @Test func otherBooksAreNotSharedAndThatIsSaid() throws {
    let (flat, other) = (try Flatmates(), try Home("my name is Jo", "hat 9"))
    try other.done("back up to " + other.file("stick"))
    #expect(try flat.sam.say("restore from " + other.file("stick")).say.contains("in which you would be Jo."))
    #expect(try flat.sam.say("yes").say.contains("they are not shared through " + flat.samsFolder.path))
    #expect(try !flat.samsFolder.contents.contains("hat"))
  }

  /// Books with one entry that are mirrored to a folder, and new ones on the next day.
  private func newMachine() throws -> (old: Home, new: Home, folder: String) {
    let (old, new) = (try Home("hat 9"), try Home())
    try old.done("always back up to " + old.file("mirror"))
    new.restart(at: "2026-03-19T09:00:00")
    return (old, new, try old.file("mirror"))
  }

  @Test func newBooksAreOfferedTheBackupThatIsThere() throws {
    let (old, new, folder) = try newMachine()
    #expect(try new.run("always back up to " + folder).status == 3)
    #expect(try new.run("--reply", "yes").output.hasPrefix("Restored 1 entry"))
    try new.done("pen 2")
    #expect(try old.text(of: folder + "/quickspend.csv").contains(",pen,2.00,"))
    #expect(try old.text(of: folder + "/quickspend.csv").contains(",hat,9.00,"))
  }

  @Test func otherBooksBackupsAreNeverHiddenOrReplaced() throws {
    let (old, new, folder) = try newMachine()
    let theirs = try Files.names(in: folder).map { ($0, try Files.read(folder + "/" + $0)) }
    try new.say("always back up to " + folder)
    #expect(try new.say("no").say.contains("also has backups of other books"))
    try new.done("my name is Sam")
    let third = try Home("restore from " + folder)
    #expect(try third.entries == old.entries)
    for day in 18...26 {
      new.restart(at: "2026-03-\(day)T09:00:00")
      try new.done("tea \(day)")
    }
    for (name, bytes) in theirs { #expect(try Files.read(folder + "/" + name) == bytes) }
    #expect(try new.text(of: folder + "/quickspend-2.csv").contains(",tea,26.00,"))
    #expect(try new.say("show backups").text.contains("other books"))
    #expect(try Home().say("restore from " + folder).say.contains("also has backups of other books"))
  }

  @Test func theNewestBackupIsTheOneWithMostChanges() throws {
    let home = try Home("hat 9")
    let folder = home.path + "/backups"
    for (index, day) in ["2031-01-01", "2026-03-21", "2026-03-19", "2026-03-20", "2026-03-21"].enumerated() {
      home.restart(at: day + "T09:00:00")
      try home.done("tea \(index + 1)")
    }
    #expect(try Home("restore from " + folder).entries.count == 6)
    for day in 22...24 {
      home.restart(at: "2026-03-\(day)T09:00:00")
      try home.done("tea \(day)")
    }
    #expect(Files.names(in: folder) == (20...24).map { "daily-2026-03-\($0).quickspend" } + ["plan.json"])
  }

  @Test func whatFollowsARestoreIsNewerThanWhatItReplaced() throws {
    let home = try Home("hat 9")
    try home.done("back up to " + home.file("stick"))
    for amount in 1...5 { try home.done("tea \(amount)") }
    try home.say("restore from " + home.file("stick"))
    try home.done("yes")
    home.restart(at: "2026-03-19T09:00:00")
    try home.done("pen 2")
    #expect(try Home("restore from \(home.path)/backups").entries.map(\.["description"]) == ["hat", "pen"])
  }

  @Test func theRestoreOfDamagedBooksCanBeAnsweredByALaterCall() throws {
    let home = try Home("hat 9")
    home.restart()
    try Files.write(Array(repeating: 7, count: 9000), to: home.path + "/books.sqlite", durably: false)
    #expect(try home.run("restore from \(home.path)/backups").status == 3)
    #expect(try home.run("--reply", "yes").output.hasPrefix("Restored 1 entry"))
  }

  @Test func aJointGroupComesBackFromASpreadsheetWithoutDebts() throws {
    let home = try Home("my name is Sam", "new group Home with Anna", "Home is a joint account", "groceries 100")
    try home.done("export to " + home.file("books.csv"))
    let copy = try Home("import " + home.file("books.csv"))
    #expect(try copy.ledger == home.ledger && copy.net().isEmpty)
  }

  @Test func aDeletedBillIsNotPostedAgainAfterAnImport() throws {
    let (home, copy) = (try Home("rent 900 on the 1st of every month"), try Home())
    for each in [home, copy] { each.restart(at: "2026-05-02T09:00:00") }
    try home.done("delete entry 1")
    try home.done("export to " + home.file("books.json"))
    try copy.done("import " + home.file("books.json"))
    copy.restart(at: "2026-06-02T09:00:00")
    #expect(try copy.entries.map(\.["date"]) == ["2026-05-01", "2026-06-01"])
  }

  @Test(arguments: [true, false])
  func flatmatesWhoMirrorToOneFolderEachKeepASpreadsheet(isChosenWhileEmpty: Bool) throws {
    let (flat, mirror) = (try Flatmates(), try Folder())
    func chooseFolder() throws {
      for home in [flat.sam, flat.anna] where try home.say("always back up to " + mirror.path).status == .question {
        try home.done("no")
      }
    }
    if isChosenWhileEmpty { try chooseFolder() }
    try flat.sam.done("milk 4")
    try flat.settle()
    try flat.sam.done("hat 9 just for me")
    if !isChosenWhileEmpty { try chooseFolder() }
    try flat.anna.done("pen 2 just for me")
    try flat.sam.done("scarf 5 just for me")
    let sheets = try Files.names(in: mirror.path).filter { $0.hasSuffix(".csv") }.map {
      try flat.sam.text(of: mirror.path + "/" + $0)
    }
    #expect(
      sheets.map { [$0.contains(",scarf,"), $0.contains(",pen,")] }.sorted { $0[0] && !$1[0] } == [
        [true, false], [false, true],
      ])
  }

  @Test func whatFollowsAnOlderBackupOnANewMachineIsTheNewest() throws {
    let (old, new, folder) = try newMachine()
    for day in 19...22 {
      old.restart(at: "2026-03-\(day)T09:00:00")
      for cup in 1...5 { try old.done("tea \(day).\(cup)0") }
    }
    new.restart(at: "2026-03-23T09:00:00")
    try new.done("restore from \(folder)/daily-2026-03-18.quickspend")
    if try new.say("always back up to " + folder).status == .question { try new.done("yes") }
    for day in 24...25 {
      new.restart(at: "2026-03-\(day)T09:00:00")
      try new.done("pen \(day)")
    }
    #expect(Files.exists(folder + "/daily-2026-03-24.quickspend"))
    #expect(try Home("restore from " + folder).entries.map(\.["description"]) == ["hat", "pen", "pen"])
  }

  @Test func aFolderGivesTheUsersOwnBackupBeforeAnothers() throws {
    let (own, other, folder) = (try Home("hat 9"), try Home("tea 1", "tea 2", "tea 3"), try Folder())
    for home in [own, other] { try home.done("back up to " + folder.path) }
    try own.done("pen 2")
    try own.say("restore from " + folder.path)
    try own.done("yes")
    #expect(try own.entries.map(\.["description"]) == ["hat"])
  }
}
