import ExpenseActions
import ExpenseModel
import ExpenseStore
import Grammars

/// What is said, asked and refused about shared folders.
struct SyncText {
  let voice: Voice

  func passage(_ outcome: SyncOutcome) -> Passage {
    switch outcome {
    case .shared(let group?, let folder, let news):
      passage(news, closing: Say.syncSharedGroup(group: voice.groupName(group), folder: folder))
    case .shared(nil, let folder, let news): passage(news, closing: Say.syncSharedEverything(folder: folder))
    case .joined(let group?, _, let name, let count, let news):
      passage(news, closing: welcome(to: group, as: name, entries: count, roster: news.roster))
    case .joined(nil, let folder, _, let count, let news):
      passage(news, closing: Say.syncJoinedEverything(folder: folder, count: count))
    case .reseated(let group, let name, let former, let count):
      Passage(
        Say.syncReseated(name: name, group: voice.groupName(group), former: former),
        count > 0 ? Say.syncReseatedEntries(count: count, name: name) : nil)
    case .changes(let arrivals, let period, let roster):
      ArrivalText(voice: voice.knowing(roster)).listing(arrivals, during: period)
    case .synced(let news): passage(news, closing: counts(news.report))
    case .stopped(let folder): Passage(Say.syncStopped(subject: shared(folder.group), folder: folder.path))
    case .status(let all):
      all.isEmpty ? Passage(Say.syncNothingShared) : Passage(lines: all.map { Line(sentences($0)) })
    }
  }

  func passage(_ notice: SyncNotice) -> Passage {
    switch notice {
    case .exchanged(let news): passage(news, closing: nil)
    case .failed(let trouble): Passage(RefusalText(voice: voice).sentence(trouble))
    case .doubled(let first, let second):
      Passage(NewsText(voice: voice).sentence(doubled: first, second), tint: .yellow)
    }
  }

  func sentence(_ refusal: SyncRefusal) -> String {
    switch refusal {
    case .folder(.missing(let path)): Say.syncMissing(folder: path)
    case .folder(.empty(let path)): Say.syncEmpty(folder: path)
    case .folder(.unreadable(let path, .newer)): Say.syncTooNew(folder: path)
    case .folder(.unreadable(let path, .placeholder)): Say.syncNotDownloaded(folder: path)
    case .folder(.unreadable(let path, _)): Say.syncUnreadable(folder: path)
    case .folder(.holdsOtherBooks(let path)): Say.syncOtherBooks(folder: path)
    case .folder(.overlaps(let path, let other)): Say.syncOverlaps(folder: path, other: other)
    case .folder(.holdsHome(let path)): Say.syncHoldsHome(folder: path)
    case .folder(.incomplete(let path)): Say.syncIncomplete(folder: path)
    case .away(let path): Say.syncAway(folder: path)
    case .nothingShared: Say.syncNothingShared
    case .notShared(let group): Say.syncNotShared(subject: shared(group))
    case .noSuchMember(let name, let group, let members):
      Say.syncNoSuchMember(name: name, group: group, names: voice.list(members))
    case .alreadyMember(let name, let group): Say.syncAlreadyMember(name: name, group: group)
    case .noSeat(let name): Say.syncNoSeat(name: name)
    case .seatedElsewhere(let group, let seat, let name):
      Say.syncSeatedElsewhere(seat: seat, group: voice.groupName(group), name: name)
    case .groupExists(let group): Say.syncGroupExists(group: group)
    case .notAGroup(let path): Say.syncNotAGroup(folder: path)
    case .onlyAGroup(let path): Say.syncOnlyAGroup(folder: path)
    }
  }

  func sentence(_ question: SyncQuestion) -> String {
    switch question {
    case .folder: Say.syncAskFolder
    case .subject(let choices): Say.syncAskSubject(choices: voice.either(choices.map(shared)))
    case .name: Say.syncAskName
    case .member(let group, let names): Say.syncAskMember(group: group, names: voice.either(names))
    case .joinEverything(let path): Say.syncAskEverything(folder: path)
    case .joinAs(let name, let own, let group): Say.syncAskJoinAs(own: own, group: group, name: name)
    }
  }

  private func shared(_ group: Identifier?) -> String { group.map(voice.groupName) ?? Say.syncEverything }

  /// News is told with the people as they were just after the exchange.
  private func passage(_ news: SyncNews, closing: String?) -> Passage {
    NewsText(voice: voice.knowing(news.roster)).passage(news, closing: closing)
  }

  /// It names whoever goes by another name from now on, as the user's namesake.
  private func welcome(to group: Identifier, as name: String, entries: Int, roster: Roster) -> String {
    let joined = Say.syncJoinedGroup(group: roster.group(group)?.name ?? "", name: name, count: entries)
    let namesakes = roster.lettered.map { Say.syncNamesake(name: $0.name) }
    return ([joined] + namesakes).joined(separator: " ")
  }

  private func counts(_ report: SyncReport) -> String {
    guard report.unreadFiles == 0 else {
      return Say.syncPartly(sent: report.sent, received: report.received, count: report.unreadFiles)
    }
    guard report.sent + report.received > 0 else { return Say.syncNothingNew }
    return Say.syncCounts(sent: report.sent, received: report.received)
  }

  private func sentences(_ status: FolderStatus) -> String {
    var sentences = [Say.syncStatus(subject: shared(status.folder.group).sentenceCased, folder: status.folder.path)]
    sentences.append(status.otherDevices == 0 ? Say.syncAlone : Say.syncDevices(count: status.otherDevices))
    if let milliseconds = status.folder.lastReceived {
      let last = Moment(inLocalZone: milliseconds)
      sentences.append(Say.syncLastReceived(day: voice.when(last.day), time: Digits.time(last.minuteOfDay)))
    }
    if status.unsent != 0 { sentences.append(Say.syncUnsent(count: status.unsent)) }
    if status.awaitedReceipts != 0 { sentences.append(Say.syncAwaitedReceipts(count: status.awaitedReceipts)) }
    sentences += status.troubles.map(SyncTroubleText(voice: voice).sentence)
    return sentences.joined(separator: " ")
  }
}
