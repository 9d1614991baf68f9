import ExpenseStore
import Platform

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

extension Surroundings {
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
    let called = CommandLine.arguments.first.flatMap { $0.contains("/") ? $0 : program(named: $0) }
    let path = Files.resolved("/proc/self/exe") ?? called.flatMap(Files.resolved)
    return path?.fileName == "quickspend" ? path : nil
  }

  /// Starts a command that outlives this process and says nothing. Its words reach the shell only as arguments.
  func launch(_ command: [String]) -> Bool {
    let script = "trap '' HUP; \"$@\" </dev/null >/dev/null 2>&1 &"
    let arguments = (["sh", "-c", script, "sh"] + command).map { strdup($0) } + [nil]
    let environment = variables.merging(["QUICKSPEND_HOME": home]) { $1 }.map { strdup("\($0)=\($1)") } + [nil]
    defer { for pointer in arguments + environment { free(pointer) } }
    var (child, status): (pid_t, Int32) = (0, 0)
    guard posix_spawn(&child, "/bin/sh", nil, nil, arguments, environment) == 0 else { return false }
    while waitpid(child, &status, 0) < 0, errno == EINTR {}
    return status == 0
  }

  func program(named name: String) -> String? {
    (variables["PATH"] ?? "").split(separator: ":").map { "\($0)/\(name)" }.first { access($0, X_OK) == 0 }
  }
}
