import Foundation

extension Home {
  /// The built program, which lies beside the test bundle.
  package static let program: String = {
    let bundle = Bundle.allBundles.first { $0.bundlePath.hasSuffix(".xctest") && $0 != Bundle.main }
    let folder =
      bundle?.bundleURL.deletingLastPathComponent()
      ?? URL(fileURLWithPath: CommandLine.arguments[0]).deletingLastPathComponent()
    return folder.appendingPathComponent("quickspend").path
  }()

  package struct Run {
    package let status: Int32
    package let output: String
    package let errors: String
  }

  /// The variables of a child process, with the built program first on its path.
  package var environment: [String: String] {
    let folder = URL(fileURLWithPath: Self.program).deletingLastPathComponent().path
    let inherited = ProcessInfo.processInfo.environment["PATH"] ?? "/usr/bin:/bin"
    return ["PATH": "\(folder):\(inherited)", "HOME": path, "TERM": "xterm"].merging(variables) { $1 }
  }

  /// Runs the built program to its end.
  @discardableResult
  package func run(_ arguments: String..., input: [UInt8] = []) throws -> Run {
    try execute([Self.program] + arguments, input: input)
  }

  /// Runs any command with this home's variables. Streams go through files, so that no pipe can fill up.
  @discardableResult
  package func execute(_ command: [String], input: [UInt8] = []) throws -> Run {
    let files = ["in", "out", "err"].map { "\(path)-\(UUID().uuidString).\($0)" }
    defer { for file in files { unlink(file) } }
    try Data(input).write(to: URL(fileURLWithPath: files[0]))
    let child = try spawn(command, streams: files)
    let status = wait(for: child)
    let texts = try files.dropFirst().map {
      String(decoding: try Data(contentsOf: URL(fileURLWithPath: $0)), as: UTF8.self)
    }
    return Run(status: status, output: texts[0], errors: texts[1])
  }

  /// Starts a command in a session of its own, with its three standard streams on these paths.
  package func spawn(_ command: [String], streams: [String]) throws -> pid_t {
    #if canImport(Glibc)
      var (actions, attributes) = (posix_spawn_file_actions_t(), posix_spawnattr_t())
      let newSession: Int32 = 0x80
    #else
      var (actions, attributes): (posix_spawn_file_actions_t?, posix_spawnattr_t?) = (nil, nil)
      let newSession = POSIX_SPAWN_SETSID
    #endif
    posix_spawn_file_actions_init(&actions)
    posix_spawnattr_init(&attributes)
    defer {
      posix_spawn_file_actions_destroy(&actions)
      posix_spawnattr_destroy(&attributes)
    }
    for (descriptor, stream) in streams.enumerated() {
      posix_spawn_file_actions_addopen(&actions, Int32(descriptor), stream, O_RDWR | O_CREAT, 0o600)
    }
    var (none, all) = (sigset_t(), sigset_t())
    sigemptyset(&none)
    sigfillset(&all)
    posix_spawnattr_setsigmask(&attributes, &none)
    posix_spawnattr_setsigdefault(&attributes, &all)
    posix_spawnattr_setflags(&attributes, Int16(newSession | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF))
    let arguments = command.map { strdup($0) } + [nil]
    let variables = environment.map { strdup("\($0)=\($1)") } + [nil]
    defer { for pointer in arguments + variables { free(pointer) } }
    var child: pid_t = 0
    let code = posix_spawnp(&child, command[0], &actions, &attributes, arguments, variables)
    guard code == 0 else { throw POSIXError(POSIXErrorCode(rawValue: code) ?? .EIO) }
    return child
  }

  /// The exit status, or 128 plus the signal that ended the child.
  @discardableResult
  package func wait(for child: pid_t) -> Int32 {
    var status: Int32 = 0
    while waitpid(child, &status, 0) < 0, errno == EINTR {}
    return status & 0x7f == 0 ? status >> 8 : 128 + status & 0x7f
  }
}
