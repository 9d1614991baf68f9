/// One piece of a reading: a clause, a token that no clause took, or the gap between two entries.
struct Step {
  enum Kind {
    case clause(Match)
    case leftover, gap
  }

  var kind: Kind
  var tokens: Range<Int>

  /// The slots that it fills.
  var slots: SlotSet { if case .clause(let match) = kind { match.slots } else { [] } }
}

/// How likely a cover is. The lower is the likelier.
struct Score: Comparable {
  var cost: Int
  /// Of two covers that cost the same, the one that leaves less to chance is the better.
  let leftovers: Int

  static func < (one: Score, other: Score) -> Bool {
    one.cost == other.cost ? one.leftovers < other.leftovers : one.cost < other.cost
  }
}

/// An owner for every token of a phrase.
struct Cover {
  var score: Score
  let steps: [Step]

  var hasAmount: Bool { steps.contains { $0.slots.overlaps(.amounts) } }

  init(cost: Int, steps: [Step]) {
    self.steps = steps
    score = Score(cost: cost, leftovers: steps.count { if case .leftover = $0.kind { true } else { false } })
  }
}
