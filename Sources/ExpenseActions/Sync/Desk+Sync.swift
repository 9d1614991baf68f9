import ExpenseModel
import ExpenseStore
import Grammars
import IntentParser
import Platform

extension Desk {
  /// Answers the one request about sharing that changes nothing.
  func perform(_ intent: SyncIntent) throws -> [Outcome] { [.sync(.status(try books.syncStatus()))] }

  func carryOut(_ intent: SyncIntent, after earlier: SyncReport, writingFiles: Bool) throws -> SyncOutcome {
    switch intent.action {
    case .share: return try share(intent, writingFiles: writingFiles)
    case .join: return try join(intent, writingFiles: writingFiles)
    case .stop: return try stopSharing(intent)
    case .status: return .status(try books.syncStatus())
    case .now:
      let status = try books.syncStatus()
      guard let first = status.first else { throw Refusal.sync(.nothingShared) }
      guard !status.allSatisfy(\.isAway) else { throw Refusal.sync(.away(first.folder.path)) }
      return .synced(try news(of: books.exchange(thoroughly: true, writingFiles: writingFiles, adding: earlier)))
    }
  }

  /// Drops what turned out to be no news, and works out what the rest means.
  func news(of report: SyncReport) throws -> SyncNews {
    let roster = try roster
    var news = SyncNews(report: report, roster: roster)
    news.report.news.removeAll { $0.before?.renaming(roster.canonical) == $0.after }
    news.report.newcomers.removeAll { roster.memberships(of: roster.canonical($0.person), in: $0.group).count != 1 }
    let entries = news.report.news
    news.budget = try entries.prefix(SyncNews.limit).compactMap(\.after).map(budgetNote).last { !$0.limits.isEmpty }
    let moved = entries.filter { $0.before?.effects != $0.after?.effects }
    for group in moved.compactMap({ ($0.after ?? $0.before)?.group }).uniqued {
      for plan in try books.plans(in: group) {
        let net = plan.debts.reduce(0) {
          $0 + ($1.to == roster.user ? $1.minor : $1.from == roster.user ? -$1.minor : 0)
        }
        if net != 0 { news.standing.append((group, Money(net, plan.currency))) }
      }
    }
    return news
  }

  private func share(_ intent: SyncIntent, writingFiles: Bool) throws -> SyncOutcome {
    let group = try subject(of: intent, among: roster.groups.filter { !$0.isArchived }.map(\.id))
    let spoken = try folder(of: intent)
    if group == nil, let invitation = try? books.invitation(at: spoken), invitation.group == nil {
      return try join(invitation, as: nil, writingFiles: writingFiles)
    }
    try books.ensureUser()
    if let name = intent.name, try roster.person(user)?.name.folded != name.folded { try rename(user, to: name) }
    if group != nil, try roster.person(user)?.name.isEmpty != false {
      throw Prompt(.sync(.name)).accepting { request, reading, line in
        if case .setting(let setting) = reading.intent, let name = setting.name {
          return request.changeSync { $0.name = name }
        }
        guard line.isPlausibleName, !reading.intent.isReadOnly || reading.intent.details.count == 1 else {
          return false
        }
        return request.changeSync { $0.name = line.trimmedAnswer }
      }
    }
    let path = try books.share(group, through: spoken, writingFiles: writingFiles)
    return .shared(group, folder: path, try news(of: books.exchange(writingFiles: writingFiles)))
  }

  private func stopSharing(_ intent: SyncIntent) throws -> SyncOutcome {
    let folders = try books.sharedFolders()
    guard !folders.isEmpty else { throw Refusal.sync(.nothingShared) }
    let isOnly = folders.count == 1 && intent.group == nil && !intent.isEverything
    let group = try isOnly ? folders[0].group : subject(of: intent, among: folders.map(\.group))
    guard let folder = folders.first(where: { $0.group == group }) else { throw Refusal.sync(.notShared(group)) }
    try books.stopSharing(through: folder.path)
    return .stopped(folder)
  }

  /// The group that was named or is open, or nil for everything, which is never assumed.
  private func subject(of intent: SyncIntent, among choices: [Identifier?]) throws -> Identifier? {
    if intent.isEverything { return nil }
    if let group = try groupInView(intent.group) { return group }
    let options = try choices.compactMap(roster.group).map { group in
      Prompt.Option(.group(group.id)) { $0.changeSync { $0.group = .known(group.name) } }
    }
    throw Prompt(.sync(.subject(choices.contains(nil) ? choices : choices + [nil])), options: options).accepting {
      request, _, line in
      line.trimmedAnswer.folded == Say.syncEverything && request.changeSync { $0.isEverything = true }
    }
  }

  func folder(of intent: SyncIntent) throws -> String {
    guard let path = intent.path else {
      throw Prompt(.sync(.folder)).accepting { request, _, line in
        (line.contains("/") || Files.isFolder(line.trimmedAnswer))
          && request.changeSync { $0.path = line.trimmedAnswer }
      }
    }
    guard path == "~" || path.hasPrefix("~/"), let userFolder = surroundings.userFolder else { return path }
    return userFolder + path.dropFirst()
  }
}

extension Request {
  @discardableResult
  mutating func changeSync(_ change: (inout SyncIntent) -> Void) -> Bool {
    guard case .sync(var sync) = intent else { return false }
    change(&sync)
    intent = .sync(sync)
    return true
  }
}

extension String {
  fileprivate var trimmedAnswer: String {
    let isPadding = { (character: Character) in character.isWhitespace || "\"'".contains(character) }
    return String(drop(while: isPadding).reversed().drop(while: isPadding).reversed())
  }

  fileprivate var isPlausibleName: Bool {
    split(separator: " ").count <= 2 && count <= 60 && allSatisfy { $0.isLetter || " -'’".contains($0) }
  }
}
