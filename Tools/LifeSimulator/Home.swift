import ExpenseActions
import ExpenseModel
import ExpenseReplies
import ExpenseStore
import Foundation
import Platform
import Synchronization
import UnicodeText

/// What the homes of one life have in common.
final class Times: Sendable {
  /// Wednesday 18 March 2026, at noon.
  let milliseconds = Atomic(1_773_835_200_000)
  let kinds = Mutex<Set<ActionKind>>([])

  var now: Moment { Moment(milliseconds: milliseconds.load(ordering: .relaxed), secondsEastOfUTC: 0) }

  func pass(seconds: Int) { milliseconds.add(seconds * 1000, ordering: .relaxed) }
}

/// One device: its books, its files, and its own copies of the shared folders.
final class Home {
  static let sharedFolders = ["flat", "own"]
  private static let statement = """
    Date,Description,Amount,Currency
    2026-03-16,Bakery,-4.20,EUR
    2026-03-17,Chemist,-12.35,EUR

    """

  let path: String
  let conversation: Conversation
  /// It stores nothing and takes nothing in, so looking through it disturbs nothing.
  private let onlooker: Conversation
  private let times: Times
  /// The files that a carrier brought. The rest are this device's own.
  var brought: Set<String> = []
  /// Of the key that was made last.
  var secret: String?

  /// Books that are to be a copy have the `original`'s files, and agree to whatever the import asks.
  init(at path: String, times: Times, copying original: Home? = nil) throws {
    self.path = path
    self.times = times
    let isCopy = original != nil
    var surroundings = try Surroundings(variables: [
      "HOME": original?.path ?? path, "QUICKSPEND_HOME": path + "/books", "LANG": "en_IE",
    ])
    surroundings.clock = { times.now }
    surroundings.assumesYes = isCopy
    var looking = surroundings
    looking.isDryRun = true
    if !isCopy { surroundings.witness = { kind in times.kinds.withLock { _ = $0.insert(kind) } } }
    conversation = Conversation(surroundings)
    onlooker = Conversation(looking)
    guard !isCopy else { return }
    // The books must be there before a dry run first looks, or it keeps to empty ones in memory.
    _ = conversation.say("hello")
    try Files.write(Array(Self.statement.utf8), to: path + "/bank.csv", durably: false)
    try Files.write(Array("%PDF-1.4 a receipt".utf8), to: path + "/scan.pdf", durably: false)
  }

  var today: Day { times.now.day }

  /// The first action of the reply to a question that must be answered.
  func ask(_ line: String) throws -> JSON {
    let reply = onlooker.say(line)
    defer { onlooker.cancel() }
    try require(reply.status == .done, "Every question is answered", "\(line) → \(reply.say)")
    return try Wording.checked(reply, to: line)["actions"][0]
  }

  /// Who owes whom, in one group or everywhere.
  func balance(in group: String? = nil) throws -> JSON {
    try Wording.checked(onlooker.balance(in: group), to: "who owes whom")["actions"][0]
  }

  /// Returns the file's path.
  @discardableResult
  func export(as ending: String) throws -> String {
    let file = "\(path)/check.\(ending)"
    Files.remove(file)
    let reply = conversation.say("export to ~/check." + ending)
    try require(reply.status == .done, "An export is written", reply.say)
    return file
  }

  func read<Value>(_ look: (BooksReader) throws -> Value) throws -> Value {
    var value: [Value] = []
    try BooksReader.look(in: path + "/books", at: times.now) { value = [try look($0)] }
    return value[0]
  }
}
