import ExpenseStore
import Grammars
import Platform

/// Has the system's own scheduler run `--remind`.
///
/// It runs every few minutes rather than at each reminder's time, so that it never has to be written again.
package struct ReminderTimer {
  package enum Setup: Sendable {
    /// The units were written to this folder, and the timer of this name is yet to be enabled.
    case systemd(folder: String, timer: String)
    case cron(line: String)
  }

  private static let unit = "quickspend-remind"
  private static let minutes = 5

  private let surroundings: Surroundings

  init(_ surroundings: Surroundings) { self.surroundings = surroundings }

  func install() throws -> Setup {
    let programs = Programs(surroundings)
    guard let program = programs.ownPath else { throw Refusal.budget(.programNotFound) }
    // A scheduler starts with an empty environment, and in another folder.
    let variables =
      [("QUICKSPEND_HOME", Programs.absolute(surroundings.home) ?? surroundings.home)]
      + ["TZ", "LANG", "LC_ALL", "LC_MONETARY", "LC_TIME"].compactMap { name in
        surroundings.variables[name].map { (name, $0) }
      }
    let configuration = surroundings.variables["XDG_CONFIG_HOME"].flatMap { $0.first == "/" ? $0 : nil }
    guard programs.path(of: "systemctl") != nil,
      let base = configuration ?? surroundings.userFolder.map({ $0 + "/.config" })
    else {
      let words = variables.map { "\($0)=\(Self.forCron($1))" } + [Self.forCron(program), "--remind"]
      return .cron(line: "*/\(Self.minutes) * * * * " + words.joined(separator: " "))
    }
    let folder = base + "/systemd/user"
    let service = """
      [Unit]
      Description=\(Say.timerDescription)

      [Service]
      Type=oneshot
      Environment=\(variables.map { Self.forSystemd("\($0)=\($1)") }.joined(separator: " "))
      ExecStart=\(Self.forSystemd(program)) --remind

      """
    let timer = """
      [Unit]
      Description=\(Say.timerDescription)

      [Timer]
      OnCalendar=*:0/\(Self.minutes)
      Persistent=true

      [Install]
      WantedBy=timers.target

      """
    if !surroundings.isDryRun {
      try Files.makeFolder(folder)
      try Files.write(Array(service.utf8), to: "\(folder)/\(Self.unit).service", durably: true)
      try Files.write(Array(timer.utf8), to: "\(folder)/\(Self.unit).timer", durably: true)
    }
    return .systemd(folder: folder, timer: Self.unit + ".timer")
  }

  private static func forSystemd(_ text: String) -> String {
    "\"" + escaping(text, ["\\": "\\\\", "\"": "\\\"", "%": "%%", "\n": "\\n", "\r": "\\r"]) + "\""
  }

  /// Cron takes a bare percent sign for a line break, even inside quotes.
  private static func forCron(_ text: String) -> String { "'" + escaping(text, ["'": "'\\''", "%": "'\\%'"]) + "'" }

  private static func escaping(_ text: String, _ escapes: [Unicode.Scalar: String]) -> String {
    text.unicodeScalars.map { escapes[$0] ?? String($0) }.joined()
  }
}
