import ExpenseModel
import Platform

/// What one run leaves for the next: the open question and the last topic, each as the lines that were said.
///
/// It is a small file beside the books, written without waiting for the disk, since losing it loses no money.
struct Memory {
  struct Thread: Equatable {
    private static let secondsFresh = 3600

    var lines: [String]
    let day: Day
    let seconds: Int

    func isFresh(at now: Moment) -> Bool { now.seconds - seconds < Self.secondsFresh }
  }

  private static let followUpsKept = 24

  var open: Thread?
  var topic: Thread?
  private let path: String
  private var saved: [Thread?]

  init(home: String) {
    path = home + "/conversation.json"
    let stored = (try? JSON(parsing: Files.read(path))) ?? .null
    open = Thread(stored: stored["open"])
    topic = Thread(stored: stored["topic"])
    saved = [open, topic]
  }

  /// Makes a question that was answered the one that the next may build on.
  mutating func noteTopic(_ request: Request, at now: Moment) {
    var thread = Thread(request.speech, at: now)
    if request.continuesTopic || request.intent.refersBack, let earlier = topic?.lines {
      // The first line is the question itself. Of the follow-ups, the latest decide.
      thread.lines.insert(contentsOf: earlier.prefix(1) + earlier.dropFirst().suffix(Self.followUpsKept), at: 0)
    }
    topic = thread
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
  init(_ speech: Speech, at moment: Moment) {
    self.init(lines: speech.lines, day: speech.day, seconds: moment.seconds)
  }

  fileprivate init?(stored: JSON) {
    let lines = stored["lines"].elements.compactMap(\.string)
    guard !lines.isEmpty, let day = stored["day"].day, let seconds = stored["at"].int, seconds >= 0 else { return nil }
    self.init(lines: lines, day: day, seconds: seconds)
  }

  fileprivate var stored: JSON { ["lines": .array(lines.map(JSON.string)), "day": JSON(day), "at": JSON(seconds)] }
}
