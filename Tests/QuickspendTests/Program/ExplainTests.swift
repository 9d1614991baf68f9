import TestSupport
import Testing

struct ExplainTests {
  @Test func explainShowsEachWordsRuleAndStoresNothing() throws {
    let home = try Home.world()
    let run = try home.run("--explain", "taxi 30 split with Anna")
    #expect(run.status == 0 && run.output.contains("sharing.grammar:") && run.output.contains("Runner-up"))
    #expect(try home.entries.isEmpty)
  }
}
