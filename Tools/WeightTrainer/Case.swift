import ExpenseModel
import Foundation

/// A phrase, and what the judge should say of it. docs/testing.md describes the files that they come from.
struct Case {
  enum Label: String, CaseIterable {
    case act, doubt, decline
  }

  private static let folders: [(name: String, label: Label)] = [
    ("Spent", .act), ("Between", .act), ("Commands", .act), ("Doubtful", .doubt), ("Nothing", .decline),
  ]

  let phrase: String
  var label: Label
  /// The folder that it is filed in, or nothing for a case of a capability.
  var folder = ""
  /// The family of the command that it is meant as, where its line names one.
  var family: Substring?

  /// Each phrase once, in an order that does not depend on the system.
  static func all(in root: URL) throws -> [Case] {
    var cases: [Case] = []
    for line in try lines(ofFilesEndingIn: "jsonl", in: root) { cases += Self.cases(in: try JSON(parsing: line)) }
    cases += try lines(ofFilesEndingIn: "txt", in: root).map { Case(phrase: lastField(of: $0), label: .act) }
    for (name, label) in folders {
      let lines = try lines(ofFilesEndingIn: "txt", in: root.appendingPathComponent(name))
      cases += lines.map { line in
        let family = name == "Commands" ? line.prefix { $0 != "." } : nil
        return Case(phrase: lastField(of: line), label: label, folder: name, family: family)
      }
    }
    var seen: Set<String> = []
    return cases.filter { seen.insert($0.phrase).inserted }
  }

  /// A dialogue's later turns are answers, and a case that may be refused says nothing of how well it was understood.
  private static func cases(in fields: JSON) -> [Case] {
    let given = fields["given"].elements.compactMap(\.string)
    let turns = fields["turns"].elements.compactMap(\.string)
    var cases = given.map { Case(phrase: $0, label: .act) }
    let slots = fields["ask"].elements
    if fields["nothing"].isTrue {
      if turns.count == 1 { cases.append(Case(phrase: turns[0], label: .decline)) }
    } else if !fields["may_miss"].isTrue, !fields["expect"].isNull || !(slots.isEmpty || slots.contains("confirm")) {
      let hasAnswers = fields["tag"] == "dialogue" || fields["tag"] == "repair"
      cases += turns.prefix(hasAnswers ? 1 : turns.count).map { Case(phrase: $0, label: .act) }
    }
    return cases
  }

  private static func lastField(of line: String) -> String { String(line.split(separator: "\t").last ?? "") }

  private static func lines(ofFilesEndingIn ending: String, in folder: URL) throws -> [String] {
    let names = try FileManager.default.contentsOfDirectory(atPath: folder.path).filter { $0.hasSuffix("." + ending) }
    return try names.sorted().flatMap { name in
      let text = try String(contentsOf: folder.appendingPathComponent(name), encoding: .utf8)
      return text.split(separator: "\n").filter { !$0.hasPrefix("# ") }.map(String.init)
    }
  }
}
