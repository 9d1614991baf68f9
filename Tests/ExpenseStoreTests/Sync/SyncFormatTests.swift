import ExpenseModel
import Foundation
import TestSupport
import Testing

/// The first release reads files of version 1, and asks for an upgrade when it meets any other.
struct SyncFormatTests {
  private func versions(in folder: Folder) throws -> Set<String> {
    let names = try FileManager.default.contentsOfDirectory(atPath: folder.path).filter { $0.hasSuffix(".qsync") }
    return try Set(
      names.map { String(try String(contentsOfFile: folder.path + "/" + $0, encoding: .utf8).split(separator: " ")[1]) }
    )
  }

  @Test(arguments: [
    "remove Ben from Flat", "Priya joined Flat on 10 March", "in Flat we split 50/25/25",
    "my IBAN is DE89370400440532013000",
  ])
  func whatTheFirstReleaseCanFollowKeepsItsFormat(line: String) throws {
    let flat = try Flatmates("rent 900 on the 1st of every month", "soap 9")
    try flat.sam.done(line)
    #expect(try versions(in: flat.samsFolder) == ["1"])
  }

  @Test(arguments: [
    "Ben moves out on 31 March", "Anna and Ben pay as one", "put 20 in the kitty", "settle Flat in euros",
    "rent goes up to 990 from June",
  ])
  func whatItWouldReadOtherwiseStopsItAndReachesOthersWhole(line: String) throws {
    let flat = try Flatmates("rent 900 on the 1st of every month", "soap 9")
    try flat.sam.done(line)
    #expect(try versions(in: flat.samsFolder).contains("2"))
    try flat.settle()
    for home in [flat.sam, flat.anna] { home.restart(at: "2026-06-02T09:00:00") }
    #expect(try flat.anna.ledger == flat.sam.ledger)
    #expect(
      try Set(flat.anna.done("who owes whom in Flat")["transfers"].elements)
        == Set(flat.sam.done("who owes whom")["transfers"].elements))
    #expect(try flat.anna.done("who's in Flat")["people"].elements.allSatisfy { $0 != "kitty" })
  }

  @Test func aRequestGivesThePayeesOwnAccountAndAHistoryNamesWhoChangedIt() throws {
    let flat = try Flatmates("soap 9")
    for line in ["my IBAN is DE89370400440532013000", "change the soap to 12", "change the payer of the soap to Anna"] {
      try flat.anna.done(line)
    }
    try flat.settle()
    #expect(try flat.sam.say("ask Ben to pay").say.hasSuffix("Pay to: DE89 3704 0044 0532 0130 00"))
    #expect(try flat.sam.done("history of the soap")["versions"].elements.map(\.["by"]) == ["Sam", "Anna", "Anna"])
  }
}
