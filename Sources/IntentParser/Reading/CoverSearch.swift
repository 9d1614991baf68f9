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
    static let extraWithoutAmount = 25
    static let sharesOfTransfer = 30
    static let lonePayment = 4
    static let payerBesidePayments = 8
    static let cutNumber = 30
  }

  private struct State: Equatable {
    var slots = SlotSet()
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

  /// How many paths are kept at each position, and how many of them may be in the same state.
  private static let pathLimit = 14
  private static let twinLimit = 2
  /// How many covers a family offers.
  private static let coverLimit = 4
  /// The slots that bear on what may follow. Paths that differ only in others are in the same state.
  private static let tracked = SlotSet.exclusive.union(
    SlotSet(of: .payment, .portion, .receiver, .kind, .continued, .adjustment))

  private let classes: WordClasses
  private let family: Family
  /// What a leftover word costs that is neither glue nor bears on money.
  private let wordCost: Int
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
    wordCost = family.takesWords ? Cost.word : Cost.idleWord
    loaded = classes.ends(.loaded)
    stops = classes.ends(.stop)
    separators = classes.ends(.separator)
    paths = [Path(state: State(), cost: 0, previous: -1, step: Step(kind: .gap, tokens: 0..<0))]
    paths.reserveCapacity(count * 16)
    live = [[0]] + Array(repeating: [], count: count)
  }

  private mutating func addLeftover(after index: Int, at position: Int) {
    var state = paths[index].state
    var cost = Cost.glue
    if loaded[position] > 0 || !classes.isGlue[position] {
      guard !state.mustOverride else { return }
      cost = loaded[position] > 0 ? Cost.loadedWord : wordCost
      cost += describe(&state)
    } else if stops[position] > 0 {
      state.isInDescription = false
    }
    state.justSaidAmount = false
    offer(state, cost, after: index, Step(kind: .leftover, tokens: position..<position + 1))
  }

  /// Adds a word to the description, and returns what that costs.
  private func describe(_ state: inout State) -> Int {
    let cost = state.hasWords && !state.isInDescription ? Cost.secondDescription : 0
    state.hasWords = true
    state.isInDescription = true
    state.mayOverride = false
    return cost
  }

  private mutating func add(_ clause: Match, after index: Int, at position: Int) {
    var state = paths[index].state
    let slots = clause.slots
    let clashes = slots.intersection(state.slots).overlaps(.exclusive)
    guard state.isAfterGap || !slots.has(.continued) else { return }
    // "petrol 45, nah, sorry, 54" is one entry corrected, not two.
    let isRevision = slots.has(.revision) || slots.has(.retraction)
    if isRevision, state.isAfterGap, state.hasWords, !state.slots.overlaps(.amounts) { return }
    if clashes, !state.mayOverride { return }
    if slots.has(.action), state.slots.has(.action) { return }
    var cost = Cost.clause + clause.cost
    // "twelve fifty" is one number, though "Ben owes me twelve" and "fifty for the book" are both clauses.
    if slots.overlaps(.amounts) || slots.has(.portion),
      loaded[position..<clause.end].contains(where: { $0 > clause.end })
    {
      cost += Cost.cutNumber
    }
    if slots.overlaps(.overridable) {
      guard !state.mustOverride || clashes || slots.overlaps(.people) || slots.has(.currency) else { return }
      state.mayOverride = false
      state.mustOverride = false
    }
    if slots.has(.thing) {
      guard !state.mustOverride else { return }
      cost += describe(&state)
      // In "screws 14 nails 11", a large number straight after a thing is its price and not a count of the next.
      if slots.has(.count), clause.cost > 0, position > 0, classes.categories[position - 1] != nil {
        cost += Cost.unmarkedGap
      }
    } else if !slots.has(.glue) {
      state.isInDescription = false
    }
    if isRevision {
      state.mayOverride = true
      state.mustOverride = state.mustOverride || slots.has(.retraction)
    }
    state.justSaidAmount = slots.has(.amount) && state.hasWords
    if slots.has(.payment), state.slots.has(.payment) { state.hasSeveralPayments = true }
    state.slots = state.slots.union(slots.intersection(Self.tracked))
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
    } else if state.justSaidAmount, classes.isThing[position...].prefix(2).contains(true), !classes.isGlue[position] {
      offer(next, Cost.unmarkedGap + closingCost(state), after: index, Step(kind: .gap, tokens: position..<position))
    }
  }

  /// What an entry pays for slots that make little sense together, or alone.
  private func closingCost(_ state: State) -> Int {
    var cost = 0
    if family == .record, state.slots.has(.portion), !state.slots.overlaps(.amounts) {
      cost += Cost.sharesWithoutTotal
    }
    // "boiler service 110" is no service charge, and "tipped the guide 10" is the whole of what was spent.
    if family == .record, state.slots.has(.adjustment), !state.slots.overlaps(.amounts) {
      cost += Cost.extraWithoutAmount
    }
    if state.slots.has(.portion), state.slots.has(.kind) { cost += Cost.sharesOfTransfer }
    guard state.slots.has(.payment) else { return cost }
    if !state.hasSeveralPayments { cost += Cost.lonePayment }
    return cost + (state.slots.has(.payer) ? Cost.payerBesidePayments : 0)
  }

  private func isWhole(_ state: State) -> Bool {
    guard state.slots.overlaps(.amounts) else { return false }
    return state.hasWords || state.slots.has(.receiver) || state.slots.has(.kind) || state.slots.has(.continued)
  }

  /// Keeps the two cheapest paths to each state, so that a runner-up survives to the end.
  private mutating func offer(_ state: State, _ cost: Int, after previous: Int, _ step: Step) {
    let cost = paths[previous].cost + cost
    let end = step.tokens.upperBound
    var twins = 0
    var worstTwin = -1
    var worst = -1
    var worstCost = Int.min
    var worstTwinCost = Int.min
    for (place, index) in live[end].enumerated() {
      let rivalCost = paths[index].cost
      if rivalCost >= worstCost {
        worst = place
        worstCost = rivalCost
      }
      guard paths[index].state == state else { continue }
      twins += 1
      if rivalCost >= worstTwinCost {
        worstTwin = place
        worstTwinCost = rivalCost
      }
    }
    if twins >= Self.twinLimit || live[end].count >= Self.pathLimit {
      let rival = twins >= Self.twinLimit ? worstTwin : worst
      guard cost < paths[live[end][rival]].cost else { return }
      live[end].remove(at: rival)
    }
    if live[end].isEmpty { live[end].reserveCapacity(Self.pathLimit) }
    live[end].append(paths.count)
    paths.append(Path(state: state, cost: cost, previous: previous, step: step))
  }

  private func finished() -> [Cover] {
    let ends = live[live.count - 1].compactMap { index -> (cost: Int, index: Int)? in
      let state = paths[index].state
      guard !state.mustOverride, family == .record || state.slots.has(.action) else { return nil }
      guard !state.isAfterGap || state.slots.overlaps(.amounts) else { return nil }
      var cost = paths[index].cost + closingCost(state)
      if state.isAfterGap, !isWhole(state) { cost += Cost.unfinishedEntry }
      return (cost, index)
    }
    let covers = ends.sorted { $0.cost < $1.cost }.prefix(Self.coverLimit).map {
      Cover(cost: $0.cost, steps: steps(endingAt: $0.index))
    }
    return covers.sorted { $0.score < $1.score }
  }

  private func steps(endingAt last: Int) -> [Step] {
    var steps: [Step] = []
    steps.reserveCapacity(live.count)
    var index = last
    repeat {
      steps.append(paths[index].step)
      index = paths[index].previous
    } while index > 0
    steps.reverse()
    return steps
  }
}
