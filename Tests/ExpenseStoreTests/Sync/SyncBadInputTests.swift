import ExpenseModel
import ExpenseStore
import Foundation
import Platform
import TestSupport
import Testing

struct SyncBadInputTests {
  @Test(arguments: [true, false])
  func aFolderThatIsAwayIsNamedOnceAndHeals(leavesMountPoint: Bool) throws {
    let flat = try Flatmates("groceries 30")
    let path = flat.samsFolder.path
    try FileManager.default.moveItem(atPath: path, toPath: path + "-away")
    if leavesMountPoint { try Files.makeFolder(path) }
    #expect(try flat.sam.say("wine 12").say.contains("is missing or empty"))
    #expect(try flat.sam.say("bread 3").say.hasPrefix("Bread"))
    #expect(try flat.sam.say("sync").status == .refused)
    #expect(try flat.sam.done("sync status")["folders"][0]["unsent"] == JSON(2))
    #expect(try flat.sam.ledger.count == 3 && flat.samsFolder.names.isEmpty && Files.exists(path) == leavesMountPoint)
    rmdir(path)
    try FileManager.default.moveItem(atPath: path + "-away", toPath: path)
    try flat.sam.done("who owes whom")
    try flat.settle()
    #expect(try flat.anna.ledger == flat.sam.ledger)
  }

  @Test func aDeletedFolderIsRefilledWithEveryonesChanges() throws {
    let flat = try Flatmates("groceries 30")
    try flat.anna.done("wine 12")
    try flat.settle()
    try FileManager.default.removeItem(atPath: flat.samsFolder.path)
    try flat.sam.done("share Flat through \(flat.samsFolder.path)")
    #expect(try Home("join \(flat.samsFolder.path) as Ben").ledger == flat.anna.ledger)
  }

  @Test func aHalfCarriedFileIsNamedOnceAndReadWhenWhole() throws {
    let flat = try Flatmates()
    let name = try flat.annasFolder.added { try flat.anna.done("wine 12") }[0]
    let bytes = try flat.annasFolder.read(name)
    try flat.samsFolder.put(bytes.prefix(100), as: name)
    #expect(try flat.sam.say("bread 3").say.contains("damaged or still arriving"))
    try flat.samsFolder.put(bytes.dropLast(), as: name)
    #expect(try flat.sam.say("milk 2").say.hasPrefix("Milk"))
    try flat.samsFolder.put(bytes, as: name)
    try flat.samsFolder.put(bytes, as: name.replacingOccurrences(of: ".qsync", with: " (conflicted copy).qsync"))
    #expect(try flat.sam.say("who owes whom").say.hasPrefix("Anna added wine"))
    #expect(try flat.sam.ledger.count == 3)
  }

  @Test func strayNewerAndForeignFilesAreNamedOnceAndLeftAlone() throws {
    let (flat, other) = (try Flatmates(), try Folder())
    _ = try Home("therapy 80", "share everything through \(other.path)")
    try other.carry(to: flat.samsFolder)
    try flat.samsFolder.put("quickspend-sync 3 0123456789abcdef\nwho knows".utf8, as: "future.qsync")
    try flat.samsFolder.put("hello".utf8, as: "notes\u{1b}[2J.txt")
    mkfifo(flat.samsFolder.path + "/pipe.qsync", 0o600)
    symlink(flat.sam.path + "/books.sqlite", flat.samsFolder.path + "/link.qsync")
    let said = try flat.sam.say("bread 3").text
    for trouble in ["newer version", "other books", "not mine", "2 files"] {
      #expect(said.contains(trouble), "\(trouble)")
    }
    #expect(!said.contains("\u{1b}"))
    #expect(try flat.sam.say("sync").say == "Synced. Nothing new.")
    #expect(try flat.sam.done("sync status")["folders"][0]["troubles"].elements.count == 3)
    #expect(try Home("join \(flat.samsFolder.path) as Ben").ledger == flat.sam.ledger)
  }

  @Test func changesAreCheckedLikeAnyOtherInput() throws {
    let flat = try Flatmates("groceries 30", "switch to personal", "coffee 3", "my currency is EUR")
    let (shared, personal) = try flat.sam.withBooks { (try #require(try $0.entry(1)), try #require(try $0.entry(2))) }
    let (group, sam) = (try #require(shared.group), shared.paid[0].person)
    var lopsided = shared
    lopsided.owed[0].minor += 1
    let bad: [(kind: String, scope: Identifier?, record: Identifier, fields: JSON)] = [
      ("entry", group, shared.id, lopsided.fields), ("entry", group, shared.id, ["day": "2026-02-30"]),
      ("entry", group, shared.id, ["receipts": ["../books.sqlite"]]), ("entry", group, shared.id, ["money": .null]),
      ("entry", group, shared.id, ["note": JSON(String(repeating: "x", count: 1 << 20))]),
      ("entry", group, personal.id, ["deleted": .bool(true)]), ("entry", nil, personal.id, ["deleted": .bool(true)]),
      ("person", group, sam, ["name": "Mallory"]), ("preferences", group, Identifier(naming: "x"), ["home": "USD"]),
      ("group", group, Identifier(naming: "y"), ["name": "Other"]),
    ]
    let good = ("entry", Optional(group), shared.id, ["description": "\u{1b}[2Jsoap"] as JSON)
    let lines = (bad + [good]).enumerated().map { index, change in
      let ids = [Identifier(naming: "change \(index)"), Identifier(naming: "device")].map(\.text)
      return ([change.0] + ids + [String(1 << 61), change.1?.text ?? "-", change.2.text, change.3.text + "\n"])
        .joined(separator: "\t")
    }
    let header = SyncFile.Header(device: Identifier(naming: "device"), user: sam, group: group, written: 0)
    let (name, bytes) = SyncFile.make(header, body: Array(lines.joined().utf8))
    try flat.samsFolder.put(bytes, as: name)
    let said = try flat.sam.say("sync").text
    #expect(said.contains("\(bad.count) changes in") && said.contains("soap") && !said.contains("\u{1b}"))
    #expect(try flat.sam.entries.map { $0["paid"].strings } == [["Sam": "30.00"], ["Sam": "3.00"]])
    try flat.sam.done("change the description of entry 1 to bread")
    #expect(try flat.sam.entries[0]["description"] == "bread", "an edit beats a clock from the far future")
  }

  @Test func noCutOrFlippedFileIsRead() throws {
    let flat = try Flatmates("groceries 30")
    let bytes = try flat.samsFolder.read(flat.samsFolder.added { try flat.sam.done("wine 12") }[0])
    #expect(try SyncFile(reading: bytes).changes.count == 1)
    for index in bytes.indices {
      var flipped = bytes
      flipped[index] ^= 4
      for broken in [flipped, Array(bytes[..<index])] { #expect((try? SyncFile(reading: broken)) == nil) }
    }
  }
}
