import Grammars

/// The call of `--remind`, written in each scheduler's own notation.
struct ReminderJob {
  static let name = "quickspend-remind"
  /// Tells `--remind` that nobody reads its output.
  static let timerVariable = "QUICKSPEND_TIMER"
  private static let flag = "--remind"
  private static let minutesApart = 5
  private static let secondsApart = minutesApart * 60

  let program: String
  let variables: [(name: String, value: String)]

  var systemdService: String {
    """
    [Unit]
    Description=\(Say.timerDescription)

    [Service]
    Type=oneshot
    Environment=\(variables.map { Self.forSystemd("\($0.name)=\($0.value)") }.joined(separator: " "))
    ExecStart=\(systemdCommand)

    """
  }

  /// systemd takes no quote, backslash or control character in a program's path, but it does in an argument.
  private var systemdCommand: String {
    let isPlain = !program.unicodeScalars.contains { "'\"\\$".unicodeScalars.contains($0) || $0.value < 32 }
    guard !isPlain else { return Self.forSystemd(program) + " " + Self.flag }
    return #"/bin/sh -c 'exec "$$0" \#(Self.flag)' "# + Self.forSystemd(Self.escaping(program, ["$": "$$"]))
  }

  var systemdTimer: String {
    """
    [Unit]
    Description=\(Say.timerDescription)

    [Timer]
    OnCalendar=*:0/\(Self.minutesApart)
    Persistent=true

    [Install]
    WantedBy=timers.target

    """
  }

  var launchdAgent: String {
    let settings = variables.map { "<key>\($0.name)</key><string>\(Self.forXML($0.value))</string>" }
    return """
      <?xml version="1.0" encoding="UTF-8"?>
      <!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
      <plist version="1.0">
      <dict>
        <key>Label</key><string>\(Self.name)</string>
        <key>ProgramArguments</key>
        <array>
          <string>\(Self.forXML(program))</string>
          <string>\(Self.flag)</string>
        </array>
        <key>EnvironmentVariables</key>
        <dict>
          \(settings.joined(separator: "\n    "))
        </dict>
        <key>StartInterval</key><integer>\(Self.secondsApart)</integer>
        <key>RunAtLoad</key><true/>
      </dict>
      </plist>

      """
  }

  var crontabLine: String {
    let settings = variables.map { "\($0.name)=\(Self.forCron($0.value))" }
    let words = settings + [Self.forCron(program), Self.flag]
    return "*/\(Self.minutesApart) * * * * " + words.joined(separator: " ")
  }

  private static func forSystemd(_ text: String) -> String {
    "\"" + escaping(text, ["\\": "\\\\", "\"": "\\\"", "%": "%%", "\n": "\\n", "\r": "\\r"]) + "\""
  }

  /// An XML reader turns a bare carriage return into a line feed.
  private static func forXML(_ text: String) -> String {
    escaping(text, ["&": "&amp;", "<": "&lt;", ">": "&gt;", "\r": "&#13;"])
  }

  /// Cron takes a bare percent sign for a line break, even inside quotes.
  private static func forCron(_ text: String) -> String { "'" + escaping(text, ["'": "'\\''", "%": "'\\%'"]) + "'" }

  private static func escaping(_ text: String, _ escapes: [Unicode.Scalar: String]) -> String {
    text.unicodeScalars.map { escapes[$0] ?? String($0) }.joined()
  }
}
