import ExpenseActions
import ExpenseModel
import ExpenseReplies
import Foundation

/// A folder with books in it, under the working folder, which Fuzz/run makes and removes.
struct Scratch {
  let path = FileManager.default.currentDirectoryPath + "/\(getpid())"

  init() { empty() }

  /// Books with something of every kind in them.
  static func world() -> Scratch {
    let scratch = Scratch()
    let conversation = scratch.conversation(isDryRun: false)
    for line in (try? Project.lines(in: "Fuzz/Seeds", ending: "world.txt")) ?? [] where !line.isEmpty {
      let reply = conversation.say(line)
      demand(reply.status == .done, "\(line) → \(reply.say)")
    }
    return scratch
  }

  func empty() {
    try? FileManager.default.removeItem(atPath: path)
    try? FileManager.default.createDirectory(atPath: path + "/shared", withIntermediateDirectories: true)
  }

  func write(_ bytes: [UInt8], to name: String) {
    demand((try? Data(bytes).write(to: URL(fileURLWithPath: "\(path)/\(name)"))) != nil, "cannot write \(name)")
  }

  /// It has no PATH, so no phrase can start another program.
  func conversation(isDryRun: Bool, assumesYes: Bool = true) -> Conversation {
    let variables = [
      "QUICKSPEND_HOME": path + "/books", "HOME": path, "QUICKSPEND_NOW": "2026-03-18T19:30:00", "LANG": "en_IE",
    ]
    guard var surroundings = try? Surroundings(variables: variables) else { fatalError("bad variables") }
    (surroundings.isDryRun, surroundings.assumesYes) = (isDryRun, assumesYes)
    return Conversation(surroundings)
  }
}

extension Conversation {
  /// Takes a turn, and holds the reply to what every reply promises.
  @discardableResult
  func checked(_ line: String) -> Reply {
    let reply = say(line)
    let (text, json) = (reply.text(on: Screen(width: 40)), reply.json)
    let hasControls = (text + json).unicodeScalars.contains { $0 != "\n" && $0.properties.generalCategory == .control }
    demand(!hasControls && !json.utf8.contains(10), "raw control character in \(json.debugDescription)")
    guard let fields = try? JSON(parsing: json) else { fatalError("not JSON: \(json)") }
    for action in fields["actions"].elements {
      for entry in [action, action["entry"]] + action["entries"].elements where !entry["owed"].members.isEmpty {
        let sums = ["paid", "owed"].map { entry[$0].members.reduce(0) { $0 + $1.value.minor } }
        demand(sums.allSatisfy { $0 == entry["amount"].minor && $0 > 0 }, "shares do not add up in \(json)")
      }
    }
    if case .refused(.store(let trouble)) = reply.content {
      demand(!trouble.path.isEmpty && !trouble.path.hasSuffix("books.sqlite"), "the books failed: \(text)")
    }
    return reply
  }
}

extension JSON {
  fileprivate var minor: Int { Int(string?.filter { $0 != "." } ?? "") ?? 0 }
}
