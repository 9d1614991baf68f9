import TestSupport
import Testing

struct ExplainTests {
  @Test func explainShowsEachWordsRuleAndStoresNothing() throws {
    let home = try Home.world()
    let run = try home.run("--explain", "taxi 30 split with Anna")
    #expect(run.status == 0 && run.output.contains("sharing.grammar:") && run.output.contains("Runner-up"))
    #expect(try home.entries.isEmpty)
  }

  @Test func explainGivesTheJudgesVerdictAndReasons() throws {
    let home = try Home.world()
    #expect(try home.run("--explain", "taxi 30").output.contains("The judge would do it"))
    let run = try home.run("--explain", "--json", "the meeting room holds 14")
    #expect(run.output.contains(#""verdict":"decline""#) && run.output.contains(#""feature":"#))
  }
}
