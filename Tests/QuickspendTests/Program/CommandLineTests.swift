import ExpenseModel
import Foundation
import TestSupport
import Testing

struct CommandLineTests {
  @Test func eachCommandIsANewProcess() throws {
    let home = try Home()
    let first = try home.run("got", "groceries", "42", "euros", "split", "with", "Anna")
    #expect(first.output == "Groceries €42.00, split with Anna. Anna owes you €21.00.\n")
    #expect(try home.run("who owes whom").output == "Anna owes you €21.00.\n")
  }

  static let calls: [([String], Int32)] = [
    (["coffee 3"], 0), (["blah blah"], 1), (["--frobnicate", "coffee 3"], 2), (["coffee", "3", "--json"], 2),
    (["got coffee"], 3),
    (["coffee", "-5"], 1), (["-5"], 3), (["--help"], 0), (["--version"], 0), (["--explain"], 2),
    (["--shell-init", "csh"], 2), ([""], 1),
  ]

  @Test(arguments: calls)
  func exitStatus(arguments: [String], status: Int32) throws {
    #expect(try Home().execute([Home.program] + arguments).status == status)
  }

  @Test(arguments: [
    ("coffee 3\ntea 2\n", 0), ("coffee 3\nblah blah\ntea 2\n", 1), ("got coffee\n", 3), ("got coffee\n3\n", 0),
    ("got coffee\ntaxi 20\n", 1),
    ("got coffee\ncancel\n", 0), ("coffee 3\r\n\r\ntea 2", 0),
  ])
  func pipedExitStatus(input: String, status: Int32) throws {
    #expect(try Home().run(input: Array(input.utf8)).status == status)
  }

  @Test func jsonIsOneObjectForEachLine() throws {
    let lines =
      Array("got coffee\n\n3\n".utf8) + [0xff, 0xfe, 0x1b, 10]
      + Array("tea 5 divided by 0\ntea \(String(repeating: "9", count: 30))\n".utf8)
    let replies = try Home().run("--json", input: lines).output.split(separator: "\n").map {
      try JSON(parsing: String($0))
    }
    #expect(replies.map(\.["status"]) == ["question", "question", "done", "refused", "refused", "refused"])
  }

  @Test(arguments: [
    ("--j", "--json"), ("--json", "--json"), ("--shell-init z", "zsh"), ("--yes --json lunch with pri", "Priya"),
  ])
  func completion(line: String, offered: String) throws {
    #expect(try Home.world().run("--complete", "--", line).output == offered + "\n")
  }

  @Test func dryRunLeavesNoTrace() throws {
    let home = try Home()
    #expect(try home.run("--dry-run", "coffee 3").output.hasPrefix("Coffee €3.00."))
    #expect(try home.run("--explain", "lunch 12 yesterday").output.contains("en/intents/record.grammar:"))
    #expect(!FileManager.default.fileExists(atPath: home.path))
  }

  @Test func yesConfirmsButFillsNoSlot() throws {
    let home = try Home.world()
    #expect(try home.run("--yes", "lunch 20 with Tom").output.contains("Tom owes you €10.00"))
    #expect(try home.run("--yes", "got coffee").status == 3)
  }

  @Test func replyAnswersAnEarlierCallForAnHour() throws {
    let home = try Home()
    try home.run("add an expense")
    #expect(try home.run("--reply", "12").output == "What was it for?\n")
    #expect(try home.run("--reply", "stamps").output == "Stamps €12.00.\n")
    try home.run("got coffee")
    #expect(try home.run("3").output == "What was it for?\n")
    home.restart(at: "2026-03-18T20:31:00")
    #expect(try home.run("--reply", "tea").output == "How much did you spend?\n")
  }

  @Test func anEntryKeepsItsDayInEveryZone() throws {
    let home = try Home()
    home.variables["TZ"] = "America/Los_Angeles"
    home.restart(at: "2026-07-31T17:30:00")
    try home.run("coffee 3")
    home.variables["TZ"] = "Asia/Tokyo"
    home.restart(at: "2026-08-01T09:31:00")
    #expect(
      try JSON(parsing: home.run("--json", "show all entries").output)["actions"][0]["entries"][0]["date"]
        == "2026-07-31")
  }

  @Test func booksAreMadePrivateInTheDataFolder() throws {
    let home = try Home()
    home.variables["QUICKSPEND_HOME"] = ""
    try home.run("coffee 3")
    for (name, mode) in [("", 0o700), ("/books.sqlite", 0o600)] {
      let attributes = try FileManager.default.attributesOfItem(atPath: home.path + "/.local/share/quickspend" + name)
      #expect(attributes[.posixPermissions] as? Int == mode)
    }
  }

  @Test(arguments: [(0, "is damaged"), (60, "newer quickspend")])
  func booksThatCannotBeReadAreLeftAlone(offset: Int, message: String) throws {
    let home = try Home()
    try home.run("coffee 3")
    let file = URL(fileURLWithPath: home.path + "/books.sqlite")
    var bytes = try Data(contentsOf: file)
    bytes[offset] = 9
    try bytes.write(to: file)
    let run = try home.run("tea 2")
    #expect(run.status == 1 && run.output.contains(file.path) && run.output.contains(message))
    #expect(try Data(contentsOf: file) == bytes)
  }
}
