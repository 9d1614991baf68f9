@preconcurrency import CReadline
import ExpenseReplies

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// GNU readline, through its callback interface so that Ctrl-C works inside a Ctrl-R search too.
///
/// readline's callbacks carry no context and its state is global, so the editor's state is as well.
struct LineEditor {
  enum Input {
    case line(String)
    case interrupted, end
  }

  private static let historyLimit: Int32 = 2000
  private static let signals = [SIGINT, SIGWINCH, SIGTSTP, SIGTERM, SIGHUP, SIGQUIT]
  private nonisolated(unsafe) static var input: Input?
  private nonisolated(unsafe) static var signalPipe: [Int32] = [-1, -1]
  private nonisolated(unsafe) static var complete: (String, String) -> [String] = { _, _ in [] }
  private nonisolated(unsafe) static var candidates: [String] = []
  /// The lines of a paste that have yet to be read.
  private nonisolated(unsafe) static var pasted: [String] = []

  private let historyPath: String?

  /// `complete` gets the word before the cursor and the line up to there.
  init(historyPath: String?, complete: @escaping (String, String) -> [String]) {
    self.historyPath = historyPath
    Self.complete = complete
    // Without a UTF-8 locale, backspace removes half a letter.
    if setlocale(LC_CTYPE, "") == nil || String(cString: nl_langinfo(nl_item(CODESET))) != "UTF-8" {
      setenv("LC_ALL", "C.UTF-8", 1)
      setlocale(LC_CTYPE, "C.UTF-8")
    }
    rl_readline_name = UnsafePointer(strdup("quickspend"))
    rl_catch_signals = 0
    rl_catch_sigwinch = 0
    set_word_break_characters(strdup(" ,"))
    rl_variable_bind("completion-ignore-case", "on")
    rl_completion_entry_function = { word, state in
      if state == 0, let word {
        let line = String(decoding: UnsafeRawBufferPointer(start: rl_line_buffer, count: Int(rl_point)), as: UTF8.self)
        LineEditor.candidates = LineEditor.complete(String(cString: word), line)
      }
      guard let candidate = LineEditor.candidates.popLast() else { return nil }
      if candidate.hasSuffix("/") { rl_completion_suppress_append = 1 }
      return strdup(candidate.printable)
    }
    if let historyPath {
      history_truncate_file(historyPath, Self.historyLimit)
      read_history(historyPath)
    }
    pipe(&Self.signalPipe)
  }

  var hasPastedLines: Bool { !Self.pasted.isEmpty }

  /// readline hands over a whole paste at once. Each later line of it is shown at its own prompt, as if typed there.
  func read(prompt: String) -> Input {
    if hasPastedLines {
      Console.write(prompt + Self.pasted[0].printable + "\n", to: STDOUT_FILENO)
    } else {
      let input = edit(prompt: prompt)
      guard case .line(let text) = input else { return input }
      Self.pasted = text.split(whereSeparator: \.isNewline).map(String.init).filter { !$0.isBlankLine }
    }
    let line = hasPastedLines ? Self.pasted.removeFirst() : ""
    remember(line)
    return .line(line)
  }

  private func edit(prompt: String) -> Input {
    for number in Self.signals { Self.catchSignal(number) }
    defer { for number in Self.signals { signal(number, SIG_DFL) } }
    Self.input = nil
    rl_callback_handler_install(prompt) { line in
      LineEditor.input = line.map { .line(String(cString: $0)) } ?? .end
      free(line)
      rl_callback_handler_remove()
    }
    while Self.input == nil {
      var sources = [Self.signalPipe[0], STDIN_FILENO].map { pollfd(fd: $0, events: Int16(POLLIN), revents: 0) }
      guard poll(&sources, nfds_t(sources.count), noTimeout) > 0 else { continue }
      if sources[0].revents != 0 {
        handleSignal()
      } else if sources[1].revents & Int16(POLLHUP) != 0 {
        // No signal may come, and readline would take a half-typed line for a whole one.
        raise(SIGHUP)
      } else {
        rl_callback_read_char()
      }
    }
    if case .line(let text) = Self.input { return .line(text) }
    Console.write("\n", to: STDOUT_FILENO)
    return Self.input ?? .end
  }

  /// A handler may do almost nothing safely, so it only passes the signal to the loop in `read`.
  private static func catchSignal(_ number: Int32) {
    signal(number) { number in
      var byte = UInt8(number)
      _ = write(LineEditor.signalPipe[1], &byte, 1)
    }
  }

  private func handleSignal() {
    var byte: UInt8 = 0
    guard systemRead(Self.signalPipe[0], &byte) == 1 else { return }
    switch Int32(byte) {
    case SIGWINCH: rl_resize_terminal()
    case SIGINT:
      rl_free_line_state()
      rl_callback_sigcleanup()
      rl_replace_line("", 1)
      rl_callback_handler_remove()
      Self.input = .interrupted
    case let number:
      // Stop or end with the terminal as it was found, and take it back on being continued.
      rl_cleanup_after_signal()
      signal(number, SIG_DFL)
      raise(number)
      Self.catchSignal(number)
      rl_reset_after_signal()
      rl_forced_update_display()
    }
  }

  private func remember(_ line: String) {
    let previous = history_get(history_base + history_length - 1).map { String(cString: $0.pointee.line) }
    guard !line.allSatisfy(\.isWhitespace), line != previous else { return }
    add_history(line)
    guard let historyPath else { return }
    // readline appends only to a file that exists.
    close(open(historyPath, O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR))
    append_history(1, historyPath)
  }
}

private func systemRead(_ descriptor: Int32, _ byte: inout UInt8) -> Int { read(descriptor, &byte, 1) }
