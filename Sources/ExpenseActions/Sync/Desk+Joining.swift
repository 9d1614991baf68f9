import ExpenseModel
import ExpenseStore
import IntentParser

extension Desk {
  private typealias Member = (person: Identifier, name: String)

  func join(_ intent: SyncIntent, writingFiles: Bool) throws -> SyncOutcome {
    let invitation = try books.invitation(at: folder(of: intent))
    if invitation.group != nil, intent.isEverything { throw Refusal.sync(.onlyAGroup(invitation.path)) }
    if invitation.group == nil, !intent.isEverything {
      // Joining would hand over all the books, so it must be what the user meant.
      guard intent.name == nil, intent.group == nil else { throw Refusal.sync(.notAGroup(invitation.path)) }
      if books.local.user != nil, try !books.sharedFolders().contains(where: { $0.path == invitation.path }) {
        let yes = Prompt.Option(.yes) { $0.changeSync { $0.isEverything = true } }
        throw Prompt(.sync(.joinEverything(invitation.path)), options: [yes])
      }
    }
    return try join(invitation, as: intent.name, writingFiles: writingFiles)
  }

  func join(_ invitation: Invitation, as spoken: String?, writingFiles: Bool) throws -> SyncOutcome {
    var name = ""
    let first = try books.join(invitation, writingFiles: writingFiles) { group, members in
      if try roster.groups.contains(where: { $0.id != group.id && $0.name.folded == group.name.folded }) {
        throw Refusal.sync(.groupExists(group.name))
      }
      let member = try member(called: spoken, among: members, of: group)
      name = member.name
      return member.person
    }
    var report = try books.exchange(writingFiles: writingFiles, adding: first)
    // All of it is new, so none of it is news.
    (report.news, report.moreNews, report.newcomers, report.clashes, report.lookalikes) = ([], 0, [], [], [])
    var filter = EntryFilter()
    filter.pool = invitation.group.map { .group($0) }
    if let group = invitation.group {
      let now = books.now.seconds
      books.update { ($0.openGroup, $0.openGroupUsed) = (group, now) }
    }
    return .joined(
      invitation.group, folder: invitation.path, as: name, entries: try books.count(filter), try news(of: report))
  }

  private func member(called spoken: String?, among members: [Member], of group: Group) throws -> Member {
    let (user, names) = (try user, members.map(\.name))
    let fitting = spoken.map { spoken in Self.indices(of: spoken, among: names).map { members[$0] } }
    if let known = members.first(where: { $0.person == user }) {
      guard fitting?.contains(where: { $0.person == user }) ?? true else {
        throw Refusal.sync(.alreadyMember(known.name, group: group.name))
      }
      return known
    }
    if let fitting, fitting.count == 1 { return fitting[0] }
    if let spoken, fitting?.isEmpty == true {
      throw Refusal.sync(.noSuchMember(spoken, group: group.name, members: names))
    }
    let offered = fitting?.map(\.name) ?? names
    let options = offered.map { name in Prompt.Option(.listed) { $0.changeSync { $0.name = name } } }
    throw Prompt(.sync(.member(group: group.name, offered)), options: options).accepting { request, reading, line in
      var answers = [String(line.filter { !".!".contains($0) }).split(separator: " ").joined(separator: " ")]
      if case .setting(let setting) = reading.intent, let name = setting.name { answers.append(name) }
      let found = answers.flatMap { Self.indices(of: $0, among: offered) }
      return found.count == 1 && request.changeSync { $0.name = offered[found[0]] }
    }
  }

  /// The names that fit in full, or else by their first word.
  private static func indices(of spoken: String, among names: [String]) -> [Int] {
    let whole = names.indices.filter { names[$0].folded == spoken.folded }
    return whole.isEmpty ? names.indices.filter { names[$0].prefix { $0 != " " }.folded == spoken.folded } : whole
  }
}
