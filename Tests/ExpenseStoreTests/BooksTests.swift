import ExpenseModel
import TestSupport
import Testing

@testable import ExpenseStore

struct BooksTests {
  @Test func aMigrationIsPrecededByABackup() throws {
    let home = try Home("taxi 30")
    try Schema.prepare(
      Database(path: home.path + "/books.sqlite"), migrations: Schema.migrations + ["DROP TABLE entries"])
    let path = "\(home.path)/backups/before-format-\(Schema.migrations.count + 1).quickspend"
    #expect(try Home().done("restore from " + path)["entries"].int == 1)
  }

  /// Such books hold what newer devices sent them, with nothing derived from it.
  @Test func theSecondFormatGainsItsHoldingsAndParts() throws {
    let home = try Home("Tesco 60, 15 of that was wine, on the Visa")
    home.restart()
    try Database(path: home.path + "/books.sqlite").script(
      ["holdings", "parts", "arrivals", "messages", "inbox_files"].map { "DROP TABLE \($0);" }.joined()
        + "DROP INDEX entries_for_sums; PRAGMA user_version = 2")
    #expect(try home.done("how much is on the Visa")["accounts"][0]["balance"] == "-60.00")
    #expect(try home.done("how much did I spend on wine")["totals"]["EUR"] == "15.00")
    try home.done("check the books")
  }

  @Test(arguments: [
    "UPDATE balances SET amount = amount + 1", "UPDATE entries SET own = 1", "DELETE FROM entries WHERE number = 2",
    "DELETE FROM records WHERE kind = 'membership'", "UPDATE holdings SET amount = 1", "UPDATE parts SET own = 1",
  ])
  func checkingFindsWhatRepairingMends(tampering: String) throws {
    let home = try Home.world(
      "taxi 30 with Anna on the Visa", "10 of that was snacks", "wifi 30", "move the wifi to Flat", "hat 9", "undo")
    let before = try home.net()
    #expect(try home.done("check the books")["entries"].int == 2)
    try Database(path: home.path + "/books.sqlite").script(tampering)
    #expect(try home.say("check the books").status == .refused)
    try home.done("repair the books")
    #expect(try home.net() == before)
  }
}
