import ExpenseModel
import IntentParser

/// People joining a group, leaving it, and taking each other's places.
struct MemberChanges {
  let turn: Turn
  let intent: RosterIntent
  let group: Identifier

  private var moves: Moves { Moves(turn: turn, group: group) }
  private var days: MoveDays { MoveDays(context: turn, intent: intent) }

  func add(_ people: [Identifier]) throws -> [RosterOutcome] {
    let spoken = try days.first()
    let isFounding = try !days.isDated && !days.hasTense && !moves.hasBegun
    let first = spoken ?? turn.today
    let last = try days.end(after: first)
    var outcomes: [RosterOutcome] = []
    let consequences = try moves.following(from: first) {
      for person in people {
        let earlier = try turn.roster.membership(of: person, in: group)
        guard days.isDated || earlier?.covers(turn.today) != true || earlier?.stays.last?.to != nil else {
          outcomes.append(.added(person, group: group, wasThere: true))
          continue
        }
        if spoken == nil, earlier?.covers(turn.today) == true {
          try moves.change(person) { $0.stays[$0.stays.count - 1].to = nil }
        } else {
          try moves.join(person, on: isFounding && earlier?.stays.isEmpty != false ? nil : first)
        }
        if let last { try end(person, after: last) }
        outcomes.append(try told(person, isJoining: true))
      }
    }
    let isNews = outcomes.contains { if case .added(_, _, wasThere: true) = $0 { false } else { true } }
    return try isNews ? outcomes + closing(consequences) : outcomes
  }

  /// With no day they share nothing from now on, so their last day was yesterday.
  func remove(_ people: [Identifier]) throws -> [RosterOutcome] {
    let spoken = try days.last()
    let wasMistake = try spoken == nil && !days.hasTense && !moves.hasBegun
    let last = spoken ?? turn.today - 1
    var consequences = try moves.following(from: last + 1) {
      for person in people {
        try requireMember(person, orFormer: spoken != nil)
        if spoken != nil {
          try end(person, after: last)
        } else {
          try moves.change(person) {
            if wasMistake { $0.stays = [] } else if $0.lasts(until: turn.today) { $0.leave(after: last) }
          }
        }
      }
    }
    consequences.owings = try owings(of: people)
    return try people.map { spoken == nil ? .removed($0, group: group) : try told($0, isJoining: false) }
      + closing(consequences)
  }

  /// The newcomer takes over the leaver's weight, and their part of the schedules that name them.
  func replace(_ leaver: Identifier, by newcomers: [Identifier]) throws -> [RosterOutcome] {
    guard !newcomers.contains(leaver) else { throw Refusal.samePerson }
    try requireMember(leaver, orFormer: true)
    let roster = try turn.roster
    let record = roster.membership(of: leaver, in: group)
    let isCorrection = record?.successor.map(roster.canonical) == newcomers[0]
    let end = isCorrection ? nil : record?.stays.last?.to
    let spoken = try days.handover()
    let first = spoken ?? end.map { $0 + 1 }.flatMap { $0 > turn.today ? $0 : nil } ?? turn.today
    // A last day that was given stands, whether the room is empty in between or both are there for a day.
    let hasLastDay = end.map { $0 <= first } == true
    var consequences = try moves.following(from: first) {
      if !hasLastDay { try self.end(leaver, after: first - 1) }
      for newcomer in newcomers {
        // Someone who only changes rooms has been there all along.
        let isMember = roster.comingMembers(of: group).contains(newcomer) && !isCorrection
        if !isMember || (spoken != nil && !roster.members(of: group).contains(newcomer)) {
          try moves.join(newcomer, on: first)
        }
        if newcomers.count == 1 { try moves.change(newcomer) { $0.weight = roster.weight(of: leaver, in: group) } }
      }
      try moves.change(leaver) { $0.successor = newcomers[0] }
    }
    consequences.owings = try owings(of: [leaver])
    let left = try hasLastDay ? [] : [told(leaver, isJoining: false)]
    return try left + newcomers.map { try told($0, isJoining: true) } + closing(consequences)
  }

  private func closing(_ consequences: Consequences) throws -> [RosterOutcome] {
    try [.followed(consequences)] + (days.isDated ? Resharing(turn: turn, group: group).offer() : [])
  }

  private func end(_ person: Identifier, after last: Day) throws {
    if let first = try turn.roster.membership(of: person, in: group)?.stays.last?.from, first > last {
      throw Refusal.group(.leavesBeforeJoining(person, group, joins: first, leaves: last))
    }
    try moves.change(person) { $0.leave(after: last) }
  }

  private func requireMember(_ person: Identifier, orFormer: Bool) throws {
    guard let membership = try turn.roster.membership(of: person, in: group),
      orFormer || membership.lasts(until: turn.today)
    else { throw Refusal.notMember(person, of: group) }
  }

  private func owings(of people: [Identifier]) throws -> [Owing] {
    try turn.debts.owings(in: group).filter { people.contains($0.from) || people.contains($0.to) }
  }

  private func told(_ person: Identifier, isJoining: Bool) throws -> RosterOutcome {
    guard let stay = try turn.roster.membership(of: person, in: group)?.stays.last, stay != .always else {
      return .added(person, group: group, wasThere: false)
    }
    return .moved(MemberMove(person: person, group: group, isJoining: isJoining, stay: stay))
  }
}
