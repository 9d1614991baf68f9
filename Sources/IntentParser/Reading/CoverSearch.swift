/// One piece of a reading: a clause, a token that no clause took, or the gap between two entries.
struct Step {
  enum Kind {
    case clause(Match)
    case leftover, gap
  }

  var kind: Kind
  var tokens: Range<Int>
}

/// An owner for every token of a phrase.
struct Cover {
  let cost: Int
  let steps: [Step]
  /// Of two covers that cost the same, the one that leaves less to chance is the better.
  let leftovers: Int

  var hasAmount: Bool {
    steps.contains {
      if case .clause(let match) = $0.kind { match.slots & Slot.mask(.amount, .payment) != 0 } else { false }
    }
  }

  init(cost: Int, steps: [Step]) {
    self.cost = cost
    self.steps = steps
    leftovers = steps.count { if case .leftover = $0.kind { true } else { false } }
  }
}

/// Finds the cheapest ways to give every token an owner, left to right, keeping a few candidates at each position.
struct CoverSearch {
  private enum Cost {
    static let clause = 2
    static let glue = 1
    static let word = 10
    static let idleWord = 13
    static let secondDescription = 6
    static let loadedWord = 60
    static let gap = 4
    static let unmarkedGap = 22
    static let unfinishedEntry = 25
    static let sharesWithoutTotal = 8
    static let sharesOfTransfer = 30
    static let lonePayment = 4
    static let payerBesidePayments = 8
  }

  private struct State: Equatable {
    var slots: UInt128 = 0
    var hasWords = false
    var isInDescription = false
    var isAfterGap = false
    var justSaidAmount = false
    var hasSeveralPayments = false
    /// After "sorry" the next clause may fill a slot again; after a bare "no" it must.
    var mayOverride = false
    var mustOverride = false
  }

  private struct Path {
    var state: State
    var cost: Int
    var previous: Int
    var step: Step
  }

  private static let beam = 14
  private static let amounts = Slot.mask(.amount, .payment)
  private static let tracked = Slot.exclusive | Slot.mask(.payment, .portion, .receiver, .kind, .continued)

  private let classes: WordClasses
  private let family: Family
  private let loaded: [Int]
  private let stops: [Int]
  private let separators: [Int]
  private var paths: [Path] = []
  private var live: [[Int]]

  /// The covers of a phrase by one family's clauses, cheapest first. `clauses` holds those that start at each token.
  static func covers(clauses: [[Match]], classes: WordClasses, family: Family) -> [Cover] {
    var search = CoverSearch(classes: classes, family: family, count: clauses.count)
    for position in clauses.indices {
      for index in search.live[position] { search.addGap(after: index, at: position) }
      for index in search.live[position] {
        search.addLeftover(after: index, at: position)
        for clause in clauses[position] { search.add(clause, after: index, at: position) }
      }
    }
    return search.finished()
  }

  private init(classes: WordClasses, family: Family, count: Int) {
    self.classes = classes
    self.family = family
    (loaded, stops, separators) = (classes.ends(.loaded), classes.ends(.stop), classes.ends(.separator))
    paths = [Path(state: State(), cost: 0, previous: -1, step: Step(kind: .gap, tokens: 0..<0))]
    paths.reserveCapacity(count * 16)
    live = [[0]] + Array(repeating: [], count: count)
  }

  private mutating func addLeftover(after index: Int, at position: Int) {
    var state = paths[index].state
    var cost = Cost.glue
    if loaded[position] > 0 || !classes.isGlue[position] {
      guard !state.mustOverride else { return }
      cost = (loaded[position] > 0 ? Cost.loadedWord : family.takesWords ? Cost.word : Cost.idleWord) + describe(&state)
    } else if stops[position] > 0 {
      state.isInDescription = false
    }
    state.justSaidAmount = false
    offer(state, cost, after: index, Step(kind: .leftover, tokens: position..<position + 1))
  }

  private func describe(_ state: inout State) -> Int {
    let cost = state.hasWords && !state.isInDescription ? Cost.secondDescription : 0
    (state.hasWords, state.isInDescription, state.mayOverride) = (true, true, false)
    return cost
  }

