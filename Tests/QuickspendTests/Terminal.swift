import Foundation
import TestSupport
import Testing

/// A command running on a real pseudo-terminal.
final class Terminal {
  let child: pid_t
  private let home: Home
  private var master: Int32 = -1
  private var slave: Int32 = -1
  private var hasEnded = false
  private var unread: [UInt8] = []
  /// Everything that the command has written so far.
  private(set) var transcript: [UInt8] = []

  init(_ home: Home, command: [String] = [Home.program], columns: UInt16 = 100) throws {
    self.home = home
    var size = winsize(ws_row: 24, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0)
    var name = [CChar](repeating: 0, count: 128)
    try #require(openpty(&master, &slave, &name, nil, &size) == 0)
    for descriptor in [master, slave] { _ = fcntl(descriptor, F_SETFD, FD_CLOEXEC) }
    let path = String(decoding: name.prefix { $0 != 0 }.map(UInt8.init), as: UTF8.self)
    child = try home.spawn(command, streams: [path, path, path])
  }

  deinit {
    if !hasEnded {
      kill(child, SIGKILL)
      home.wait(for: child)
    }
    close(master)
    close(slave)
  }

  var text: String { String(decoding: transcript, as: UTF8.self) }

  /// Whether the terminal echoes and edits lines, as a shell would want to find it.
  var isCooked: Bool {
    var modes = termios()
    tcgetattr(slave, &modes)
    return modes.c_lflag & tcflag_t(ICANON | ECHO) == tcflag_t(ICANON | ECHO)
  }

  func type(_ keys: String) { _ = write(master, keys, keys.utf8.count) }

  /// Closes the far end, as a closed window or a dropped connection does.
  func hangUp() {
    close(master)
    master = -1
  }

  /// Waits until each text in turn has been written.
  func expect(_ texts: String..., sourceLocation: SourceLocation = #_sourceLocation) throws {
    for wanted in texts {
      while unread.firstRange(of: Array(wanted.utf8)) == nil {
        var source = pollfd(fd: master, events: Int16(POLLIN), revents: 0)
        var chunk = [UInt8](repeating: 0, count: 4096)
        let count = poll(&source, 1, 20_000) > 0 ? read(master, &chunk, chunk.count) : 0
        try #require(count > 0, "\(wanted) never came in: \(text.debugDescription)", sourceLocation: sourceLocation)
        unread += chunk[..<count]
        transcript += chunk[..<count]
      }
      unread.removeSubrange(..<(unread.firstRange(of: Array(wanted.utf8))?.upperBound ?? 0))
    }
  }

  /// Waits for the command to end, and returns its status.
  func finish() -> Int32 {
    hasEnded = true
    return home.wait(for: child)
  }
}
