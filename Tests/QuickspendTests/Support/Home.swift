import ExpenseActions
import ExpenseModel
import ExpenseReplies
import Foundation
import Testing

/// Books in a folder of their own, with a clock that the test sets.
final class Home {
  static let root = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appendingPathComponent("../../..")
    .standardized

  let path: String
  var variables = ["QUICKSPEND_NOW": "2026-03-18T19:30:00", "LANG": "en_IE.UTF-8"]
  private var current: Conversation?

  /// Starts from a copy of `other`, if given, and says `lines`, each of which must be carried out.
  init(copying other: String? = nil, _ lines: String...) throws {
    // Memory-backed where there is such a place, since thousands of turns each wait for the disk.
    let base = FileManager.default.isWritableFile(atPath: "/dev/shm") ? "/dev/shm" : NSTemporaryDirectory()
    path =
      "\(ProcessInfo.processInfo.environment["QUICKSPEND_TEST_FOLDER"] ?? base)/quickspend-test-\(UUID().uuidString)"
    variables["QUICKSPEND_HOME"] = path
    if let other { try FileManager.default.copyItem(atPath: other, toPath: path) }
    for line in lines { try done(line) }
  }

  deinit { try? FileManager.default.removeItem(atPath: path) }

  /// Sam, with groups Flat (Anna, Ben) and Lisbon (Anna, Chloe, José), who also knows Will and Priya.
  static func world(_ lines: String...) throws -> Home {
    let home = try Home(
      "my name is Sam", "my currency is EUR", "new group Flat with Anna and Ben",
      "new group Lisbon with Anna, Chloe and José",
      "switch to personal", "add Will", "add Priya")
    for line in lines { try home.done(line) }
    return home
  }

  var conversation: Conversation {
    get throws {
      let conversation = try current ?? Conversation(Surroundings(variables: variables))
      current = conversation
      return conversation
    }
  }

  /// Ends the conversation, as the end of a process would, and perhaps moves the clock.
  func restart(at time: String? = nil) {
    current = nil
    if let time { variables["QUICKSPEND_NOW"] = time }
  }

  @discardableResult
  func say(_ line: String) throws -> Reply { try conversation.say(line) }

  /// Says a line that must be carried out, and returns its first action.
  @discardableResult
  func done(_ line: String, sourceLocation: SourceLocation = #_sourceLocation) throws -> JSON {
    let reply = try say(line)
    try #require(reply.status == .done, "\(line) → \(reply.say)", sourceLocation: sourceLocation)
    return try JSON(parsing: reply.json)["actions"][0]
  }

  var entries: [JSON] { get throws { try done("show all entries")["entries"].elements } }

  /// Plays a transcript. "> " starts what is said, "@ " sets the clock, and the other lines are the expected reply.
  func play(_ transcript: String, sourceLocation: SourceLocation = #_sourceLocation) throws {
    var played: [String] = []
    for line in transcript.components(separatedBy: "\n") {
      if line.hasPrefix("@ ") { restart(at: String(line.dropFirst(2))) }
      if line.hasPrefix("@ ") || line.hasPrefix("> ") { played.append(line) }
      if line.hasPrefix("> ") { played.append(try say(String(line.dropFirst(2))).text) }
    }
    let actual = played.joined(separator: "\n")
    if actual != transcript { Issue.record("The conversation went:\n\(actual)", sourceLocation: sourceLocation) }
  }
}

extension JSON {
  /// An object of strings, such as an entry's `owed`.
  var strings: [String: String] { Dictionary(uniqueKeysWithValues: members.map { ($0.key, $0.value.string ?? "") }) }

  /// A decimal string in its smallest units.
  var minor: Int { Int(string?.filter { $0 != "." } ?? "") ?? 0 }
}

/// SplitMix64, so that a failing property test fails the same way again.
struct Seeded: RandomNumberGenerator {
  var state: UInt64

  init(_ seed: Int) { state = UInt64(seed) }

  mutating func next() -> UInt64 {
    state &+= 0x9e37_79b9_7f4a_7c15
    let mixed = (state ^ (state >> 30)) &* 0xbf58_476d_1ce4_e5b9
    let again = (mixed ^ (mixed >> 27)) &* 0x94d0_49bb_1331_11eb
    return again ^ (again >> 31)
  }

  mutating func pick<Element>(_ elements: [Element]) -> Element {
    elements[Int.random(in: elements.indices, using: &self)]
  }
  mutating func number(_ range: ClosedRange<Int>) -> Int { Int.random(in: range, using: &self) }
}
