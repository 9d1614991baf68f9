import ExpenseModel
import IntentParser

/// Which group an entry goes in, and who may be in it.
extension Draft {
  private static let secondsUntilGroupIsStale = 3 * 86_400
  /// For this long after leaving, someone can be named in a late bill though they owe nothing.
  private static let daysForLateBills = 183

  var isKeptOutsideGroup: Bool { turn.answers.isConfirmed(.keepOutsideGroup(index)) }

  func groupInPlay() throws -> Identifier? {
    guard !details.isPersonal, !isKeptOutsideGroup else { return nil }
    if let named = try details.group.map(turn.names.group) {
      guard !named.isArchived else { throw Refusal.archived(named.id) }
      return named.id
    }
    let open = try turn.books.openGroup()
    guard let spoken = details.mentionedGroup, let mentioned = try turn.roster.group(spoken),
      mentioned.id != open, !mentioned.isArchived
    else { return open }
    let inside = Prompt.Option(.yes, entry: index) { $0.group = spoken }
    let outside = Prompt.Option(.no, entry: index) { $0.mentionedGroup = nil }
    throw Prompt(.inGroup(mentioned.id), index: index, options: [inside, outside])
  }

  /// Income is the earner's own, unless a group is named or a joint one is open.
  func groupOfIncome(earnedBy earner: Identifier) throws -> Identifier? {
    let isPooled = try !details.isPersonal && turn.accounts.jointGroup(details.group) != nil
    guard try !details.isPay || isPooled || earner == turn.user else { throw Refusal.household(.othersPay(earner)) }
    return try isPooled || details.group != nil ? groupInPlay() : nil
  }

  /// The members on the entry's own day.
  func members(of group: Identifier) throws -> [Identifier] { try turn.roster.members(of: group, on: day(in: group)) }

  /// The day whose members count. Where nobody has come or gone, any will do, and a doubtful one is asked about later.
  func day(in group: Identifier) throws -> Day {
    if let day = original?.day ?? dueDay { return day }
    return try turn.roster.hasMoves(group) ? turn.days.ofEntry(details.date, index: index) : turn.today
  }

  /// The kitty, someone who is yet to join, and someone who left lately or with a balance.
  private func mayBeNamed(_ person: Identifier, in group: Identifier) throws -> Bool {
    guard person != Group.kitty(of: group) else { return true }
    guard let membership = try turn.roster.membership(of: person, in: group) else { return false }
    if let dueDay { return membership.lasts(until: dueDay) }
    return try membership.lasts(until: day(in: group) - Self.daysForLateBills)
      || turn.debts.owings(in: group).contains { $0.from == person || $0.to == person }
  }

  /// Whether all these people are members, or may become so. False keeps the entry outside the group.
  func admit(_ people: Set<Identifier>, to group: Identifier?) throws -> Bool {
    guard let group else { return true }
    for person in try people.subtracting(members(of: group)).sorted() where try !mayBeNamed(person, in: group) {
      guard !isKeptOutsideGroup else { return false }
      let outside = [Prompt.Answer.no, .personal].map { Prompt.Option($0, deciding: .keepOutsideGroup(index), true) }
      try turn.confirm(.addMember(person), asking: .addMember(person, to: group), index: index, or: outside)
      try Moves(turn: turn, group: group).admit(person, on: day(in: group))
    }
    return true
  }

  func confirmIfStale(_ group: Identifier?) throws {
    let secondsUnused = turn.books.now.seconds - turn.books.local.openGroupUsed
    guard let group, details.group == nil, secondsUnused >= Self.secondsUntilGroupIsStale,
      try !isPlainlyMeant(group)
    else { return }
    if turn.answers.isConfirmed(.alwaysUseGroup) {
      try turn.perform(.remember(.lastingGroup(group)))
      return
    }
    let outside = [Prompt.Answer.no, .personal].map { answer in
      Prompt.Option(answer) { request in
        for index in request.intent.details.indices { request.answers.confirm(.keepOutsideGroup(index)) }
      }
    }
    let always = Prompt.Option(.always, deciding: .alwaysUseGroup, true)
    try turn.confirm(.useStaleGroup, asking: .staleGroup(group), index: index, or: outside + [always])
  }

  /// A household or a flat is in use all year, and a member's name says where an entry belongs.
  private func isPlainlyMeant(_ group: Identifier) throws -> Bool {
    guard try !isJoint(group), !turn.books.local.lastingGroups.contains(group) else { return true }
    guard try !turn.books.all(Schedule.self).contains(where: { $0.scope == group }) else { return true }
    let roster = try turn.roster
    let named = details.everyoneNamed.filter { $0 != .me }
    return named.contains(.kitty)
      || named.flatMap(roster.candidates).contains(where: roster.allMembers(of: group).contains)
  }

  func isJoint(_ group: Identifier?) throws -> Bool { try turn.roster.isJoint(group) }

  /// A joint account keeps an entry that touches only the user unless it is said to be their own.
  func keepsOwnCosts(_ group: Identifier?) throws -> Bool {
    var sharing = details.sharing
    sharing.treat = nil
    return try !sharing.isSpoken && isJoint(group)
  }
}
