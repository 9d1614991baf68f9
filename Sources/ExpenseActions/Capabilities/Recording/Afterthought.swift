import ExpenseModel
import IntentParser

/// Finds the entry that a phrase corrects, although it was read as a new one.
struct Afterthought {
  /// For this long after an entry, "split with Anna" on its own is about that entry.
  private static let secondsForLastEntry = 300

  let context: TurnContext
  let intent: RecordIntent

  /// "split with Anna" or "Ben paid".
  func editOfLastEntry() throws -> EditIntent? {
    guard intent.entries.count == 1, context.speech.lines.count == 1, !isDeniedByUser,
      case let details = intent.entries[0].asShare ?? intent.entries[0], details.isOnlyOfPeople,
      details.wording.description == nil, let last = try context.entries.lastSpoken(),
      last.entry.kind != .transfer || details.namesAccount,
      last.secondsAgo <= Self.secondsForLastEntry
    else { return nil }
    let edit = EditIntent(correcting: details)
    guard details.certainty == .sure || details.wording.isBare else { throw question(about: last.entry, edit) }
    return edit
  }

  /// "the wine was yesterday". With a price or a verb, as in "the espresso was 2.80", it may be a second one.
  func editOfNamedEntry() throws -> EditIntent? {
    guard intent.entries.count == 1, context.speech.lines.count == 1, var details = intent.entries.first else {
      return nil
    }
    let isNewDay = details.amount == nil && details.date != nil && !details.hasVerb && details.wording.isStatement
    let isNewPrice = details.isStated && details.date == nil
    let isNewPeople = details.isOnlyOfPeople && (details.wording.isStatement || details.hasVerb || details.isOfShares)
    var target = EditIntent.Target()
    target.words = details.wording.description
    guard isNewDay || isNewPrice || isNewPeople, target.words != nil, !isDeniedByUser,
      let entry = try context.entries.matches(target).first(where: context.entries.isInMind)
    else { return nil }
    details.wording = Wording()
    var edit = EditIntent(correcting: details)
    edit.action = .change
    edit.target.number = entry.number
    guard details.amount == nil, !details.hasVerb || details.isOfShares else { throw question(about: entry, edit) }
    return edit
  }

  /// "Ben's share of the rent is 300" may correct the rent, or be a debt of its own.
  func askIfOfEarlierShare() throws {
    guard intent.entries.count == 1, !isDeniedByUser,
      let (entry, share) = try ShareOfBill(context: context, details: intent.entries[0]).restatedShare()
    else { return }
    var details = EntryDetails()
    details.sharing.portions = [share]
    var edit = EditIntent(correcting: details)
    edit.action = .change
    edit.target.number = entry.number
    throw question(about: entry, edit)
  }

  /// "I pay 550 of the rent, Anna 500 and Priya 450", where the rent is a schedule and no entry in mind.
  func changeOfSchedule() throws -> ScheduleIntent? {
    guard intent.entries.count == 1, var details = intent.entries.first, details.isOfShares,
      !details.sharing.portions.isEmpty || !details.sharing.ratio.isEmpty
    else { return nil }
    var target = EditIntent.Target()
    target.words = details.wording.description
    guard try !context.entries.matches(target).contains(where: context.entries.isInMind) else { return nil }
    let group = try context.names.groupInView(details.group)
    var found = try context.books.all(Schedule.self).filter { $0.scope == group && $0.purpose == .expense }
    if let name = details.wording.description { found = found.named(name) }
    guard found.count == 1 else { return nil }
    details.wording.description = found[0].name
    return ScheduleIntent(.change, details: details)
  }

  private var isDeniedByUser: Bool { context.answers.isConfirmed(.isSeparateEntry(0)) }

  private func question(about entry: Entry, _ edit: EditIntent) -> Prompt {
    let options = [Prompt.Option(.yes, meaning: .edit(edit)), Prompt.Option(.no, deciding: .isSeparateEntry(0), true)]
    return Prompt(.newOrCorrection(entry), options: options)
  }
}

extension EntryDetails {
  /// It says who paid, with what, or who shares, and no amount.
  fileprivate var isOnlyOfPeople: Bool {
    guard amount == nil, payments.isEmpty, kind == nil else { return false }
    if repayer != nil || (namesAccount && payers.isEmpty) { return true }
    guard payers.isEmpty else { return payers != [.me] }
    return isOfShares || (!hasVerb && (sharing.isSpoken || group != nil))
  }

  /// It gives no price, and says how something is divided or who is left out of it.
  fileprivate var isOfShares: Bool {
    amount == nil && payments.isEmpty && kind == nil && payers.isEmpty
      && (sharing.isByDays || !sharing.excluded.isEmpty || !sharing.ratio.isEmpty || !sharing.portions.isEmpty)
  }

  /// "Anna owes 20", with no word of whom or what for, as her share of something.
  fileprivate var asShare: EntryDetails? {
    guard kind == .debt, payers.isEmpty, wording.description == nil, let amount else { return nil }
    var share = self
    share.kind = nil
    share.amount = nil
    share.sharing = Sharing()
    share.sharing.portions = [Sharing.Portion(of: sharing.beneficiaries, fixedAt: amount)]
    return share
  }
}
