import ExpenseModel
import Foundation
import TestSupport
import Testing

/// The files that one release wrote, with the answers that it gave. Scripts/write-fixtures makes them.
struct Fixture: CustomTestStringConvertible {
  private static let folder = Home.root.path + "/Tests/Fixtures"

  let version: String

  static func all() throws -> [Fixture] {
    try FileManager.default.contentsOfDirectory(atPath: folder).sorted().map(Fixture.init)
  }

  var path: String { "\(Self.folder)/\(version)" }
  var testDescription: String { version }

  /// A copy, since opening a file may change it.
  func copy(_ name: String, into home: Home) throws -> String {
    try FileManager.default.copyItem(atPath: "\(path)/\(name)", toPath: home.file(name))
    return try home.file(name)
  }

  /// Asks the release's questions again. An answer may have gained fields, and its wording may differ.
  func expectSameAnswers(from home: Home, sourceLocation: SourceLocation = #_sourceLocation) throws {
    func lines(_ name: String) throws -> [String] {
      try home.text(of: "\(path)/\(name)").split(separator: "\n").map(String.init)
    }
    let questions = try lines("questions.txt")
    for (question, (now, line)) in zip(questions, zip(try home.pipe(questions), try lines("answers.jsonl"))) {
      let then = try JSON(parsing: line)["actions"][0]
      #expect(!then.isNull && now.holds(then), "\(question): \(now.text)", sourceLocation: sourceLocation)
    }
  }
}

extension JSON {
  fileprivate func holds(_ earlier: JSON) -> Bool {
    switch earlier {
    case .object(let members): members.allSatisfy { self[$0.key].holds($0.value) }
    case .array(let values): values.count == elements.count && zip(elements, values).allSatisfy { $0.holds($1) }
    default: self == earlier
    }
  }
}