  private mutating func add(_ clause: Match, after index: Int, at position: Int) {
    var state = paths[index].state
    let clash = clause.slots & state.slots & Slot.exclusive
    guard state.isAfterGap || clause.slots & Slot.continued.bit == 0 else { return }
    // "petrol 45, nah, sorry, 54" is one entry corrected, not two.
    let isRevision = clause.slots & Slot.mask(.revision, .retraction) != 0
    guard !isRevision || !state.isAfterGap || state.slots & Self.amounts != 0 || !state.hasWords else { return }
    guard clash == 0 || (state.mayOverride && clash & Slot.action.bit == 0) else { return }
    var cost = Cost.clause + clause.cost
    if clause.slots & Slot.overridable != 0 {
      guard !state.mustOverride || clash != 0 || clause.slots & (Slot.people | Slot.currency.bit) != 0 else { return }
      (state.mayOverride, state.mustOverride) = (false, false)
    }
    if clause.slots & Slot.thing.bit != 0 {
      guard !state.mustOverride else { return }
      cost += describe(&state)
      // In "screws 14 nails 11", a large number straight after a thing is its price and not a count of the next.
      if clause.slots & Slot.count.bit != 0, clause.cost > 0, position > 0, classes.categories[position - 1] != nil {
        cost += Cost.unmarkedGap
      }
    } else if clause.slots & Slot.glue.bit == 0 {
      state.isInDescription = false
    }
    if isRevision {
      state.mayOverride = true
      state.mustOverride = state.mustOverride || clause.slots & Slot.retraction.bit != 0
    }
    state.justSaidAmount = clause.slots & Slot.amount.bit != 0 && state.hasWords
    if clause.slots & state.slots & Slot.payment.bit != 0 { state.hasSeveralPayments = true }
    state.slots |= clause.slots & Self.tracked
    offer(state, cost, after: index, Step(kind: .clause(clause), tokens: position..<clause.end))
  }

  /// Ends a whole entry and starts another: at a separator, or where a thing follows straight on a price.
  private mutating func addGap(after index: Int, at position: Int) {
    let state = paths[index].state
    guard family == .record, isWhole(state), !state.mayOverride else { return }
    let next = State(isAfterGap: true)
    if separators[position] > 0, separators[position] < separators.count {
      offer(
        next, Cost.gap + closingCost(state), after: index, Step(kind: .gap, tokens: position..<separators[position]))
    } else if state.justSaidAmount, classes.categories[position...].prefix(2).contains(where: { $0 != nil }),
      !classes.isGlue[position]
    {
      offer(next, Cost.unmarkedGap + closingCost(state), after: index, Step(kind: .gap, tokens: position..<position))
    }
  }

  /// What an entry pays for slots that make little sense together, or alone.
  private func closingCost(_ state: State) -> Int {
    var cost = 0
    if family == .record, state.slots & (Self.amounts | Slot.portion.bit) == Slot.portion.bit {
      cost += Cost.sharesWithoutTotal
    }
    if state.slots & Slot.portion.bit != 0, state.slots & Slot.kind.bit != 0 { cost += Cost.sharesOfTransfer }
    guard state.slots & Slot.payment.bit != 0 else { return cost }
    if !state.hasSeveralPayments { cost += Cost.lonePayment }
    return cost + (state.slots & Slot.payer.bit != 0 ? Cost.payerBesidePayments : 0)
  }

  private func isWhole(_ state: State) -> Bool {
    state.slots & Self.amounts != 0 && (state.hasWords || state.slots & Slot.mask(.receiver, .kind, .continued) != 0)
  }

  /// Keeps the two cheapest paths to each state, so that a runner-up survives to the end.
  private mutating func offer(_ state: State, _ cost: Int, after previous: Int, _ step: Step) {
    let (cost, end) = (paths[previous].cost + cost, step.tokens.upperBound)
    var (twins, worstTwin, worst) = (0, -1, -1)
    var (worstCost, worstTwinCost) = (Int.min, Int.min)
    for (place, index) in live[end].enumerated() {
      let rivalCost = paths[index].cost
      if rivalCost >= worstCost { (worst, worstCost) = (place, rivalCost) }
      guard paths[index].state == state else { continue }
      twins += 1
      if rivalCost >= worstTwinCost { (worstTwin, worstTwinCost) = (place, rivalCost) }
    }
    if let rival = twins >= 2 ? worstTwin : live[end].count >= Self.beam ? worst : nil {
      guard cost < paths[live[end][rival]].cost else { return }
      live[end].remove(at: rival)
    }
    if live[end].isEmpty { live[end].reserveCapacity(Self.beam) }
    live[end].append(paths.count)
    paths.append(Path(state: state, cost: cost, previous: previous, step: step))
  }

  private func finished() -> [Cover] {
    let ends = live[live.count - 1].compactMap { index -> (cost: Int, index: Int)? in
      let state = paths[index].state
      guard !state.mustOverride, family == .record || state.slots & Slot.action.bit != 0 else { return nil }
      guard !state.isAfterGap || state.slots & Self.amounts != 0 else { return nil }
      var cost = paths[index].cost + closingCost(state)
      if state.isAfterGap, !isWhole(state) { cost += Cost.unfinishedEntry }
      return (cost, index)
    }
    return ends.sorted { $0.cost < $1.cost }.prefix(4).map { cost, last in
      var (steps, index) = ([Step](), last)
      steps.reserveCapacity(live.count)
      repeat {
        steps.append(paths[index].step)
        index = paths[index].previous
      } while index > 0
      steps.reverse()
      return Cover(cost: cost, steps: steps)
    }.sorted { ($0.cost, $0.leftovers) < ($1.cost, $1.leftovers) }
  }
}
