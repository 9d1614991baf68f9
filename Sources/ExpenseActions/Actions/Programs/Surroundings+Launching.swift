import Platform

/// The other programs that the books call on. None of this looks at `isDryRun`; the caller decides.
extension Surroundings {
  private static let programName = "quickspend"

  /// The desktop's program for opening a file, if there is one on the path.
  var fileViewer: String? {
    #if os(macOS)
      program(named: "open")
    #else
      program(named: "xdg-open")
    #endif
  }

  /// This very program; nil where the books are used as a library.
  var ownProgram: String? {
    guard let path = programs.ownPath, Files.resolved(path)?.fileName == Self.programName else { return nil }
    return path
  }

  /// They get this process's variables, and are pointed at these books.
  var programs: Programs {
    var variables = variables
    variables["QUICKSPEND_HOME"] = home
    return Programs(variables: variables)
  }

  func program(named name: String) -> String? { programs.path(of: name) }

  /// Starts a command that outlives this process and says nothing.
  func launch(_ command: [String]) -> Bool { programs.launch(command) }

  /// Pops up a text on the desktop, where that is possible.
  func notifyDesktop(_ text: String) {
    if let interpreter = program(named: "osascript") {
      // The script is fixed and the text is its argument, so nothing in the text can run.
      let script = ["on run argv", "display notification (item 1 of argv) with title (item 2 of argv)", "end run"]
      programs.run([interpreter] + script.flatMap { ["-e", $0] } + ["--", text, Self.programName])
    } else if let notifier = program(named: "notify-send") {
      programs.run([notifier, "--app-name=" + Self.programName, "--", text])
    }
  }
}
