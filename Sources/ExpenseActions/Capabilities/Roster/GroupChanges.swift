import ExpenseModel
import IntentParser

/// Making, opening and changing a group.
struct GroupChanges {
  let turn: Turn
  let intent: RosterIntent

  func create() throws -> RosterOutcome {
    if let existing = try intent.group.flatMap(turn.roster.group) { throw Refusal.nameTaken(existing.name) }
    guard let name = intent.title ?? intent.leftover else { throw whatName() }
    let enrolment = Enrolment(turn: turn)
    let group = try enrolment.createGroup(named: name)
    for spoken in intent.people + intent.sharing.sharers {
      try turn.perform(.enrol(enrolment.person(spoken, strangers: .add), in: group))
    }
    try turn.perform(.remember(.openGroup(group)))
    return .created(group)
  }

  func open() throws -> RosterOutcome {
    let group = try groupMeant()
    guard !group.isArchived else { throw Refusal.archived(group.id) }
    try turn.perform(.remember(.openGroup(group.id)))
    return .opened(group.id)
  }

  func close() throws -> RosterOutcome {
    try turn.perform(.remember(.openGroup(nil)))
    return .closed
  }

  func change(_ change: (inout Group) -> Void) throws -> Identifier {
    var group = try groupMeant()
    change(&group)
    try turn.perform(.setGroup(group))
    return group.id
  }

  func rename() throws -> RosterOutcome {
    let old = try groupMeant()
    let name = (intent.title ?? old.name).asName
    if let other = try turn.roster.group(.known(name)), other.id != old.id { throw Refusal.nameTaken(name) }
    return .renamedGroup(try change { $0.name = name }, from: old.name)
  }

  /// Weights for the entries to come. Entries already made keep their shares.
  func setStandingSplit() throws -> [RosterOutcome] {
    let group = try groupMeant().id
    let moves = Moves(turn: turn, group: group)
    let members = try turn.roster.comingMembers(of: group)
    let weights = try overallWeights(in: group, among: members) + personalWeights()
    let consequences = try moves.following(from: turn.today) {
      for (person, weight) in weights {
        guard members.contains(person) else { throw Refusal.notMember(person, of: group) }
        try moves.change(person) { $0.weight = weight }
      }
    }
    let roster = try turn.roster
    guard roster.members(of: group).contains(where: { roster.weight(of: $0, in: group).isPositive }) else {
      throw Refusal.nobodyLeft
    }
    return [.weighed(group), .followed(consequences)]
  }

  /// Makes one currency the group's lasting view, asking for any rate that it lacks; with none, parts them again.
  func setCurrency() throws -> RosterOutcome {
    let currency = try turn.currencies.named(intent.currency)
    let group = try change { $0.currency = currency }
    if let currency { _ = try turn.debtValues.pools(in: group, convertedTo: currency) }
    return .settlesIn(group, isImplied: false)
  }

  private typealias Weight = (person: Identifier, weight: Ratio)

  /// From a ratio, which leaves nothing to those it does not name; or even, where no shares are spoken at all.
  private func overallWeights(in group: Identifier, among members: [Identifier]) throws -> [Weight] {
    let sharing = intent.sharing
    guard !sharing.ratio.isEmpty else { return sharing.portions.isEmpty ? members.map { ($0, .one) } : [] }
    var order = try (sharing.sharers + intent.people).map { try turn.names.person($0) }
    if order.isEmpty {
      order = members
    } else if order.count < sharing.ratio.count {
      order.insert(try turn.user, at: 0)
    }
    guard order.count == sharing.ratio.count else { throw Refusal.ratioDoesNotFit(group) }
    let named: [Weight] = try zip(order, sharing.ratio).map { ($0, try $1.ratio) }
    return members.map { ($0, .zero) } + named
  }

  private func personalWeights() throws -> [Weight] {
    let percents = intent.sharing.inheritingUnit.compactMap {
      if case .percent(let part) = $0.size { part } else { nil }
    }
    let sum = try percents.map { try $0.ratio }.sum()
    guard percents.isEmpty || sum == .hundred else { throw Refusal.percentsDiffer(sum) }
    return try intent.sharing.inheritingUnit.flatMap { portion -> [Weight] in
      switch portion.size {
      case .weight(let weight), .percent(let weight):
        return try portion.people.map { (try turn.names.person($0), try weight.ratio) }
      default: throw turn.speech.notUnderstood
      }
    }
  }

  func groupMeant() throws -> Group {
    let roster = try turn.roster
    if let group = roster.group(try turn.names.groupInView(intent.group)) { return group }
    let options = turn.names.options(for: roster.groups) { group in
      var chosen = intent
      chosen.group = group
      return .roster(chosen)
    }
    throw Prompt(.group, options: options)
  }

  private func whatName() -> Prompt {
    Prompt(.groupName).accepting { [intent] request, _, line in
      var named = intent
      named.title = line.split(whereSeparator: \.isWhitespace).joined(separator: " ")
      request.intent = .roster(named)
      return line.count <= Roster.nameLimit
    }
  }
}
