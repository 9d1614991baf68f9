import ExpenseModel
import ExpenseReplies
import ExpenseStore
import Foundation
import Grammars
import IntentParser
import TestSupport
import Testing

@testable import ExpenseActions

struct GateTests {
  /// "_" is where the command goes.
  private static let questions = [
    "what does _ do?", "why did you _", "did I _", "how do I _", "should I _?", "when did we _", "who told you to _",
    "what happens if I _", "is it ok to _", "I wonder whether I should _", "can you tell me how to _", "_?",
  ]
  private static let plansAndDenials = ["I might _", "I was going to _", "I didn't _", "no need to _"]

  /// Their work shows in neither the log nor a file: they start a viewer, or find nothing to mend or to exchange.
  private static let leavingNoTrace = ["file.open", "file.repair", "sync.now"]

  @Test func everyIntentHasASample() {
    let sampled = (IntentSample.writing + IntentSample.reading).map(\.name)
    #expect(sampled.sorted() == Intent.names.sorted())
  }

  @Test func anIntentThatIsNotCrossedOnlyReads() throws {
    for sample in IntentSample.reading {
      let reading = try read(sample)
      #expect(reading.name == sample.name, "\(sample.phrase)")
      #expect(reading.intent.job.access == .reads, "\(sample.phrase)")
    }
  }

  @Test(arguments: IntentSample.writing)
  func onlyTheCommandItselfChangesAnything(sample: IntentSample) throws {
    // No phrase is read as the paying of a bill; a new entry hands over to it.
    #expect(try read(sample).name == (sample.name == "schedule.pay" ? "record" : sample.name))
    let home = try prepare(sample)
    let before = try Trace(home)
    for frame in Self.questions + Self.plansAndDenials {
      let phrase = frame.replacing("_", with: sample.phrase)
      let reply = try home.say(phrase)
      // Were it to ask for a confirmation, that must not let it through either.
      if reply.status == .question { try home.say("yes") }
      try home.conversation.cancel()
      try #require(try Trace(home) == before, "\(phrase) → \(reply.say)")
      let isAnswer = try reply.status != .done || read(phrase).intent.job.access == .reads
      try #require(isAnswer, "\(phrase) → \(reply.say)")
    }

    let control = try prepare(sample)
    let start = try Trace(control)
    var reply = try control.say(sample.phrase)
    if reply.status == .question { reply = try control.say("yes") }
    #expect(reply.status == .done, "\(reply.say)")
    #expect(try Trace(control) != start || Self.leavingNoTrace.contains(sample.name))
  }

  @Test(arguments: [
    "is my currency dollars?", "is my name Sammy", "is Flat a joint account?", "does Anna owe me 20 for pizza",
    "is 1 USD 0.92 EUR?", "am I in Japan?", "is the rent 900 every month?", "did I set a limit of 400",
    "the taxi isn't deleted is it",
  ])
  func aStatementThatIsAskedChangesNothing(question: String) throws {
    let home = try Home.world("taxi 30 with Anna")
    let before = try Trace(home)
    let reply = try home.say(question)
    #expect(try Trace(home) == before, "\(reply.say)")
  }

  @Test(arguments: [
    ("new group", "what does that mean?"), ("new group", "who owes whom"), ("paid Tom 20", "what does yes do?"),
    ("got coffee", "what does cancel do?"), ("got coffee", "don't undo that"),
    ("how much is 30 dollars in euros", "is 1 USD 0.92 EUR?"),
  ])
  func aQuestionIsNoAnswer(first: String, question: String) throws {
    let home = try Home.world()
    try #require(try home.say(first).status == .question)
    let before = try Trace(home)
    try home.say(question)
    #expect(try Trace(home) == before)
    #expect(try home.conversation.hasOpenQuestion)
  }

