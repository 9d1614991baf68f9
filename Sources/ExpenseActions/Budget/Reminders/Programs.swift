#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// The programs on the user's path.
struct Programs {
  private let variables: [String: String]

  init(_ surroundings: Surroundings) { variables = surroundings.variables }

  /// Where this program is.
  var ownPath: String? {
    let called = CommandLine.arguments[0]
    return (called.contains("/") ? called : path(of: called)).flatMap(Self.absolute)
  }

  static func absolute(_ path: String) -> String? {
    guard path.first != "/" else { return path }
    guard let resolved = realpath(path, nil) else { return nil }
    defer { free(resolved) }
    return String(cString: resolved)
  }

  func path(of name: String) -> String? {
    variables["PATH"]?.split(separator: ":").map { "\($0)/\(name)" }.first { access($0, X_OK) == 0 }
  }

  /// Runs a program to its end, with no shell and no output, if there is one of that name.
  func run(_ name: String, _ arguments: [String]) {
    guard let path = path(of: name) else { return }
    #if canImport(Glibc)
      var actions = posix_spawn_file_actions_t()
    #else
      var actions: posix_spawn_file_actions_t?
    #endif
    posix_spawn_file_actions_init(&actions)
    defer { posix_spawn_file_actions_destroy(&actions) }
    for descriptor in Int32(0)...2 { posix_spawn_file_actions_addopen(&actions, descriptor, "/dev/null", O_RDWR, 0) }
    let words = ([path] + arguments).map { strdup($0) } + [nil]
    let environment = variables.map { strdup("\($0)=\($1)") } + [nil]
    defer { for pointer in words + environment { free(pointer) } }
    var (child, status) = (pid_t(0), Int32(0))
    guard posix_spawn(&child, path, &actions, nil, words, environment) == 0 else { return }
    while waitpid(child, &status, 0) < 0, errno == EINTR {}
  }
}
