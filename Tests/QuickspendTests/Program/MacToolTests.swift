import Foundation
import TestSupport
import Testing

/// What is written for the tools of macOS. Scripts stand in for them, and are all that the path holds.
struct MacToolTests {
  private static let reminder = "remind me at 9pm to log my spending"

  private struct Agent: Decodable {
    enum CodingKeys: String, CodingKey {
      case arguments = "ProgramArguments"
      case variables = "EnvironmentVariables"
      case seconds = "StartInterval"
    }

    let arguments: [String]
    let variables: [String: String]
    let seconds: Int
  }

  private func home(with tool: String, doing body: String) throws -> Home {
    let home = try Home()
    let script = try home.file(tool, "#!/bin/sh\n\(body)\n")
    try FileManager.default.setAttributes([.posixPermissions: 0o700], ofItemAtPath: script)
    home.variables["PATH"] = try home.file("")
    return home
  }

  @Test func theLaunchdAgentIsAPropertyListThatKeepsOddPaths() throws {
    let home = try home(with: "launchctl", doing: "exit 1")
    let books = home.path + #"/R&D <"my"> ]]> books"#
    home.variables["QUICKSPEND_HOME"] = books
    let path = home.path + "/Library/LaunchAgents/quickspend-remind.plist"

    #expect(try home.run("--dry-run", "--yes", Self.reminder).status == 0)
    #expect(!FileManager.default.fileExists(atPath: path))

    let output = try home.run("--yes", Self.reminder).output
    #expect(output.contains("launchctl bootstrap gui/$(id -u) ~" + path.dropFirst(home.path.count)))
    let agent = try PropertyListDecoder().decode(Agent.self, from: Data(contentsOf: URL(fileURLWithPath: path)))
    #expect(agent.arguments == [Home.program, "--remind"])
    #expect(agent.variables == ["QUICKSPEND_HOME": books, "LANG": "en_IE.UTF-8", "QUICKSPEND_TIMER": "1"])
    #expect(agent.seconds == 300)
  }

  @Test func aNotificationsTextIsAnArgumentAndNeverScript() throws {
    let home = try home(with: "osascript", doing: #"printf '%s\n' "$@" > "$QUICKSPEND_HOME/shown""#)
    try home.run("--yes", Self.reminder)
    home.restart(at: "2026-03-18T21:03:00")
    try home.run("--remind")
    let arguments = try home.text(of: home.path + "/shown").split(separator: "\n")
    #expect(arguments.suffix(3) == ["--", "Reminder: log my spending.", "quickspend"])
    #expect(!arguments.dropLast(3).contains { $0.contains("spending") })
  }

  @Test(arguments: ["3.2.57(1)-release", "4.3.48(1)-release"])
  func anOldBashGetsAdviceRatherThanAMangledAmount(version: String) throws {
    let home = try Home.world()
    let script = #"BASH_VERSION=$1; eval "$(quickspend --shell-init bash)"; qs lunch $32.50"#
    let run = try home.execute(["bash", "-c", script, "bash", version])
    #expect(run.status == 2)
    #expect(run.errors.hasSuffix("use quotes: quickspend 'lunch $12.50'\n"))
    #expect(try home.entries.isEmpty)
  }
}
