#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// Finds and starts programs, with these variables and no others.
package struct Programs {
  private let variables: [String: String]

  package init(variables: [String: String]) { self.variables = variables }

  /// The first program of this name on the `PATH`.
  package func path(of name: String) -> String? {
    let folders = variables["PATH", default: ""].split(separator: ":")
    return folders.lazy.map { "\($0)/\(name)" }.first { access($0, X_OK) == 0 }
  }

  /// Where the running program is, from the root.
  ///
  /// A link that it was called by is preferred, since a package manager keeps the link and moves the program.
  package var ownPath: String? {
    let name = CommandLine.arguments.first ?? ""
    let called = (name.contains("/") ? name : path(of: name)).flatMap(Files.absolute)
    // The caller chooses the name freely, so the kernel's word counts where there is one.
    guard let running = Files.resolved("/proc/self/exe") else { return called }
    return called.flatMap(Files.resolved) == running ? called : running
  }

  /// Where systemd keeps this user's sockets.
  package var runtimeFolder: String { variables["XDG_RUNTIME_DIR"] ?? "/run/user/\(getuid())" }

  /// The one way to start a process. It runs a command to its end, unheard, and says whether it succeeded.
  ///
  /// The first word is the program's path. No shell reads the words.
  @discardableResult
  package func run(_ command: [String], handing baton: Baton? = nil) -> Bool {
    guard let program = command.first else { return false }
    #if canImport(Glibc)
      var actions = posix_spawn_file_actions_t()
    #else
      var actions: posix_spawn_file_actions_t?
    #endif
    posix_spawn_file_actions_init(&actions)
    defer { posix_spawn_file_actions_destroy(&actions) }
    for stream in [STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO] {
      posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0)
    }
    if let baton, baton.descriptor >= 0 {
      posix_spawn_file_actions_adddup2(&actions, baton.descriptor, Baton.handedDescriptor)
    }

    let arguments = command.map { strdup($0) } + [nil]
    let environment = variables.map { strdup("\($0)=\($1)") } + [nil]
    defer { for pointer in arguments + environment { free(pointer) } }

    var child: pid_t = 0
    guard posix_spawn(&child, program, &actions, nil, arguments, environment) == 0 else { return false }
    var status: Int32 = 0
    while waitpid(child, &status, 0) < 0, errno == EINTR {}
    return status == 0
  }

  /// Sets a command going that outlives this process and its terminal, and says whether that worked.
  package func launch(_ command: [String], handing baton: Baton? = nil) -> Bool {
    // The shell ends at once, which leaves no child to wait for. The words reach it only as arguments.
    run(["/bin/sh", "-c", #"trap '' HUP; "$@" &"#, "sh"] + command, handing: baton)
  }
}
