import ExpenseModel
import ExpenseStore
import IntentParser

/// Joins the books that a folder holds.
struct Joining {
  let turn: Turn
  let intent: SyncIntent

  func join(through folder: String) throws -> SyncOutcome {
    let invitation = try turn.books.invitation(at: folder)
    if invitation.group != nil, intent.isEverything { throw Refusal.sync(.onlyAGroup(invitation.path)) }
    if invitation.group == nil, !intent.isEverything { try confirmJoiningEverything(at: invitation.path) }
    return try accept(invitation)
  }

  func accept(_ invitation: Invitation) throws -> SyncOutcome {
    let member = try turn.group(offeredBy: invitation).map(ownName)
    let first = try turn.perform(.sync(.join(invitation, member: member))).syncReport ?? SyncReport()
    let news = try Exchanging(turn: turn).exchange(after: first, isFirst: true)
    var filter = EntryFilter()
    if let group = invitation.group {
      filter.pool = .group(group)
      try turn.perform(.remember(.openGroup(group)))
    }
    let entries = try turn.books.count(filter)
    return .joined(invitation.group, folder: invitation.path, as: member ?? "", entries: entries, news)
  }

  /// Joining would hand over all the books, so it must be what the user meant.
  private func confirmJoiningEverything(at path: String) throws {
    guard intent.name == nil, intent.group == nil else { throw Refusal.sync(.notAGroup(path)) }
    let books = turn.books
    guard books.local.user != nil, try !books.sharedFolders().contains(where: { $0.path == path }) else { return }
    let yes = Prompt.Option(.yes, meaning: intent.with { $0.isEverything = true })
    throw Prompt(.sync(.joinEverything(path)), options: [yes])
  }

  /// Which of a group's members the user is.
  private func ownName(in shared: SharedGroup) throws -> String {
    let group = shared.group
    if try turn.roster.groups.contains(where: { $0.id != group.id && $0.name.folded == group.name.folded }) {
      throw Refusal.sync(.groupExists(group.name))
    }
    let names = shared.members.map(\.name)
    let fitting = intent.name.map { Self.names(fitting: $0, among: names) } ?? names
    let known = shared.members.filter(\.isUser).map(\.name)
    if let name = known.first {
      guard fitting.contains(where: known.contains) else { throw Refusal.sync(.alreadyMember(name, group: group.name)) }
      return name
    }
    if let spoken = intent.name {
      guard let name = fitting.first else {
        throw Refusal.sync(.noSuchMember(spoken, group: group.name, members: names))
      }
      if fitting.count == 1 { return try confirmed(name, among: names, in: group) }
    }
    throw whichMember(of: fitting, in: group)
  }

  private func confirmed(_ name: String, among names: [String], in group: Group) throws -> String {
    let own = try turn.roster.person(turn.user)?.name ?? ""
    let fitting = Self.names(fitting: own, among: names)
    guard let likelier = fitting.first, !fitting.contains(name) else { return name }
    try turn.confirm(.joinsUnderOtherName, asking: .sync(.joinAs(name, own: likelier, group: group.name)))
    return name
  }

  private func whichMember(of offered: [String], in group: Group) -> Prompt {
    let options = offered.map { name in Prompt.Option(.listed, meaning: intent.with { $0.name = name }) }
    let prompt = Prompt(.sync(.member(group: group.name, offered)), options: options)
    return prompt.accepting { [intent] request, reading, line in
      var said = [line.filter { !".!".contains($0) }.split(separator: " ").joined(separator: " ")]
      if case .setting(let setting) = reading.intent, let name = setting.name { said.append(name) }
      let found = said.flatMap { Self.names(fitting: $0, among: offered) }
      guard found.count == 1 else { return false }
      request.intent = intent.with { $0.name = found[0] }
      return true
    }
  }

  /// The names that fit in full, or else by their first word.
  static func names(fitting spoken: String, among names: [String]) -> [String] {
    let whole = names.called(spoken) { [$0] }
    return whole.isEmpty ? names.called(spoken) { [String($0.prefix { $0 != " " })] } : whole
  }
}
