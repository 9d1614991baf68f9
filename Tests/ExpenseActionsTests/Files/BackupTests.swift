import ExpenseActions
import ExpenseModel
import ExpenseStore
import Foundation
import Platform
import TestSupport
import Testing

struct BackupTests {
  static let scan = "%PDF-1.4 a receipt"

  @Test func aReceiptIsKeptShownAndExported() throws {
    let home = try Home.world("taxi 30 in Lisbon", "coffee 3")
    #expect(try home.say("attach \(home.file("a.jpg", "text")) to the taxi").status == .refused)
    try home.done("attach \(home.file("my scan.pdf", Self.scan)) to the taxi")
    let kept = try #require(home.done("show the receipt for the taxi")["paths"][0].string)
    #expect(try home.text(of: kept) == Self.scan)
    try home.done("export Lisbon with receipts to " + home.file("lisbon.csv"))
    #expect(try Files.names(in: home.file("lisbon-receipts")) == ["2026-03-18 " + kept.fileName])
    try Files.write([1], to: kept, durably: false)
    #expect(try home.say("check the books").say.hasPrefix("These receipts no longer match"))
    try home.done("remove the receipt from the taxi")
    #expect(try home.say("show the receipt for the taxi").status == .refused)
  }

  @Test func aRestoreBringsBackEntriesAndReceiptsAndKeepsWhatItReplaced() throws {
    let (home, other) = (try Home.world("taxi 30 with Anna"), try Home("hat 9"))
    try home.done("attach " + home.file("scan.pdf", Self.scan))
    let backup = try #require(home.done("back up to " + home.file("stick"))["path"].string)
    #expect(try other.say("restore from " + backup).status == .question)
    let former = try #require(other.done("yes")["former"].string)
    #expect(try other.entries == home.entries)
    #expect(try other.text(of: other.done("show the receipt for the taxi")["paths"][0].string ?? "") == Self.scan)
    try other.done("coffee 3")
    try other.say("restore from " + former)
    try other.done("yes")
    #expect(try other.entries.map { $0["description"] } == ["hat"])
  }

  @Test(arguments: ["a receipt", "taxi"])
  func aDamagedBackupIsRefused(spoiling word: String) throws {
    let home = try Home("taxi 30")
    try home.done("attach " + home.file("scan.pdf", Self.scan))
    var bytes = try Files.read(#require(home.done("back up to " + home.file("stick"))["path"].string))
    for range in bytes.ranges(of: Array(word.utf8)).prefix(1) { bytes[range.lowerBound] = 0x5a }
    #expect(try home.say("restore from " + home.file("bad.quickspend", bytes: bytes)).status == .refused)
    #expect(
      try home.say("restore from " + home.file("cut.quickspend", bytes: Array(bytes.prefix(9000)))).status == .refused)
    #expect(try home.entries.count == 1)
  }

  @Test func aLinkInTheMirrorIsReplacedAndNotFollowed() throws {
    let home = try Home("my name is Sam")
    let folder = try home.file("mirror")
    let letter = try home.file("letter.txt", "Dear Anna")
    try home.done("always back up to " + folder)
    try FileManager.default.removeItem(atPath: folder + "/quickspend.csv")
    try FileManager.default.createSymbolicLink(atPath: folder + "/quickspend.csv", withDestinationPath: letter)
    try home.done("hat 9")
    #expect(try home.text(of: letter) == "Dear Anna")
    #expect(try home.text(of: folder + "/quickspend.csv").contains(",hat,9.00,"))
  }

  @Test func automaticBackupsRotateAndTheSpreadsheetKeepsUp() throws {
    let home = try Home("my name is Sam")
    let folder = try home.file("Drop box")
    try home.done("always back up to " + folder)
    for day in 19...25 {
      home.restart(at: "2026-03-\(day)T09:00:00")
      try home.done("coffee \(day)")
    }
    try home.done("hat 9")
    let days = (21...25).map { "daily-2026-03-\($0).quickspend" }
    #expect(Files.names(in: folder) == days + ["quickspend.csv"])
    #expect(Files.names(in: home.path + "/backups") == days + ["plan.json"])
    #expect(try home.text(of: folder + "/quickspend.csv").contains(",hat,9.00,"))
    try FileManager.default.removeItem(atPath: folder)
    let reply = try home.say("pen 2")
    #expect(reply.status == .done && reply.say.contains("The automatic backup failed."))
  }
}
