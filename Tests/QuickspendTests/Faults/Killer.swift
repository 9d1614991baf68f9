import ExpenseModel
import Foundation
import TestSupport
import Testing

/// Runs the built program and sends it SIGKILL at a random moment.
struct Killer {
  private static let spanAfterCue = 8000

  /// Only runs that the signal really ended are counted.
  private(set) var kills = 0
  private(set) var runs = 0
  private var random = Seeded(1)
  /// The latest moment for a kill, in microseconds. It follows the length of a run, so that one in four ends by itself.
  private var span = 60_000

  /// The actions of the replies that got out whole. With a `cue`, the kill comes just after that file appears.
  mutating func run(_ lines: [String], in home: Home, cue: String? = nil) throws -> [JSON] {
    let scratch = try Home()
    let streams = [try scratch.file("in", lines.joined(separator: "\n")), try scratch.file("out"), "/dev/null"]
    let child = try home.spawn([Home.program, "--json", "--yes"], streams: streams)
    if let cue {
      let deadline = Date(timeIntervalSinceNow: 60)
      while access(cue, F_OK) != 0, Date() < deadline { usleep(100) }
    }
    usleep(useconds_t(random.number(0...(cue == nil ? span : Self.spanAfterCue))))
    kill(child, SIGKILL)
    let status = home.wait(for: child)
    let output = try scratch.text(of: streams[1])
    try #require(status == 0 || status == 128 + SIGKILL, "exit status \(status) after \(output)")
    runs += 1
    kills += status == 0 ? 0 : 1
    if cue == nil { span = span * (status == 0 ? 75 : 110) / 100 }
    return try output.split(separator: "\n", omittingEmptySubsequences: false).dropLast().flatMap { line in
      let reply = try JSON(parsing: String(line))
      try #require(reply["status"] == "done", "\(line)")
      return reply["actions"].elements
    }
  }
}
