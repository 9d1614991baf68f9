import ExpenseModel
import Foundation
import Testing

/// One line of a file in Tests/Phrases. docs/testing.md describes the format.
package struct PhraseCase {
  package enum Verdict {
    case right, missed, wrong
  }

  package static let folder = Home.root.appendingPathComponent("Tests/Phrases")
  package static let files = ((try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []).filter {
    $0.hasSuffix(".jsonl")
  }.sorted()

  package let fields: JSON

  package static func all(in file: String) throws -> [PhraseCase] {
    try String(contentsOf: folder.appendingPathComponent(file), encoding: .utf8).split(separator: "\n")
      .map { PhraseCase(fields: try JSON(parsing: String($0))) }
  }

  package var given: [String] { fields["given"].elements.compactMap(\.string) }
  package var turns: [String] { fields["turns"].elements.compactMap(\.string) }

  /// Runs the case in a copy of `world`.
  package func run(from world: Home) throws -> (verdict: Verdict, reply: String) {
    let home = try Home(copying: world.path)
    home.restart(at: fields["now"].string)
    for line in given { try home.done(line) }
    let replies = try turns.map { try JSON(parsing: home.say($0).json) }
    let last = replies[replies.count - 1]
    let isAnswer = ["dialogue", "repair"].contains(fields["tag"].string)
    if isAnswer, replies.dropLast().contains(where: Self.stores) { return (.wrong, last.text) }
    return (isRight(last) ? .right : Self.stores(last) ? .wrong : .missed, last.text)
  }

  private func isRight(_ reply: JSON) -> Bool {
    if fields["nothing"].isTrue { return !Self.stores(reply) }
    guard fields["ask"].isNull else {
      let slots = fields["ask"].elements
      return slots.isEmpty ? reply["status"] != "done" : reply["status"] == "question" && slots.contains(reply["slot"])
    }
    let (wanted, actions) = (fields["expect"].elements, reply["actions"].elements)
    return reply["status"] == "done" && wanted.count == actions.count && zip(wanted, actions).allSatisfy(Self.fits)
  }

  package static func stores(_ reply: JSON) -> Bool {
    reply["actions"].elements.compactMap(\.["type"].string).contains { type in
      !["balance", "spending", "list", "tip", "convert", "help"].contains(type) && !type.hasSuffix(".list")
        && !type.hasSuffix(".status")
    }
  }

  private static func fits(_ wanted: JSON, _ actual: JSON) -> Bool {
    wanted.members.allSatisfy { member in
      let (want, got) = (member.value, actual[member.key])
      switch (member.key, want) {
      case ("type", .array(let types)): return types.contains(got)
      case ("description", .string(let word)), ("topic", .string(let word)), ("name", .string(let word)):
        return got.string?.range(of: word, options: [.caseInsensitive, .diacriticInsensitive]) != nil
      case ("paid", .object), ("owed", .object):
        let slack = Set(want.members.map(\.value)).count > 1 ? 1 : 0
        return Set(want.strings.keys) == Set(got.strings.keys)
          && want.members.allSatisfy { abs($0.value.minor - got[$0.key].minor) <= slack }
      case ("entry", _): return fits(want, got)
      case ("net", _):
        return want.members.count == got.members.count
          && want.members.allSatisfy { $0.value.strings == got[$0.key].strings }
      case (_, .object): return want.strings == got.strings
      case (_, .array(let items)):
        return items.count == got.elements.count
          && items.allSatisfy { item in got.elements.contains { item.string == nil ? fits(item, $0) : item == $0 } }
      default: return want == got
      }
    }
  }
}
