import ExpenseReplies
import Grammars
import Platform

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// The process's environment and standard streams.
struct Console {
  private static let narrowest = 20
  private static let widest = 1000
  private static let eraseRestOfLine = "\u{1b}[K"

  let variables = Environment.variables

  var isInteractive: Bool { isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1 }

  var showsOnTerminal: Bool { isatty(STDOUT_FILENO) == 1 }

  /// Asked for each reply, since the window may have been resized.
  var screen: Screen {
    let measuredWidth = showsOnTerminal ? windowWidth : nil
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].compactMap { variables[$0] }.first { !$0.isEmpty }?.lowercased() ?? ""
    return Screen(
      width: measuredWidth ?? statedWidth,
      hasColour: showsOnTerminal && variables["NO_COLOR", default: ""].isEmpty && variables["TERM"] != "dumb",
      hasUnicode: locale.contains("utf"))
  }

  private var windowWidth: Int? {
    var size = winsize()
    guard ioctl(STDOUT_FILENO, UInt(TIOCGWINSZ), &size) == 0, size.ws_col > 0 else { return nil }
    return Int(size.ws_col)
  }

  private var statedWidth: Int? {
    guard let columns = variables["COLUMNS"].flatMap({ Int($0) }) else { return nil }
    return min(max(columns, Self.narrowest), Self.widest)
  }

  /// Shows the progress of a long job on standard error, if that is a terminal, and wipes it at the end.
  var progressReporter: (@Sendable (Int, Int) -> Void)? {
    guard isatty(STDERR_FILENO) == 1 else { return nil }
    return { done, total in
      let text = done < total ? Say.progress(done: done, total: total) : ""
      Console.write("\r" + text + Self.eraseRestOfLine, to: STDERR_FILENO)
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
    var written = 0
    do {
      try produce { try Self.write($0, to: STDOUT_FILENO, counting: &written) }
    } catch let error as StreamFailure {
      if written > 0, error.isClosedPipe { return false }
      _ = complain(Say.outputFailed(cause: error.cause))
      if let gist = gist() { _ = complain(Say.lostReply(reply: gist)) }
      return false
    }
    return true
  }

  /// Writes a line to standard error.
  func tell(_ message: String) { Self.write(message.printable + "\n", to: STDERR_FILENO) }

  func complain(_ message: String) -> ExitStatus {
    tell(message)
    return .misuse
  }

  /// For what is not worth a complaint if it is lost.
  static func write(_ text: String, to descriptor: Int32) {
    var written = 0
    try? write(text, to: descriptor, counting: &written)
  }

  private static func write(_ text: String, to descriptor: Int32, counting written: inout Int) throws(StreamFailure) {
    var text = text
    var offset = 0
    defer { written += offset }
    while offset < text.utf8.count {
      let count = text.withUTF8 { systemWrite(descriptor, $0.baseAddress?.advanced(by: offset), $0.count - offset) }
      if count < 0 {
        try StreamFailure.wait(for: POLLOUT, on: descriptor)
      } else {
        offset += count
      }
    }
  }
}

private func systemWrite(_ descriptor: Int32, _ bytes: UnsafePointer<UInt8>?, _ count: Int) -> Int {
  write(descriptor, bytes, count)
}
