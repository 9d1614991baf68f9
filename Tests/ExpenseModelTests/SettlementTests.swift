import ExpenseModel
import TestSupport
import Testing

struct SettlementTests {
  @Test(arguments: 2...8)
  func aFreshPlanIsAsShortAsBruteForceFinds(people: Int) {
    var random = Seeded(people)
    for _ in 0..<60 {
      var amounts = (1..<people).map { _ in random.number(-6...6) * 500 }
      amounts.append(-amounts.reduce(0, +))
      let balances = amounts.enumerated().map { Share(Identifier(high: random.next(), low: UInt64($0)), $1) }
      let plan = Settlement.plan(balances.merged())
      #expect(plan.count == fewestPayments(amounts), "\(amounts)")
      let moves = plan.flatMap { [Share($0.from, $0.minor), Share($0.to, -$0.minor)] }
      #expect((balances + moves).merged().isEmpty && plan.allSatisfy { $0.minor > 0 })
    }
  }

  /// Tries every way to pass the first open balance on to someone else.
  private func fewestPayments(_ balances: [Int]) -> Int {
    guard let first = balances.firstIndex(where: { $0 != 0 }) else { return 0 }
    return balances.indices.filter { $0 > first && balances[$0] * balances[first] < 0 }.map { other in
      var rest = balances
      (rest[other], rest[first]) = (rest[other] + rest[first], 0)
      return 1 + fewestPayments(rest)
    }.min() ?? 0
  }
}
