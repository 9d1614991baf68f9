import ExpenseModel
import ExpenseStore
import IntentParser

extension Desk {
  func manage(_ intent: RosterIntent) throws -> [RosterOutcome] {
    if let leftover = intent.leftover, ![.groups, .people, .open, .close].contains(intent.action),
      intent.title != nil || intent.action != .create
    {
      throw Refusal.unplaced(leftover)
    }
    switch intent.action {
    case .create: return [try createGroup(intent)]
    case .open:
      let group = try groupMeant(intent)
      guard !group.isArchived else { throw Refusal.archived(group.id) }
      open(group.id)
      return [.opened(group.id)]
    case .close:
      open(nil)
      return [.closed]
    case .add: return try addPeople(intent)
    case .remove: return try removePeople(intent)
    case .rename: return [try intent.people.isEmpty ? renameGroup(intent) : renamePerson(intent)]
    case .nickname: return [try nickname(intent)]
    case .merge: return [try mergePeople(intent)]
    case .weigh: return [try setStandingSplit(intent)]
    case .archive, .restore:
      var group = try groupMeant(intent)
      group.isArchived = intent.action == .archive
      try books.save(group)
      return [group.isArchived ? .archived(group.id) : .restored(group.id)]
    case .join, .separate: return [try setJoint(intent)]
    case .groups: return [.groups]
    case .people: return [.people(group: try groupInView(intent.group))]
    }
  }

  func enrol(_ person: Identifier, in group: Identifier) throws {
    var membership = try roster.memberships(of: person, in: group).first ?? Membership(group: group, person: person)
    membership.hasLeft = false
    try books.save(membership)
  }

  /// Makes a group with the user in it.
  func createGroup(named name: String) throws -> Group {
    guard try roster.group(.known(name)) == nil else { throw Refusal.nameTaken(name) }
    let group = Group(id: books.newID(), name: name.asName)
    try books.save(group)
    try enrol(user, in: group.id)
    return group
  }

  private func open(_ group: Identifier?) {
    let now = books.now.seconds
    books.update { ($0.openGroup, $0.openGroupUsed) = (group, now) }
  }

  private func groupMeant(_ intent: RosterIntent) throws -> Group {
    if let group = try roster.group(groupInView(intent.group)) { return group }
    let options = try roster.groups.map { group in
      Prompt.Option(.group(group.id)) { $0.changeRoster { $0.group = .known(group.name) } }
    }
    throw Prompt(.group, options: options)
  }

  private func createGroup(_ intent: RosterIntent) throws -> RosterOutcome {
    if let existing = try intent.group.flatMap(roster.group) { throw Refusal.nameTaken(existing.name) }
    guard let name = intent.title ?? intent.leftover else {
      throw Prompt(.groupName).accepting { request, _, line in
        request.changeRoster { $0.title = line.split(whereSeparator: \.isWhitespace).joined(separator: " ") }
        return line.count <= 60
      }
    }
    let group = try createGroup(named: name)
    for spoken in intent.people + intent.sharing.sharers { try enrol(person(spoken, strangers: .add), in: group.id) }
    open(group.id)
    return .created(group.id)
  }

  private func renameGroup(_ intent: RosterIntent) throws -> RosterOutcome {
    var group = try groupMeant(intent)
    let (old, new) = (group.name, (intent.title ?? group.name).asName)
    guard try roster.group(.known(new))?.id ?? group.id == group.id else { throw Refusal.nameTaken(new) }
    group.name = new
    try books.save(group)
    return .renamedGroup(group.id, from: old)
  }

  private func setJoint(_ intent: RosterIntent) throws -> RosterOutcome {
    var group = try groupMeant(intent)
    group.isJoint = intent.action == .join
    try books.save(group)
    return .pooled(group.id)
  }

  /// Weights for the entries to come. Entries already made keep their shares.
  private func setStandingSplit(_ intent: RosterIntent) throws -> RosterOutcome {
    let group = try groupMeant(intent).id
    let members = try roster.members(of: group)
    var weights: [(person: Identifier, weight: Ratio)] = []
    if !intent.sharing.ratio.isEmpty {
      let spoken = try (intent.sharing.sharers + intent.people).map { try person($0, strangers: .refuse) }
      let order = spoken.isEmpty ? members : spoken.count < intent.sharing.ratio.count ? [try user] + spoken : spoken
      guard order.count == intent.sharing.ratio.count else { throw Refusal.ratioDoesNotFit(group) }
      let ratio = try intent.sharing.ratio.map { try $0.ratio }
      weights = members.map { ($0, .zero) } + zip(order, ratio).map { ($0, $1) }
    } else if intent.sharing.portions.isEmpty {
      weights = members.map { ($0, .one) }
    }
    for portion in intent.sharing.portions {
      guard case .weight(let weight) = portion.size else { throw Refusal.notUnderstood(request.lines[0]) }
      weights += try portion.people.map { (try person($0, strangers: .refuse), try weight.ratio) }
    }
    for (person, weight) in weights {
      guard members.contains(person) else { throw Refusal.notMember(person, of: group) }
      for var membership in try roster.memberships(of: person, in: group) {
        membership.weight = weight
        try books.save(membership)
      }
    }
    guard try members.contains(where: { try roster.weight(of: $0, in: group).isPositive }) else {
      throw Refusal.nobodyLeft
    }
    return .weighed(group)
  }
}

extension Request {
  fileprivate mutating func changeRoster(_ change: (inout RosterIntent) -> Void) {
    guard case .roster(var roster) = intent else { return }
    change(&roster)
    intent = .roster(roster)
  }
}
