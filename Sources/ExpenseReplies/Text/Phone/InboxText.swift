import ExpenseActions
import ExpenseFormats
import ExpenseModel
import Grammars

/// What is said, asked and refused about the inbox.
struct InboxText {
  /// Further lines are only counted aloud.
  private static let linesSaid = 3
  private static let linesShown = 20

  let voice: Voice

  func passage(_ outcome: InboxOutcome) -> Passage {
    switch outcome {
    case .set(let folder): Passage(Say.inboxSet(folder: folder))
    case .stopped(let folder): Passage(Say.inboxStopped(folder: folder))
    case .waiting([], let folder?): Passage(Say.inboxEmptyAt(folder: folder))
    case .waiting([], nil): Passage(Say.inboxEmpty, Say.inboxNone)
    case .waiting(let lines, let folder): list(lines, in: folder)
    case .review(let lines): Passage(lines.isEmpty ? Say.inboxEmpty : Say.inboxWaiting(count: lines.count))
    case .dropped(let lines, wasAsked: true): Passage(Say.inboxDropped(text: voice.excerpt(lines[0].text)))
    case .dropped(let lines, wasAsked: false): Passage(Say.inboxCleared(count: lines.count))
    }
  }

  /// `isAsking` says that the reply itself goes on to the lines that wait.
  func passage(_ notice: InboxNotice, isAsking: Bool) -> Passage {
    switch notice {
    case .stillWaiting(let line): return Passage(Say.inboxStillWaits(text: voice.excerpt(line.text)))
    case .read(let news):
      var closing = news.refused.map(sentence)
      if let folder = news.awayFolder { closing.append(Say.inboxAway(folder: folder)) }
      if let trouble = news.trouble {
        closing.append(Say.inboxStalled(why: RefusalText(voice: voice).sentence(trouble)))
      }
      if news.newlyWaiting > 0, !isAsking {
        closing.append(Say.inboxNewlyWaiting(count: news.newlyWaiting) + " " + Say.inboxHowToReview)
      }
      let opening = news.withdrawn.map { Say.inboxWithdrawn(entry: voice.describe($0)) }
      return Passage(
        said: (opening + taken(news, most: Self.linesSaid) + closing).joined(separator: " "),
        shown: (opening + taken(news, most: Self.linesShown)).map { Line($0) } + closing.map { Line($0, .yellow) })
    }
  }

  func about(_ line: InboxLine) -> String {
    Say.inboxAbout(text: voice.excerpt(line.text), when: voice.when(line.noted.day))
  }

  func sentence(_ question: InboxQuestion) -> String {
    switch question {
    case .folder: Say.inboxAskFolder
    case .about(let line, _): about(line)
    case .drop(let refusal): Say.inboxAskDrop(why: RefusalText(voice: voice).sentence(refusal))
    case .mayBeBooked: Say.inboxAskAgain
    case .clear(let count): Say.inboxAskClear(count: count)
    }
  }

  func sentence(_ refusal: InboxRefusal) -> String {
    switch refusal {
    case .none: Say.inboxNone
    case .notAFolder(let path): Say.inboxNotAFolder(folder: path)
    case .onlyRecords: Say.inboxOnlyRecords
    }
  }

  private func list(_ lines: [InboxLine], in folder: String?) -> Passage {
    let count = Say.inboxWaiting(count: lines.count)
    let quoted = lines.prefix(Self.linesSaid).map { Say.quoted(text: voice.excerpt($0.text)) }
    var table = Table(.left, .shrinking)
    for line in lines { table.add(Line(voice.date(line.noted.day), .dim), Line(voice.excerpt(line.text))) }
    return Passage(
      said: Passage(count, quoted.joined(separator: ", ") + ".", Say.inboxHowToReview).said,
      shown: (folder.map { [Line(Say.inboxAt(folder: $0), .dim)] } ?? []) + table.lines(on: voice.screen) + [
        Line(count + " " + Say.inboxHowToReview)
      ])
  }

  private func taken(_ news: InboxNews, most: Int) -> [String] {
    guard !news.taken.isEmpty else { return [] }
    let told = news.taken.prefix(most).map { outcomes in
      outcomes.filter(\.isTold).map { ReplyText(voice: voice).passage($0).said }.joined(separator: " ")
    }
    let more = news.taken.count - told.count
    return [Say.inboxTaken] + told + (more > 0 ? [Say.inboxMoreTaken(count: more)] : [])
  }

  private func sentence(file: String, fault: InboxNews.Fault) -> String {
    switch fault {
    case .notText: Say.inboxNotText(name: file)
    case .cutShort: Say.inboxCutShort(name: file)
    case .tooLarge: Say.inboxTooLarge(name: file, lines: NoteFile.lineLimit)
    case .unreadable: Say.inboxUnreadable(name: file)
    }
  }
}