  @Test(arguments: [("talk.undo", "balance.show"), ("roster.close", "talk.hello"), ("sync.now", "setting.show")])
  func aTieNeverWrites(writing: String, reading: String) throws {
    let home = try Home.world("switch to Flat", "taxi 30")
    try FileManager.default.createDirectory(atPath: home.path + "/grammars", withIntermediateDirectories: true)
    let grammar = "intent \(writing)\n  zigzag\nintent \(reading)\n  zigzag\n"
    try grammar.write(toFile: home.path + "/grammars/mine.grammar", atomically: true, encoding: .utf8)
    home.restart()
    try home.done("who owes whom")
    let before = try Trace(home)
    #expect(try home.say("zigzag").status == .done)
    #expect(try Trace(home) == before)
  }

  @Test func aTieWithAPlanNeverWrites() throws {
    let home = try Home.world("taxi 30")
    try FileManager.default.createDirectory(atPath: home.path + "/grammars", withIntermediateDirectories: true)
    let grammar = "details talk\n  zig zag\n  zig @mood=plan ~-1\n  zag ~-1\n"
    try grammar.write(toFile: home.path + "/grammars/mine.grammar", atomically: true, encoding: .utf8)
    home.restart()
    #expect(try home.say("undo zig zag").status == .refused)
    #expect(try home.entries.count == 1)
  }

  @Test(arguments: [Access.reads, .writesFiles, .replacesBooks])
  func aCapabilityIsHeldToItsAccess(access: Access) throws {
    let home = try Home.world("taxi 30")
    let reply = try home.conversation.runner.reply(access) { turn in
      try turn.perform(.undo)
      return []
    }
    #expect(reply.status == .refused)
    #expect(try home.entries.count == 1)
  }

  private func read(_ sample: IntentSample) throws -> Reading {
    try read(sample.phrase, isAnswer: sample.name.hasPrefix("answer."), followsUp: sample.name.hasPrefix("follow-up."))
  }

  private func read(_ phrase: String, isAnswer: Bool = false, followsUp: Bool = false) throws -> Reading {
    let known = KnownNames(people: ["Sam", "Anna", "Ben"], groups: ["Flat", "Lisbon"], grammar: .english)
    return try PhraseParser(grammar: .english).parse(phrase, known: known, isAnswer: isAnswer, followsUp: followsUp)
      .best
  }

  private func prepare(_ sample: IntentSample) throws -> Home {
    let home = try Home("my name is Sam", "new group Lisbon with Anna", "new group Flat with Anna and Ben")
    _ = try home.file("scan.pdf", "%PDF-1.4")
    _ = try home.file("bank.csv", "Date,Description,Amount,Currency\n2026-03-15,Bakery,-4.20,EUR\n")
    try FileManager.default.createDirectory(atPath: home.file("notes"), withIntermediateDirectories: true)
    _ = try home.file("notes/a.txt", "got groceries\n")
    if sample.name == "sync.claim" {
      _ = try Home("my name is Jo", "new group Club with Kim and Lee", "share Club through " + home.file("club"))
    }
    home.variables["HOME"] = home.path + "/files"
    home.restart()
    for line in ["switch to personal"] + sample.given {
      if line.hasPrefix("@") { home.restart(at: String(line.dropFirst())) } else { try home.done(line) }
    }
    return home
  }
}

/// All that a turn can leave behind, but for the conversation's own memory.
private struct Trace: Equatable {
  let changeCount: Int
  let local: LocalState
  let sharedFolders: [SharedFolder]
  let hasOfferedTimer: Bool
  let files: [String: Data]

  init(_ home: Home) throws {
    let books = try Books(folder: home.path)
    try books.begin(at: home.conversation.surroundings.clock(), writing: false)
    defer { books.rollBack() }
    changeCount = try books.lastSequence()
    local = books.local
    sharedFolders = try books.sharedFolders()
    hasOfferedTimer = try ReminderLog.hasOfferedTimer(in: books)
    let names = try FileManager.default.subpathsOfDirectory(atPath: home.path).filter {
      !$0.hasPrefix(Books.fileName) && $0 != "conversation.json"
    }
    files = Dictionary(
      uniqueKeysWithValues: names.map { ($0, FileManager.default.contents(atPath: "\(home.path)/\($0)") ?? Data()) })
  }
}
