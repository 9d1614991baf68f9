import Grammars

/// The call of `--remind`, written in each scheduler's own notation.
struct ReminderJob {
  static let name = "quickspend-remind"
  private static let flag = "--remind"
  private static let minutesApart = 5

  let program: String
  let variables: [(name: String, value: String)]

  var systemdService: String {
    """
    [Unit]
    Description=\(Say.timerDescription)

    [Service]
    Type=oneshot
    Environment=\(variables.map { Self.forSystemd("\($0.name)=\($0.value)") }.joined(separator: " "))
    ExecStart=\(Self.forSystemd(program)) \(Self.flag)

    """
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

  var crontabLine: String {
    let settings = variables.map { "\($0.name)=\(Self.forCron($0.value))" }
    let words = settings + [Self.forCron(program), Self.flag]
    return "*/\(Self.minutesApart) * * * * " + words.joined(separator: " ")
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
