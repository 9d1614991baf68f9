import ExpenseModel
import ExpenseStore
import IntentParser

/// Changes, deletes or brings back several entries in one step, once the user has seen how many.
struct Sweeping {
  let turn: Turn
  let intent: EditIntent

  private var editing: Editing { Editing(turn: turn) }

  func run(_ plurality: EditIntent.Target.Plurality) throws -> Step {
    let selection = EntrySelection(
      context: turn, shown: try lastShown(plurality), isDeleted: intent.action == .undelete)
    let entries = try selection.entries(intent.target, plurality)
    if intent.action == .undelete { return .done(try entries.map(editing.bringBack)) }
    if entries.count == 1, plurality != .every || intent.texts.isEmpty { return .handOver(.edit(only(entries[0]))) }
    return .done(try intent.action == .delete ? delete(entries) : change(entries))
  }

  /// Only "those" can be the entries of the last question.
  private func lastShown(_ plurality: EditIntent.Target.Plurality) throws -> EntryFilter? {
    guard case .pointed = plurality, case .report(let report)? = turn.earlier.topic else { return nil }
    return try Narrowing(context: turn).inquiry(report.scope).inquiry.filter
  }

  private func only(_ entry: Entry) -> EditIntent {
    var single = (try? editing.asFiling(asCategory)) ?? intent
    if single.action == .several { single.action = .change }
    single.isExplicit = true
    single.target = EditIntent.Target()
    single.target.number = entry.number
    return single
  }

  /// "those were all groceries".
  private var asCategory: EditIntent {
    var filing = intent
    if filing.fields.isEmpty { filing.fields = [.category] }
    return filing
  }

  private func delete(_ entries: [Entry]) throws -> [Outcome] {
    guard !intent.details.saysMoreThanWords, !intent.details.wording.isPurpose else {
      throw turn.speech.notUnderstood
    }
    let sweep = try confirmed(Sweep(entries, isDeletion: true))
    try turn.perform(.delete(entries))
    return try outcomes(of: sweep, entries)
  }

  private func change(_ entries: [Entry]) throws -> [Outcome] {
    var placed = try editing.asFiling(asCategory) ?? intent
    if let words = placed.details.wording.description {
      // "they were all actually Lidl".
      guard words.first?.isUppercase == true, !placed.details.wording.isStatement, !placed.details.saysMoreThanWords
      else { throw Refusal.unplacedInEdit(words) }
      placed.texts.append(EditIntent.NewText(.description, words))
      placed.details.wording = Wording()
    }
    guard placed.details.saysMoreThanWords || !placed.texts.isEmpty else { throw Refusal.noNewValue }
    let reviser = try Reviser(placed, in: turn)
    let revised = try entries.map(reviser.revised)
    // The user may not know that the entries' words had filed them there.
    guard placed.texts.contains(where: { $0.field == .category }) || revised != entries else {
      throw Refusal.noneChanged(count: entries.count)
    }
    let sweep = try confirmed(Sweep(revised, isDeletion: false))
    let stored = try turn.perform(.reviseAll(entries, to: revised)).entries
    guard sweep.count > 1 else { return try ReadBack(context: turn).edited(stored) + learnt(placed, from: stored[0]) }
    var all = try outcomes(of: sweep, stored)
    all += try learnt(placed, from: stored[0])
    return all
  }

  /// After "put all Amazon under household", the next one goes there too.
  private func learnt(_ edit: EditIntent, from entry: Entry) throws -> [Outcome] {
    guard edit.target.plurality == .every, edit.texts.contains(where: { $0.field == .category }),
      let words = edit.target.words, try turn.categories.named(words) == nil, let category = entry.category
    else { return [] }
    return [.filing(.rule(try CategoryKeeping(turn: turn).file(words, under: category), refiled: 0, isLearnt: true))]
  }

  /// With `--yes` the answer is known, which spares working it all out twice.
  private func confirmed(_ sweep: Sweep) throws -> Sweep {
    if sweep.count > 1, !turn.surroundings.assumesYes { try turn.confirm(.editsSeveral, asking: .sweep(sweep)) }
    return sweep
  }

  private func outcomes(of sweep: Sweep, _ entries: [Entry]) throws -> [Outcome] {
    let closing = try [.entry(.summary(sweep))] + editing.untouchedSchedules(of: entries)
    var outcomes: [Outcome] = []
    outcomes.reserveCapacity(entries.count + closing.count)
    outcomes += entries.lazy.map { .entry(.swept($0, isDeleted: sweep.isDeletion)) }
    outcomes += closing
    return outcomes
  }
}
