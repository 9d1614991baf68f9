import ExpenseModel
import ExpenseStore
import Platform

/// What one run leaves for the next: the open question and the last topic, each as the lines that were said.
///
/// It is a small file beside the books, written without waiting for the disk, since losing it loses no money.
struct Memory {
  struct Thread: Equatable {
    let lines: [String]
    let day: Day
    let seconds: Int

    func isFresh(at now: Moment) -> Bool { now.seconds - seconds < 3600 }
  }

  var open: Thread?
  var topic: Thread?
  private let path: String
  private var saved: [Thread?]

  init(home: String) {
    path = home + "/conversation.json"
    let stored = (try? JSON(parsing: Files.read(path))) ?? .null
    (open, topic) = (Thread(stored: stored["open"]), Thread(stored: stored["topic"]))
    saved = [open, topic]
  }

  mutating func save() {
    guard saved != [open, topic] else { return }
    saved = [open, topic]
    guard open != nil || topic != nil else { return Files.remove(path) }
    let stored: JSON = ["open": open?.stored ?? .null, "topic": topic?.stored ?? .null]
    try? Files.write(Array(stored.text.utf8), to: path, durably: false)
  }
}

extension Memory.Thread {
  init(lines: [String], day: Day, at moment: Moment) { self.init(lines: lines, day: day, seconds: moment.seconds) }

  fileprivate init?(stored: JSON) {
    let lines = stored["lines"].elements.compactMap(\.string)
    guard !lines.isEmpty, let day = stored["day"].day, let seconds = stored["at"].int, seconds >= 0 else { return nil }
    self.init(lines: lines, day: day, seconds: seconds)
  }

  fileprivate var stored: JSON { ["lines": .array(lines.map(JSON.string)), "day": JSON(day), "at": JSON(seconds)] }
}
