/// Turns a pool's balances into payments. Every step is in identifier order, so that all devices agree.
package enum Settlement {
  /// The exact search visits every subset, which stays within a few milliseconds up to this many open balances.
  static let exactLimit = 18

  /// The payments that clear `balances`: what remains of `earlier` if that still does it, or else the fewest.
  package static func plan(_ balances: [Share], following earlier: [Debt] = []) -> [Debt] {
    let open = balances.filter { $0.minor != 0 }.sorted { $0.person < $1.person }
    return remainder(of: earlier, clearing: open) ?? circles(open).flatMap(pairInOrder)
  }

  /// Pays creditors from debtors in turn: one payment fewer than there are people, at most.
  static func pairInOrder(_ balances: [Share]) -> [Debt] {
    let ordered = balances.sorted { $0.person < $1.person }
    var debtors = ordered.filter { $0.minor < 0 }[...]
    var creditors = ordered.filter { $0.minor > 0 }[...]
    var debts: [Debt] = []
    while let debtor = debtors.first, let creditor = creditors.first {
      let minor = min(-debtor.minor, creditor.minor)
      debts.append(Debt(from: debtor.person, to: creditor.person, minor: minor))
      debtors[debtors.startIndex].minor += minor
      creditors[creditors.startIndex].minor -= minor
      if minor == -debtor.minor { debtors.removeFirst() }
      if minor == creditor.minor { creditors.removeFirst() }
    }
    return debts
  }

  /// Splits balances into as many zero-sum circles as it can. Each circle saves one payment.
  private static func circles(_ balances: [Share]) -> [[Share]] {
    var rest = balances
    var found: [[Share]] = []
    while let circle = pair(in: rest) ?? (rest.count > exactLimit ? triple(in: rest) : nil) {
      found.append(circle.map { rest[$0] })
      for index in circle.sorted(by: >) { rest.remove(at: index) }
    }
    return found + (rest.count > exactLimit ? [rest] : exactCircles(rest))
  }

  private static func pair(in balances: [Share]) -> [Int]? {
    let places = positions(balances)
    return balances.indices.lazy.compactMap { index in places[-balances[index].minor].map { [index, $0] } }.first
  }

  private static func triple(in balances: [Share]) -> [Int]? {
    let places = positions(balances)
    for first in balances.indices {
      for second in 0..<first {
        if let third = places[-balances[first].minor - balances[second].minor], third != first, third != second {
          return [first, second, third]
        }
      }
    }
    return nil
  }

  private static func positions(_ balances: [Share]) -> [Int: Int] {
    Dictionary(balances.enumerated().map { ($1.minor, $0) }) { first, _ in first }
  }

  /// Finds the order of people whose running sum touches zero most often.
  private static func exactCircles(_ balances: [Share]) -> [[Share]] {
    let everyone = 1 << balances.count - 1
    var sums = [Int](repeating: 0, count: everyone + 1)
    var zeros = [UInt8](repeating: 0, count: everyone + 1)
    func bestLast(of set: Int) -> Int {
      var best = set.trailingZeroBitCount
      var others = set & (set - 1)
      while others != 0 {
        if zeros[set ^ (others & -others)] > zeros[set ^ 1 << best] { best = others.trailingZeroBitCount }
        others &= others - 1
      }
      return best
    }
    for set in stride(from: 1, through: everyone, by: 1) {
      sums[set] = sums[set & (set - 1)] + balances[set.trailingZeroBitCount].minor
      zeros[set] = zeros[set ^ 1 << bestLast(of: set)] + (sums[set] == 0 ? 1 : 0)
    }
    var circles: [[Share]] = []
    var set = everyone
    while set != 0 {
      if sums[set] == 0 || circles.isEmpty { circles.append([]) }
      let last = bestLast(of: set)
      circles[circles.count - 1].append(balances[last])
      set ^= 1 << last
    }
    return circles
  }

  /// A plan has no loops, so the balances fix each of its payments, working inward from people with only one.
  private static func remainder(of plan: [Debt], clearing balances: [Share]) -> [Debt]? {
    guard !plan.isEmpty else { return nil }
    var open = Dictionary(balances.map { ($0.person, $0.minor) }, uniquingKeysWith: +)
    var links = Dictionary(plan.flatMap { [($0.from, 1), ($0.to, 1)] }, uniquingKeysWith: +)
    var result = plan
    var waiting = Array(plan.indices)
    while let place = waiting.firstIndex(where: { links[plan[$0].from] == 1 || links[plan[$0].to] == 1 }) {
      let index = waiting.remove(at: place)
      let step = plan[index]
      let minor = links[step.from] == 1 ? -open[step.from, default: 0] : open[step.to, default: 0]
      guard minor >= 0, minor <= step.minor else { return nil }
      result[index].minor = minor
      open[step.from, default: 0] += minor
      open[step.to, default: 0] -= minor
      links[step.from]? -= 1
      links[step.to]? -= 1
    }
    return waiting.isEmpty && open.values.allSatisfy { $0 == 0 } ? result.filter { $0.minor > 0 } : nil
  }
}
