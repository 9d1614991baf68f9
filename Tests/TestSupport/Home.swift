import ExpenseActions
import ExpenseModel
import ExpenseReplies
import Foundation
import Testing

/// Books in a folder of their own, with a clock that the test sets.
package final class Home {
  package static let root = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appendingPathComponent("../..")
    .standardized

  package let path: String
  package var variables = ["QUICKSPEND_NOW": "2026-03-18T19:30:00", "LANG": "en_IE.UTF-8"]
  private var current: Conversation?

  /// Starts from a copy of `other`, if given, and says `lines`, each of which must be carried out.
  package init(copying other: String? = nil, _ lines: String...) throws {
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
  package static func world(_ lines: String...) throws -> Home {
    let home = try Home(
      "my name is Sam", "my currency is EUR", "new group Flat with Anna and Ben",
      "new group Lisbon with Anna, Chloe and José",
      "switch to personal", "add Will", "add Priya")
    for line in lines { try home.done(line) }
    return home
  }

  /// The world with a month of income, spending and lending to ask about.
  package static func diary() throws -> Home {
    try world(
      "got paid 2400 salary on March 1st", "lidl 30 on February 10th", "groceries 42 split with Anna yesterday",
      "coffee 3.50 #work", "dinner at Luigi's 48 on Monday", "lent Ben 50", "shoes 80 on March 3rd",
      "refund 20 for shoes")
  }

  package var conversation: Conversation {
    get throws {
      let conversation = try current ?? Conversation(Surroundings(variables: variables))
      current = conversation
      return conversation
    }
  }

  /// Ends the conversation, as the end of a process would, and perhaps moves the clock.
  package func restart(at time: String? = nil) {
    current = nil
    if let time { variables["QUICKSPEND_NOW"] = time }
  }

  @discardableResult
  package func say(_ line: String) throws -> Reply { try conversation.say(line) }

  /// Says a line that must be carried out, and returns its first action.
  @discardableResult
  package func done(_ line: String, sourceLocation: SourceLocation = #_sourceLocation) throws -> JSON {
    let reply = try say(line)
    try #require(reply.status == .done, "\(line) → \(reply.say)", sourceLocation: sourceLocation)
    return try JSON(parsing: reply.json)["actions"][0]
  }

  package var entries: [JSON] { get throws { try done("show all entries")["entries"].elements } }

  /// Plays a transcript. "> " starts what is said, "@ " sets the clock, and the other lines are the expected reply.
  package func play(_ transcript: String, sourceLocation: SourceLocation = #_sourceLocation) throws {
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
