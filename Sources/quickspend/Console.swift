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
  func write(_ line: String) -> Bool { (try? write(gist: nil) { try $0(line + "\n") }) == true }

  /// Writes the pieces that `produce` hands over, and says whether they got there.
  ///
  /// If they did not, standard error gets the `gist`, so that nobody repeats a phrase that was carried out. A reader
  /// that leaves in the middle of a long reply, as `head` does, is no cause for a message.
  func write(gist: @autoclosure () -> String?, produce: ((String) throws -> Void) throws -> Void) throws -> Bool {
    var (written, hasBegun) = (0, false)
    do {
      try produce { piece in
        (written, hasBegun) = (0, hasBegun || written > 0)
        try Self.write(piece, to: STDOUT_FILENO, written: &written)
      }
    } catch let error as StreamFailure {
      guard (written == 0 && !hasBegun) || !error.isClosedPipe else { return false }
      _ = complain(Say.outputFailed(cause: error.cause))
      if let gist = gist() { _ = complain(Say.lostReply(reply: gist)) }
      return false
    }
    return true
  }

  func complain(_ message: String) -> ExitStatus {
    Self.write(message.printable + "\n", to: STDERR_FILENO)
    return .misuse
  }

  /// For what is not worth a complaint if it is lost.
  static func write(_ text: String, to descriptor: Int32) {
    var written = 0
    try? write(text, to: descriptor, written: &written)
  }

  private static func write(_ text: String, to descriptor: Int32, written: inout Int) throws(StreamFailure) {
    var text = text
    while written < text.utf8.count {
      let count = text.withUTF8 { systemWrite(descriptor, $0.baseAddress?.advanced(by: written), $0.count - written) }
      if count < 0 { try StreamFailure.wait(for: POLLOUT, on: descriptor) } else { written += count }
    }
  }
}

private func systemWrite(_ descriptor: Int32, _ bytes: UnsafePointer<UInt8>?, _ count: Int) -> Int {
  write(descriptor, bytes, count)
}
