import ExpenseActions
import ExpenseModel
import ExpenseStore
import Grammars

extension Voice {
  func passage(_ outcome: SyncOutcome) -> Passage {
    switch outcome {
    case .shared(let group, let folder, let news):
      let sentence = group.map { Say.syncSharedGroup(group: groupName($0), folder: folder) }
      return passage(news, closing: sentence ?? Say.syncSharedEverything(folder: folder))
    case .joined(let group, let folder, let name, let count, let news):
      let sentence = group.map {
        Say.syncJoinedGroup(group: news.roster.group($0)?.name ?? "", name: name, count: count)
      }
      return passage(news, closing: sentence ?? Say.syncJoinedEverything(folder: folder, count: count))
    case .synced(let news):
      let (sent, received) = (news.report.sent, news.report.received)
      return passage(
        news, closing: sent + received == 0 ? Say.syncNothingNew : Say.syncCounts(sent: sent, received: received))
    case .stopped(let folder): return Passage(Say.syncStopped(subject: shared(folder.group), folder: folder.path))
    case .status(let folders):
      let lines = folders.isEmpty ? [Say.syncNothingShared] : folders.map(sentences)
      return Passage(said: lines.joined(separator: " "), shown: lines.map { Line($0) })
    }
  }

  func action(_ outcome: SyncOutcome) -> JSON? {
    switch outcome {
    case .shared(_, _, let news), .joined(_, _, _, _, let news), .synced(let news):
      return ["type": "sync", "sent": JSON(news.report.sent), "received": JSON(news.report.received)]
    case .stopped(let folder):
      return ["type": "sync.stop", "group": json(group: folder.group), "path": JSON(folder.path)]
    case .status(let folders):
      let list = folders.map { status -> JSON in
        [
          "group": json(group: status.folder.group), "path": JSON(status.folder.path),
          "reachable": .bool(!status.isAway), "devices": JSON(status.otherDevices), "unsent": JSON(status.unsent),
          "troubles": .array(status.troubles.map { JSON(sentence($0)) }),
        ]
      }
      return ["type": "sync.status", "folders": .array(list)]
    }
  }

  func passage(_ notice: SyncNotice) -> Passage {
    switch notice {
    case .exchanged(let news): passage(news, closing: nil)
    case .failed(let trouble): Passage(sentence(trouble))
    }
  }

  func sentence(_ refusal: SyncRefusal) -> String {
    switch refusal {
    case .folder(.missing(let path)): Say.syncMissing(folder: path)
    case .folder(.empty(let path)): Say.syncEmpty(folder: path)
    case .folder(.unreadable(let path, let fault)):
      fault == .newer ? Say.syncTooNew(folder: path) : Say.syncUnreadable(folder: path)
    case .folder(.holdsOtherBooks(let path)): Say.syncOtherBooks(folder: path)
    case .folder(.overlaps(let path, let other)): Say.syncOverlaps(folder: path, other: other)
    case .folder(.holdsHome(let path)): Say.syncHoldsHome(folder: path)
    case .folder(.incomplete(let path)): Say.syncIncomplete(folder: path)
    case .away(let path): Say.syncAway(folder: path)
    case .nothingShared: Say.syncNothingShared
    case .notShared(let group): Say.syncNotShared(subject: shared(group))
    case .noSuchMember(let name, let group, let members):
      Say.syncNoSuchMember(name: name, group: group, names: list(members))
    case .alreadyMember(let name, let group): Say.syncAlreadyMember(name: name, group: group)
    case .groupExists(let group): Say.syncGroupExists(group: group)
    case .notAGroup(let path): Say.syncNotAGroup(folder: path)
    case .onlyAGroup(let path): Say.syncOnlyAGroup(folder: path)
    }
  }

  func sentence(_ question: SyncQuestion) -> String {
    switch question {
    case .folder: Say.syncAskFolder
    case .subject(let choices): Say.syncAskSubject(choices: either(choices.map(shared)))
    case .name: Say.syncAskName
    case .member(let group, let names): Say.syncAskMember(group: group, names: either(names))
    case .joinEverything(let path): Say.syncAskEverything(folder: path)
    }
  }

  private func shared(_ group: Identifier?) -> String { group.map(groupName) ?? Say.syncEverything }

  private func sentences(_ status: FolderStatus) -> String {
    let last = status.folder.lastReceived.map { Moment(inLocalZone: $0) }
    let sentences = [
      Say.syncStatus(subject: shared(status.folder.group).sentenceCased, folder: status.folder.path),
      status.otherDevices == 0 ? Say.syncAlone : Say.syncDevices(count: status.otherDevices),
      last.map { Say.syncLastReceived(day: when($0.day), time: time($0.minuteOfDay)) },
      status.unsent == 0 ? nil : Say.syncUnsent(count: status.unsent),
      status.awaitedReceipts == 0 ? nil : Say.syncAwaitedReceipts(count: status.awaitedReceipts),
    ]
    return (sentences.compactMap { $0 } + status.troubles.map(sentence)).joined(separator: " ")
  }
}
