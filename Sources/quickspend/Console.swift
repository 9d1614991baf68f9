import ExpenseReplies
import Grammars

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// The process's environment and standard streams.
struct Console {
  let variables: [String: String]

  init() {
    let names = [
      "QUICKSPEND_HOME", "QUICKSPEND_NOW", "HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "PATH", "LC_ALL", "LC_CTYPE",
      "LC_MONETARY", "LC_TIME", "LANG",
      "TERM", "NO_COLOR", "COLUMNS", "TZ", "DBUS_SESSION_BUS_ADDRESS", "XDG_RUNTIME_DIR", "DISPLAY", "WAYLAND_DISPLAY",
    ]
    variables = names.reduce(into: [:]) { found, name in found[name] = getenv(name).map { String(cString: $0) } }
  }

  var isInteractive: Bool { isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1 }

  /// Asked for each reply, since the window may have been resized.
  var screen: Screen {
    let isTerminal = isatty(STDOUT_FILENO) == 1
    var size = winsize()
    let measured =
      isTerminal && ioctl(STDOUT_FILENO, UInt(TIOCGWINSZ), &size) == 0 && size.ws_col > 0 ? Int(size.ws_col) : nil
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].compactMap { variables[$0] }.first { !$0.isEmpty }?.lowercased() ?? ""
    return Screen(
      width: measured ?? variables["COLUMNS"].flatMap { Int($0) }.map { min(max($0, 20), 1000) },
      hasColour: isTerminal && variables["NO_COLOR", default: ""].isEmpty && variables["TERM"] != "dumb",
      hasUnicode: locale.contains("utf"))
  }

  /// Shows the progress of a long job on standard error, if that is a terminal, and wipes it at the end.
  var progressReporter: (@Sendable (Int, Int) -> Void)? {
    guard isatty(STDERR_FILENO) == 1 else { return nil }
    return { done, total in
      Console.write("\r" + (done < total ? Say.progress(done: done, total: total) : "") + "\u{1b}[K", to: STDERR_FILENO)
    }
  }

  /// Writes a line to standard output, and says whether it got there.
  @discardableResult
  func write(_ line: String) -> Bool {
    guard !Self.write(line + "\n", to: STDOUT_FILENO) else { return true }
    if errno != EPIPE { _ = complain(Say.outputFailed(cause: String(cString: strerror(errno)))) }
    return false
  }

  func complain(_ message: String) -> ExitStatus {
    Self.write(message.printable + "\n", to: STDERR_FILENO)
    return .misuse
  }

  @discardableResult
  static func write(_ text: String, to descriptor: Int32) -> Bool {
    var text = text
    return text.withUTF8 { bytes in
      var offset = 0
      while let start = bytes.baseAddress, offset < bytes.count {
        let count = systemWrite(descriptor, start + offset, bytes.count - offset)
        guard count > 0 || errno == EINTR else { return false }
        offset += max(0, count)
      }
      return true
    }
  }
}

private func systemWrite(_ descriptor: Int32, _ bytes: UnsafeRawPointer, _ count: Int) -> Int {
  write(descriptor, bytes, count)
}
