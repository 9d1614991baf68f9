/// Joins the lines of a rule for as long as they start alike, so that a common start is matched once.
struct PrefixSharing {
  /// How many joined states one original may be part of. Without a limit, they can multiply without bound.
  private static let joinLimit = 4

  private let original: [Automaton.State]
  /// For each new state, the original ones that it stands for.
  private var members: [[Int]] = []
  private var joins: [Int]
  private var known: [[Int]: Int] = [:]
  private(set) var states: [Automaton.State] = []
  private(set) var starts: [Int] = []

  init(states original: [Automaton.State], starts originalStarts: [Int]) {
    self.original = original
    joins = original.map { _ in 0 }
    for start in originalStarts {
      starts.append(id(of: [start]))
      while states.count < members.count { states.append(joined(members[states.count])) }
    }
  }

  private mutating func id(of group: [Int]) -> Int {
    if let id = known[group] { return id }
    known[group] = members.count
    members.append(group)
    return members.count - 1
  }

  /// One state for all of these, if they may be joined; else one for each.
  private mutating func ids(for targets: [Int]) -> [Int] {
    if targets.count > 1, known[targets] == nil {
      guard targets.allSatisfy({ joins[$0] < Self.joinLimit }) else { return targets.map { id(of: [$0]) } }
      for target in targets { joins[target] += 1 }
    }
    return [id(of: targets)]
  }

  private mutating func joined(_ group: [Int]) -> Automaton.State {
    var state = Automaton.State()
    for (word, targets) in gathered(group.flatMap { original[$0].words }) {
      state.words += ids(for: targets).map { (word, $0) }
    }
    // Only a loop keeps its target in its label, since the matcher tells loops apart by that.
    let edges = group.flatMap { original[$0].edges }.map {
      (Edge(kind: $0.kind, first: $0.first, second: $0.second, target: $0.kind == .loop ? $0.target : 0), $0.target)
    }
    for (label, targets) in gathered(edges) {
      for target in label.kind == .accept ? [0] : ids(for: targets) {
        state.edges.append(Edge(kind: label.kind, first: label.first, second: label.second, target: target))
      }
    }
    return state
  }

  /// The targets of each label, in the order in which the labels first appear.
  private func gathered<Label: Hashable>(_ steps: [(Label, Int)]) -> [(label: Label, targets: [Int])] {
    var result: [(label: Label, targets: [Int])] = []
    var places: [Label: Int] = [:]
    for (label, target) in steps {
      if let place = places[label] {
        if !result[place].targets.contains(target) { result[place].targets.append(target) }
      } else {
        places[label] = result.count
        result.append((label, [target]))
      }
    }
    return result
  }
}
