import ExpenseActions
import ExpenseModel
import ExpenseStore
import Grammars

/// What is wrong with a shared folder.
struct SyncTroubleText {
  let voice: Voice

  func sentence(_ trouble: SyncTrouble) -> String {
    let folder = trouble.folder
    func files(_ names: [String]) -> String {
      names.count == 1 ? voice.excerpt(names[0]) : Say.syncFiles(count: names.count)
    }
    switch trouble.cause {
    case .away: return Say.syncAway(folder: folder)
    case .unwritable(let cause): return Say.syncUnwritable(folder: folder, cause: cause)
    case .files(.damaged, let names): return Say.syncDamaged(files: files(names), folder: folder, count: names.count)
    case .files(.newer, let names): return Say.syncNewer(files: files(names), folder: folder, count: names.count)
    case .files(.foreign, let names): return Say.syncForeign(files: files(names), folder: folder, count: names.count)
    case .files(.placeholder, let names): return Say.syncPlaceholders(count: names.count, folder: folder)
    case .strays(let names): return Say.syncStrays(files: files(names), folder: folder, count: names.count)
    case .rejected(let file, let count):
      return Say.syncRejected(count: count, file: voice.excerpt(file), folder: folder)
    case .twoPeople(let one, let other):
      return Say.syncTwoPeople(first: voice.properName(one), second: voice.properName(other), folder: folder)
    case .takenForKnown(let person, let group):
      return Say.syncTakenForKnown(name: voice.properName(person), group: voice.groupName(group))
    case .copiedBooks: return Say.syncCopied
    case .clockAhead(let person, let minutes):
      let isOwn = voice.roster.canonical(person) == voice.user
      let device = isOwn ? Say.syncOtherDevice : Say.syncDeviceOf(name: voice.properName(person))
      return Say.syncClock(device: device, span: span(minutes: minutes))
    }
  }

  /// Roughly how long, in the unit that suits.
  private func span(minutes: Int) -> String {
    let hour = 60
    let day = 24 * hour
    let nearlyAnHour = 50
    if minutes < nearlyAnHour { return Say.syncMinutes(count: minutes) }
    if minutes < 2 * day { return Say.syncHours(count: (minutes + hour / 2) / hour) }
    return Say.syncDays(count: minutes / day)
  }
}
