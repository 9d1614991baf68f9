import ExpenseActions
import ExpenseModel
import Foundation
import TestSupport
import Testing

/// Says the judge's cases to a whole conversation. The weights were learned from them, so this shows that the verdicts
/// reach the books, and says nothing of fresh phrases. A sum of weights cannot fit every case, hence the shares.
struct JudgedCaseTests {
  private static func files(in folder: String) -> [String] {
    let path = PhraseCase.folder.appendingPathComponent(folder).path
    return ((try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []).sorted().map { "\(folder)/\($0)" }
  }

  /// Each case's fields, and what its phrase would do to the books.
  private func results(of file: String) throws -> [(fields: [String], changes: [JSON])] {
    let world = try Home.world()
    var surroundings = try Surroundings(variables: world.variables)
    surroundings.isDryRun = true
    let conversation = Conversation(surroundings)
    let text = try String(contentsOf: PhraseCase.folder.appendingPathComponent(file), encoding: .utf8)
    return try text.split(separator: "\n").filter { !$0.hasPrefix("# ") }.map { line in
      let fields = line.split(separator: "\t").map(String.init)
      let reply = conversation.say(fields[fields.count - 1])
      if reply.status == .question { _ = conversation.say("cancel") }
      let json = try JSON(parsing: reply.json)
      return (fields, PhraseCase.stores(json) ? json["actions"].elements : [])
    }
  }

  @Test(arguments: files(in: "Nothing"))
  func talkStoresNothing(file: String) throws {
    let results = try results(of: file)
    let stored = results.filter { !$0.changes.isEmpty }.map(\.fields)
    #expect(results.count >= 500 && stored.count * 100 <= results.count * 2, "\(stored)")
  }

  @Test(arguments: ["Spent/things.txt", "Spent/diary.txt"])
  func everydayEntriesNeedNoQuestion(file: String) throws {
    let results = try results(of: file)
    let missed = results.filter { $0.changes.map { $0["amount"].string } != [$0.fields[0]] }.map(\.fields)
    #expect(results.count >= 500 && missed.count * 100 <= results.count * 8, "\(missed)")
  }
}
