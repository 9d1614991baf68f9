import Foundation
import TestSupport
import Testing

struct PackagingTests {
  private static let folder = Home.root.path + "/Packaging"

  @Test func theManualPageAndTheHelpHaveEveryFlag() throws {
    let home = try Home()
    let flags = try home.run("--complete", "--", "--").output.split(separator: "\n")
    let page = try home.text(of: Self.folder + "/quickspend.1").replacing("\\-", with: "-")
    let help = try home.run("--help").output
    #expect(flags.contains("--json"))
    #expect(flags.filter { !page.contains(".B \($0)\n") && !page.contains(".BI \($0) ") || !help.contains($0) } == [])
  }

  @Test(arguments: [
    (["bash", "--norc"], "source \(folder)/completions/quickspend.bash"),
    (
      ["zsh", "-f"],
      "cp \(folder)/completions/quickspend.zsh ~/_quickspend; fpath=(~ $fpath); autoload compinit; compinit -u"
    ),
    (["fish", "--no-config"], "source \(folder)/completions/quickspend.fish"),
  ])
  func theShellCompletesFlagsAndWords(shell: [String], load: String) throws {
    let home = try Home.world()
    try home.done("import " + home.file("in.csv", "Date,Description,Amount\n2026-03-02,zucchini & $home,-2 EUR\n"))
    let terminal = try Terminal(home, command: shell + ["-i"], columns: 300)
    terminal.type(load + "; echo re''ady\r")
    try terminal.expect("ready")
    terminal.type("quickspend --js\ttaxi 8 euros with Pri\t\r")
    try terminal.expect(#""Priya":"4.00""#)
    terminal.type("quickspend --explain --json zuc\t\r")
    try terminal.expect("reading.list", "&", "$", "home")
  }
}
