import Platform

/// The other programs that the books call on. None of this looks at `isDryRun`; the caller decides.
extension Surroundings {
  private static let programName = "quickspend"
  private static let serverName = "quickspend-serve"
  private static let busVariable = "DBUS_SESSION_BUS_ADDRESS"

  /// The desktop's program for opening a file, if there is one on the path.
  var fileViewer: String? {
    #if os(macOS)
      program(named: "open")
    #else
      program(named: "xdg-open")
    #endif
  }

  /// This very program, or for the server the one beside it. Nil where the books are used as a library.
  var ownProgram: String? {
    guard let path = programs.ownPath, let real = Files.resolved(path) else { return nil }
    if real.fileName == Self.serverName { return Files.resolved(real.parentFolder.inside(Self.programName)) }
    return real.fileName == Self.programName ? path : nil
  }

  /// The server that was installed with this program, or else any on the path.
  package var serverProgram: String? {
    let beside = programs.ownPath.flatMap(Files.resolved)?.parentFolder.inside(Self.serverName)
    return beside.flatMap(Files.resolved) ?? program(named: Self.serverName)
  }

  /// They get this process's variables, and are pointed at these books.
  var programs: Programs {
    var variables = variables
    variables["QUICKSPEND_HOME"] = home
    // cron passes on no address of the session's bus, which notifications go through.
    let bus = Programs(variables: variables).runtimeFolder.inside("bus")
    if variables[Self.busVariable] == nil, Files.exists(bus) { variables[Self.busVariable] = "unix:path=" + bus }
    return Programs(variables: variables)
  }

  func program(named name: String) -> String? { programs.path(of: name) }

  /// What became of a text for the desktop.
  enum PopUp {
    case shown, failed, noDesktop
  }

  func notifyDesktop(_ text: String) -> PopUp {
    let command: [String]
    if let interpreter = program(named: "osascript") {
      // The script is fixed and the text is its argument, so nothing in the text can run.
      let script = ["on run argv", "display notification (item 1 of argv) with title (item 2 of argv)", "end run"]
      command = [interpreter] + script.flatMap { ["-e", $0] } + ["--", text, Self.programName]
    } else if let notifier = program(named: "notify-send") {
      command = [notifier, "--app-name=" + Self.programName, "--", text]
    } else {
      return .noDesktop
    }
    return programs.run(command) ? .shown : .failed
  }

  /// Whether systemd runs this user's units. Containers and WSL often have its programs without it.
  var hasUserSystemd: Bool {
    program(named: "systemctl").map { programs.run([$0, "--user", "show-environment"]) } ?? false
  }
}
