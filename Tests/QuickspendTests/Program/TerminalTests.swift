import Foundation
import TestSupport
import Testing

struct TerminalTests {
  @Test func aOneLineCallAsksOnTheSpot() throws {
    let terminal = try Terminal(Home(), command: [Home.program, "got", "coffee"])
    try terminal.expect("How much did you spend? ")
    terminal.type("three fifty\r")
    try terminal.expect("Coffee €3.50.")
    #expect(terminal.finish() == 0 && terminal.isCooked)
  }

  @Test func emptyBooksGreetAndThePromptNamesTheGroup() throws {
    let terminal = try Terminal(Home())
    try terminal.expect("Three things to try", "> ")
    terminal.type("new group Flat with Anna\r")
    try terminal.expect("Flat> ")
    terminal.type("\u{4}")
    #expect(terminal.finish() == 0 && terminal.isCooked)
  }

  @Test(arguments: [[Home.program], [Home.program, "got", "coffee"]])
  func pastedLinesAreATurnEach(command: [String]) throws {
    let home = try Home("tea 2")
    let terminal = try Terminal(home, command: command)
    try terminal.expect(command.count == 1 ? "> " : "spend? ")
    let lines = (command.count == 1 ? "got coffee\r" : "") + "3\rparking 1\r\r200 shoes\r"
    terminal.type("\u{1B}[200~" + lines + "\u{1B}[201~\r")
    try terminal.expect("Coffee €3.00.", "Parking €1.00.", "> 200 shoes", "Shoes €200.00.")
    #expect(try home.entries.map { $0["amount"].string } == ["2.00", "3.00", "1.00", "200.00"])
  }

  @Test func interruptDropsTheLineTheSearchAndTheQuestion() throws {
    let home = try Home("tea 2")
    let terminal = try Terminal(home)
    try terminal.expect("> ")
    for (keys, echo) in [("taxi 99", "taxi 99"), ("\u{12}", "search"), ("got coffee\r", "spend? ")] {
      terminal.type(keys)
      try terminal.expect(echo)
      terminal.type("\u{3}")
      try terminal.expect("\n", "> ")
    }
    terminal.type("4\r")
    try terminal.expect("What was it for? ")
    #expect(try home.entries.count == 1)
  }

  @Test func historyLastsAndEditingKeepsLettersWhole() throws {
    let home = try Home("tea 2")
    home.variables["LANG"] = "C"
    let first = try Terminal(home)
    try first.expect("> ")
    first.type("caféé\u{7f} 3\r")
    try first.expect("Café €3.00.", "> ")
    first.type("\u{4}")
    #expect(first.finish() == 0)
    home.restart(at: "2026-03-19T09:00:00")
    let second = try Terminal(home)
    try second.expect("> ")
    second.type("\u{12}caf\r")
    try second.expect("Café €3.00.")
  }

  @Test func inputrcIsRead() throws {
    let home = try Home("tea 2")
    try #""\C-t": "taxi 9""#.appending("\n").write(toFile: home.path + "/.inputrc", atomically: true, encoding: .utf8)
    let terminal = try Terminal(home)
    try terminal.expect("> ")
    terminal.type("\u{14}\r")
    try terminal.expect("Taxi €9.00.")
  }

  @Test func tabCompletesNamesDescriptionsAndAnswers() throws {
    let terminal = try Terminal(Home.world("zucchini 2"))
    try terminal.expect("> ")
    terminal.type("zu\t40 kr with pri\t\r")
    try terminal.expect("What currency")
    terminal.type("no\t\r")
    try terminal.expect("Zucchini NOK 40.00, split with Priya.")
  }

  @Test func tabKeepsWhatWasTyped() throws {
    let home = try Home.world("Café Nero 3", "add Josef")
    #expect(try home.conversation.completions(of: "jose", in: "lunch with jose").sorted() == ["jose", "josef"])
    let terminal = try Terminal(home)
    try terminal.expect("> ")
    terminal.type("CAFÉ\t4\r")
    try terminal.expect("CAFÉ Nero €4.00.")
  }

  @Test(arguments: [SIGKILL, SIGTERM])
  func anUnfinishedEntrySurvivesAKill(signal: Int32) throws {
    let home = try Home("tea 2")
    let first = try Terminal(home)
    try first.expect("> ")
    first.type("got coffee\r")
    try first.expect("spend? ")
    kill(first.child, signal)
    #expect(first.finish() == 128 + signal && (signal == SIGKILL || first.isCooked))
    home.restart(at: "2026-03-19T09:00:00")
    let second = try Terminal(home)
    try second.expect("Still unfinished: “got coffee”.", "spend? ")
    second.type("3\r")
    try second.expect("Coffee €3.00 yesterday.")
  }

  @Test(arguments: ["", "1"])
  func colourUnlessRefused(noColour: String) throws {
    let home = try Home("tea 2")
    home.variables["NO_COLOR"] = noColour
    let terminal = try Terminal(home, command: [Home.program, "show all entries"])
    try terminal.expect("€2.00", "\n")
    #expect(terminal.text.contains("\u{1b}[31m") == noColour.isEmpty)
    #expect(try !home.run("show all entries").output.contains("\u{1b}"))
  }

  @Test(arguments: [["bash", "--norc"], ["zsh", "-f"], ["fish", "--no-config"]])
  func theShellCommandGetsTheLineAsTyped(shell: [String]) throws {
    let home = try Home.world()
    let terminal = try Terminal(home, command: shell + ["-i"], columns: 200)
    let load =
      shell[0] == "fish" ? "quickspend --shell-init fish | source" : "eval \"$(quickspend --shell-init \(shell[0]))\""
    terminal.type(load + "; echo re''ady\r")
    try terminal.expect("ready")
    terminal.type("qs Anna's lunch & tea $12.50\r")
    try terminal.expect("lunch & tea $12.50, for Anna. Anna owes you $12.50.")
    terminal.type("qs taxi 2*4 euros with Pri\t\r")
    try terminal.expect("Priya owes you €4.00.")
    terminal.type(#"qs "stamps $3" "# + "\r")
    try terminal.expect("Stamps $3.00.")
    // fish takes the rest of the line for one word after an apostrophe, and offers nothing.
    guard shell[0] != "fish" else { return }
    terminal.type("qs pizza at Joe's 9 euros split with pri\t\r")
    try terminal.expect("Pizza at Joe's €9.00, split with Priya.")
  }
}
