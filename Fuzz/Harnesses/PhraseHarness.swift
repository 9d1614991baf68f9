import ExpenseModel

/// The input is a conversation, a turn to a line, held as a dry run: parsed, resolved, carried out and worded.
struct PhraseHarness: Harness {
  private let scratch = Scratch.world()

  func seeds() throws -> [[UInt8]] {
    let cases = try Project.lines(in: "Tests/Phrases", ending: ".jsonl").compactMap { try? JSON(parsing: $0) }
    let talks = cases.map { $0["turns"].elements.compactMap(\.string).joined(separator: "\n") }
    let phrases = try Project.lines(in: "Tests/Phrases", ending: ".txt").compactMap { $0.split(separator: "\t").last }
    return (talks + phrases.map(String.init)).map { Array($0.utf8) }
  }

  func test(_ input: [UInt8]) -> Bool {
    guard !Self.leavesTheScratchFolder(input) else { return false }
    let conversation = scratch.conversation(isDryRun: true, assumesYes: input.count.isMultiple(of: 2))
    for line in input.split(separator: 10).prefix(6) { conversation.checked(String(decoding: line, as: UTF8.self)) }
    return true
  }

  /// Whether a slash could start an absolute path or follow "..". Dates and fractions pass.
  private static func leavesTheScratchFolder(_ input: [UInt8]) -> Bool {
    input.indices.contains { index in
      guard input[index] == UInt8(ascii: "/") else { return false }
      let before = Character(Unicode.Scalar(index > 0 ? input[index - 1] : 32))
      return !(before.isASCII && (before.isLetter || before.isNumber || before == "~"))
    }
  }
}
