import ExpenseModel
import ExpenseStore
import Foundation
import TestSupport
import Testing

/// What the fuzzers have found, each in its plainest form.
struct FuzzFindingTests {
  @Test(arguments: [0, 1 << 61])
  func aChangeOfAnotherKindIsNoPartOfAnEntry(clock: Int) throws {
    let flat = try Flatmates("groceries 30")
    let (entry, user) = try flat.sam.withBooks { (try #require(try $0.entry(1)), try $0.roster().user) }
    let device = Identifier(naming: "device")
    let columns = ["gadget", device.text, device.text, String(clock), entry.group?.text ?? "-", entry.id.text]
    let line = (columns + [#"{"description":"other"}"#]).joined(separator: "\t") + "\n"
    let header = SyncFile.Header(device: device, user: user, group: entry.group, written: 0)
    let (name, bytes) = SyncFile.make(header, body: Array(line.utf8))
    try flat.samsFolder.put(bytes, as: name)
    let before = try flat.anna.ledger
    #expect(try flat.sam.done("sync")["received"].int == 1)
    try flat.sam.done("check the books")
    try flat.sam.withBooks { try $0.rebuild() }
    #expect(try flat.sam.ledger == before)
  }

  /// The question comes from the runner-up reading, which a yes does not change.
  @Test func aYesThatSettlesNothingIsNotGivenForEver() throws {
    let phrase = "Coffed 17http:8/a\ncnntent-le\u{16}ST /sayng\u{7f}\u{1}\u{1}\u{1}\u{1}!8T08:;li.0+01:00"
    #expect(try Home.world().execute(["timeout", "60", Home.program, "--yes", phrase]).status == 3)
  }

  @Test func aFolderOfEverythingMayLackItsOwnersRecord() throws {
    let (device, user, ben) = (Identifier(naming: "device"), Identifier(naming: "user"), Identifier(naming: "Ben"))
    let line = ["person", ben.text, device.text, "1", "-", ben.text, #"{"name":"Ben"}"#].joined(separator: "\t") + "\n"
    let header = SyncFile.Header(device: device, user: user, group: nil, written: 0)
    let (name, bytes) = SyncFile.make(header, body: Array(line.utf8))
    let home = try Home()
    let folder = try home.file("everything")
    try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
    try Data(bytes).write(to: URL(fileURLWithPath: folder + "/" + name))
    let actions = try home.pipe(["join " + folder, "tea 3 euros split with Ben", "check the books"])
    #expect(actions.contains { $0["amount"] == "3.00" })
    #expect(try home.run("check the books").status == 0)
  }
}
