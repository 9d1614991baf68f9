/// How well some rows lead from each balance that a file states to the next.
struct BalanceChain {
  /// A row, or a balance by itself. Amounts are in any one unit.
  struct Link {
    let day: Int
    var flow = 0
    var balance: Int?
    /// Where the caller keeps it.
    var index = 0
  }

  struct Break {
    /// Nil at the closing balance.
    let index: Int?
    let stated: Int
    let found: Int
  }

  /// How often money moved between two stated balances, and how often by just the difference.
  private(set) var steps = 0
  private(set) var agreeing = 0
  private(set) var firstBreak: Break?
  /// Before all the rows and after them all, worked out from the nearest balance where the file does not say.
  private(set) var opening: Int?
  private(set) var closing: Int?
  /// Money moved after the last balance, which thus does not vouch for it.
  private(set) var hasLooseEnd = false

  var isWhole: Bool { agreeing > 0 && agreeing == steps }
  /// Banks reorder the rows of a day, and people filter their exports.
  var mostlyHolds: Bool { agreeing * 2 > steps }

  /// The best of the orders that the links may be in.
  init(_ links: [Link], opening: Int? = nil, closing: Int? = nil) {
    self.init(inOrder: [], opening: nil, closing: nil)
    for order in Self.orders(of: links) {
      let chain = BalanceChain(inOrder: order, opening: opening, closing: closing)
      if chain.agreeing > agreeing || self.opening == nil { self = chain }
      if isWhole { return }
    }
  }

  /// Oldest first. A file runs up or down, and the rows of each day may run the other way.
  static func orders(of links: [Link]) -> [[Link]] {
    let pairs = zip(links, links.dropFirst())
    let isBackward = pairs.count { $0.day > $1.day } > pairs.count { $0.day < $1.day }
    let forward = isBackward ? links.reversed() : links
    var turned = forward
    var start = 0
    for end in forward.indices where end == forward.count - 1 || forward[end + 1].day != forward[start].day {
      turned[start...end].reverse()
      start = end + 1
    }
    return [forward, turned]
  }

  private init(inOrder links: [Link], opening stated: Int?, closing: Int?) {
    opening = stated
    var last = stated
    var moved = 0
    var hasMoved = false
    func arrive(at balance: Int, index: Int?) {
      if let last, hasMoved || balance != last {
        steps += 1
        if last &+ moved == balance {
          agreeing += 1
        } else if firstBreak == nil {
          firstBreak = Break(index: index, stated: balance, found: last &+ moved)
        }
      }
      if opening == nil { opening = balance &- moved }
      last = balance
      moved = 0
      hasMoved = false
    }
    for (position, link) in links.enumerated() {
      moved &+= link.flow
      hasMoved = hasMoved || link.flow != 0
      // Some banks give every row of a day the balance at its end.
      let next = links.dropFirst(position + 1).first
      if next?.day == link.day, next?.balance == link.balance, next?.flow != 0 { continue }
      if let balance = link.balance { arrive(at: balance, index: link.index) }
    }
    if let closing { arrive(at: closing, index: nil) }
    hasLooseEnd = hasMoved
    self.closing = last.map { $0 &+ moved }
  }
}
