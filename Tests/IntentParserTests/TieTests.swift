import IntentParser
import Testing

struct TieTests {
  /// Three commands claim "zap" at one cost, and a fourth at a higher.
  private static let rivals = """
    intent talk.undo
      zap
    intent sync.now
      zap
    intent roster.close
      zap
    intent setting.home
      zap ~1
    """

  @Test(arguments: [false, true])
  func everyReadingAsLikelyAsTheBestIsATie(explaining: Bool) throws {
    let parser = try PhraseParser.english(adding: Self.rivals)
    let plain = try parser.read("zap", explaining: explaining)
    #expect(([plain.best] + plain.ties).map(\.name).sorted() == ["roster.close", "sync.now", "talk.undo"])
    #expect(plain.ties.allSatisfy { $0.cost == plain.best.cost && $0.mood == nil })

    let asked = try parser.read("zap?", explaining: explaining)
    #expect(asked.ties.map(\.mood) == [.question, .question])
  }

  @Test func aRunnerUpIsNoTie() throws {
    let interpretation = try PhraseParser.english().read("taxi 30 split with Anna", explaining: true)
    #expect(interpretation.runnerUp != nil)
    #expect(interpretation.ties.isEmpty)
  }

  /// As an entry, "zap" costs 11: its clause 2, and 9 for being an entry with no amount. A user's line costs 1 less.
  @Test(arguments: [(9, nil), (10, Mood?.some(.remark))])
  func aCommandThatOnlyTiesWithNothingToRecordTakesItsMood(extra: Int, mood: Mood?) throws {
    let parser = try PhraseParser.english(adding: "rule remarking\n  zap\nintent talk.undo\n  zap ~\(extra)")
    let reading = try parser.read("zap").best
    #expect(reading.name == "talk.undo")
    #expect(reading.mood == mood)
  }
}
