import ExpenseActions
import ExpenseModel
import ExpenseStore
import Grammars

/// What others did, what it means, and what needs the user's eye.
struct NewsText {
  private static let alterationsTold = 8
  /// More entries than this are too many to type.
  private static let numbersNamed = 20

  let voice: Voice

  func passage(_ news: SyncNews, closing: String?) -> Passage {
    var lines = events(news.report).map { Line($0) }
    if let meaning = meaning(news) { lines.append(Line(meaning)) }
    lines += warnings(news.report).map { Line($0, .yellow) }
    if let closing { lines.append(Line(closing)) }
    return Passage(lines: lines)
  }

  private func events(_ report: SyncReport) -> [String] {
    let text = ArrivalText(voice: voice)
    let altered = report.arrivals.flatMap(text.alterations)
    let lines = altered.prefix(Self.alterationsTold) + report.news.prefix(SyncNews.limit).compactMap(text.sentence)
    let entries = report.moreNews + max(0, report.news.count - SyncNews.limit)
    let more = entries + max(0, altered.count - Self.alterationsTold)
    return lines + (more > 0 ? [Say.syncMoreNews(count: more, people: text.subjects(of: report.arrivals))] : [])
  }

  /// Where the news leaves the user's limits, balances and bills.
  private func meaning(_ news: SyncNews) -> String? {
    var sentences: [String] = []
    if let note = news.budget, let limits = LimitText(voice: voice).sentence(note) { sentences.append(limits) }
    sentences += news.standing.map(voice.standing)
    sentences += news.report.arrivals.flatMap(ArrivalText(voice: voice).shifts)
    return sentences.isEmpty ? nil : sentences.joined(separator: " ")
  }

  func sentence(doubled first: Schedule, _ second: Schedule) -> String {
    let text = ScheduleText(voice: voice)
    return Say.syncDoubledSchedule(
      first: text.terms(first), second: text.terms(second), name: voice.excerpt(second.name))
  }

  private func sentence(_ rows: SyncReport.DoubledRows) -> String {
    let numbers = rows.numbers
    let found = Say.syncDoubledRows(count: numbers.count, total: voice.money(rows.total))
    guard let first = numbers.first, let last = numbers.last, numbers.count > 1 else {
      return found + " " + Say.syncDeleteOne(number: numbers.first ?? 0)
    }
    let isRun = last - first + 1 == numbers.count
    let named =
      isRun
      ? Say.numbersBetween(first: String(first), last: String(last)) : numbers.map(String.init).joined(separator: ", ")
    return found + " "
      + (isRun || numbers.count <= Self.numbersNamed ? Say.syncDeleteMany(numbers: named) : Say.syncUndoImport)
  }

  private func warnings(_ report: SyncReport) -> [String] {
    var lines = report.clashes.prefix(SyncNews.limit).map(sentence)
    if report.clashes.count > lines.count {
      lines.append(Say.syncMoreClashes(count: report.clashes.count - lines.count))
    }
    lines += report.lookalikes.prefix(SyncNews.limit).map { first, second in
      guard first.description.lowercased() != second.description.lowercased() else {
        return Say.syncLookalike(first: first.number, second: second.number, entry: voice.describe(second))
      }
      return Say.syncLookalikeOfTwo(
        first: first.number, second: second.number, one: voice.describe(first), other: voice.describe(second))
    }
    lines += report.doubledSchedules.prefix(SyncNews.limit).map(sentence)
    lines += report.doubledRows.map(sentence)
    return lines + report.troubles.map(SyncTroubleText(voice: voice).sentence)
  }

  private func sentence(_ clash: SyncReport.Clash) -> String {
    switch clash {
    case .deleted(let entry): return Say.syncClashDeleted(number: entry.number, entry: voice.describe(entry))
    case .money(let kept, let lost):
      let difference = kept.amount == lost.amount ? division(of: lost) : voice.money(lost.amount)
      return Say.syncClashMoney(number: kept.number, kept: voice.describe(kept), lost: difference)
    }
  }

  private func division(of entry: Entry) -> String {
    Say.paidBy(people: voice.names(entry.paid.people)) + ", " + voice.list(voice.shares(entry.owed, of: entry))
  }
}
