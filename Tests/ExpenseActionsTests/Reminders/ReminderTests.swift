import ExpenseModel
import Foundation
import TestSupport
import Testing

struct ReminderTests {
  private static let hasSystemd = FileManager.default.isExecutableFile(atPath: "/usr/bin/systemd-analyze")

  /// A home whose path holds only these scripts, so that nothing reaches the real desktop.
  private func home(scripts: [String: String] = [:]) throws -> Home {
    let home = try Home.world()
    home.variables["PATH"] = home.path + "/bin"
    try FileManager.default.createDirectory(atPath: home.path + "/bin", withIntermediateDirectories: true)
    for (name, body) in scripts {
      let script = Data("#!/bin/sh\n\(body)\n".utf8)
      try #require(
        FileManager.default.createFile(
          atPath: "\(home.path)/bin/\(name)", contents: script, attributes: [.posixPermissions: 0o700]))
    }
    home.restart()
    return home
  }

  @Test func remindSpeaksOnceWhenTheTimeHasCome() throws {
    let home = try home(scripts: ["notify-send": #"printf '%s\n' "$@" >> "$QUICKSPEND_HOME/shown""#])
    #expect(try home.say("remind me at 9pm to log my spending").status == .question)
    #expect(try home.say("no").say == "I'll remind you to log my spending every day at 21:00.")
    #expect(try home.run("--remind").output.isEmpty)
    home.restart(at: "2026-03-18T21:03:00")
    #expect(try home.conversation.opening().text.contains("Reminder: log my spending."))
    #expect(try home.run("--remind").output == "Reminder: log my spending.\n")
    #expect(try home.run("--remind").output.isEmpty)
    let shown = try String(contentsOfFile: home.path + "/shown", encoding: .utf8)
    #expect(shown == "--app-name=quickspend\n--\nReminder: log my spending.\n")
    home.restart(at: "2026-03-19T22:00:00")
    try home.done("stop reminding me")
    #expect(try home.run("--remind").output.isEmpty)
  }

  @Test func billsAreAnnouncedUntilTheyArePaid() throws {
    let home = try home()
    try home.done("rent 900 on the 1st of every month")
    try home.say("remind me 2 days before the rent is due")
    try home.done("no")
    for (time, output) in [
      ("2026-03-29T10:00", ""), ("2026-03-30T08:00", ""),
      ("2026-03-30T09:00", "Due: rent €900.00 on Wednesday 1 April.\n"),
      ("2026-04-01T09:00", "Posted rent €900.00.\n"), ("2026-04-02T09:00", ""),
    ] {
      home.restart(at: time)
      #expect(try home.run("--remind").output == output)
    }
  }

  @Test func withoutSystemdACrontabLineIsPrinted() throws {
    let home = try home()
    let output = try home.run("--yes", "remind me at 9pm to log my spending").output
    let line =
      "*/5 * * * * QUICKSPEND_TIMER='1' QUICKSPEND_HOME='\(home.path)' LANG='en_IE.UTF-8' '\(Home.program)' --remind"
    #expect(output.contains(line))
  }

  @Test func aSystemctlWithNoSystemdBehindItGetsACrontabLine() throws {
    let home = try home(scripts: ["systemctl": "exit 1"])
    #expect(try home.run("--yes", "remind me at 9pm to log my spending").output.contains("crontab -e"))
    #expect(!FileManager.default.fileExists(atPath: home.path + "/.config"))
  }

  @Test func underCronTheSessionsBusIsFound() throws {
    let home = try home(scripts: ["notify-send": #"echo "$DBUS_SESSION_BUS_ADDRESS" > "$QUICKSPEND_HOME/bus-used""#])
    try home.run("--yes", "remind me at 9pm to log my spending")
    let bus = try home.file("bus", "")
    home.variables["XDG_RUNTIME_DIR"] = home.path + "/files"
    home.restart(at: "2026-03-18T21:03:00")
    try home.run("--remind")
    #expect(try home.text(of: home.path + "/bus-used") == "unix:path=\(bus)\n")
  }

  @Test(arguments: [true, false])
  func whatCouldNotBeShownComesLater(isDesktopBack: Bool) throws {
    let script = #"[ -e "$QUICKSPEND_HOME/files/up" ] && echo "$3" >> "$QUICKSPEND_HOME/shown""#
    let home = try home(scripts: ["notify-send": script])
    try home.run("--yes", "remind me at 9pm to log my spending")
    home.restart(at: "2026-03-18T21:03:00")
    #expect(try home.run("--remind").output == "Reminder: log my spending.\n")
    if isDesktopBack { _ = try home.file("up", "") }
    for _ in 1...2 { #expect(try home.run("--remind").output.isEmpty) }
    #expect((try? home.text(of: home.path + "/shown")) == (isDesktopBack ? "Reminder: log my spending.\n" : nil))
    #expect(try home.say("tea 2").say.hasPrefix("While you were away: Reminder: log my spending.") != isDesktopBack)
    #expect(try home.say("bus 3").say == "Bus €3.00.")
  }

  @Test(.enabled(if: hasSystemd), arguments: ["Sam's tools", #"a "b" \ $HOME 5%"#])
  func systemdAcceptsAProgramInAnyFolder(folder: String) throws {
    let home = try home(scripts: ["systemctl": "exit 0"])
    let program = try home.file(folder) + "/quickspend"
    try FileManager.default.createDirectory(atPath: home.file(folder), withIntermediateDirectories: true)
    try FileManager.default.createSymbolicLink(atPath: program, withDestinationPath: Home.program)
    home.variables["XDG_RUNTIME_DIR"] = home.path
    try home.execute([program, "--yes", "remind me at 9pm to log my spending"])
    let unit = home.path + "/.config/systemd/user/quickspend-remind.service"
    #expect(try home.text(of: unit).contains(folder.prefix(2)))
    let check = try home.execute(["/usr/bin/systemd-analyze", "verify", unit])
    #expect(check.status == 0 && !check.errors.contains("quickspend"), "\(check.errors)")
  }

  @Test(.enabled(if: hasSystemd))
  func systemdAcceptsTheUnits() throws {
    let home = try home(scripts: ["systemctl": "exit 0"])
    let books = home.path + #"/100% "my" books"#
    (home.variables["QUICKSPEND_HOME"], home.variables["XDG_RUNTIME_DIR"]) = (books, home.path)
    let units = ["service", "timer"].map { "\(home.path)/.config/systemd/user/quickspend-remind.\($0)" }
    #expect(try home.run("remind me at 9pm to log my spending").status == 3)
    try home.run("--dry-run", "--yes", "remind me at 9pm to log my spending")
    #expect(!units.contains(where: FileManager.default.fileExists))
    #expect(try home.run("--reply", "yes").output.contains("systemctl --user enable --now quickspend-remind.timer"))
    #expect(try String(contentsOfFile: units[0], encoding: .utf8).contains(#"/100%% \"my\" books""#))
    let check = try home.execute(["/usr/bin/systemd-analyze", "verify"] + units)
    #expect(check.status == 0)
    #expect(!check.errors.contains("quickspend"))
  }
}
