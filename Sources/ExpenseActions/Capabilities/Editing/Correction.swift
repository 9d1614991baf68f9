import ExpenseModel
import IntentParser

/// "actually 45". Words beside the new value may name the entry, describe a new one, or be mere chatter.
struct Correction {
  indirect enum Meaning {
    case change(EditIntent)
    case newEntry(Intent)
  }

  /// After "actually", up to this many words may be the new description whatever they are.
  private static let shortDescription = 2

  /// More words than this, beside a bare "it", are likelier to be talk.
  private static let longDescription = 3

  let context: TurnContext
  let intent: EditIntent

  private var wording: Wording { intent.details.wording }
  private var asNewEntry: Intent { .record(RecordIntent(entries: [intent.details.asSpending])) }

  /// "wrong size, took it back and got 15 refunded" tells of money that came back, where "it was a refund" corrects.
  private var isNewRefund: Bool {
    intent.details.kind == .refund && intent.details.amount != nil && intent.fields.isEmpty
  }

  /// "actually take 100 back out of the boat fund" is a second move, and no correction of the first.
  private func isNewDraw(after last: Entry?) -> Bool {
    intent.details.drawsOnGoal && intent.details.amount != nil && last?.links[.outOfGoal] == nil
  }

  func meaning() throws -> Meaning {
    let last = try context.entries.lastSpoken()?.entry
    if isNewRefund || isNewDraw(after: last) { return .newEntry(asNewEntry) }
    if let last { try requireItemsToBeOf(last) }
    if let last { try requireSubjectToBe(last) }
    let hasValue = intent.details.saysMoreThanWords
    let namesField = intent.fields.contains { $0 != .description && $0 != .category }
    if namesField, wording.description != nil, intent.details.amount == nil {
      return .change(try EditWords(context: context).placed(in: intent))
    }
    guard let words = wording.description else {
      if !hasValue, let last { throw Refusal.whatToChange(last) }
      return .change(intent)
    }
    return try hasValue ? meaning(ofValueBeside: words, last: last) : meaning(ofWordsAlone: words)
  }

  /// "Anna's steak was 35" is about a bill that she shares, and not about whatever was said last.
  private func requireItemsToBeOf(_ entry: Entry) throws {
    let owners = intent.details.sharing.portions.filter(\.isItem).flatMap(\.people)
    let roster = try context.roster
    let isShared = owners.allSatisfy { roster.candidates(for: $0).contains(where: entry.people.contains) }
    if !isShared, !intent.isExplicit { try confirmCorrection(of: entry) }
  }

  /// In "my pay was actually 2415", words that name no entry are never passed over to change the last one.
  private func requireSubjectToBe(_ last: Entry) throws {
    guard let subject = wording.subject, context.parser.clues(in: context.speech.firstLine).has(.saidOfSubject) else {
      return
    }
    var named = intent.target
    named.words = subject
    let found = try context.entries(for: intent).matches(named)
    guard !found.contains(where: { $0.number == last.number }), found.isEmpty || subject != wording.description else {
      return
    }
    try confirmCorrection(of: last)
  }

  private func confirmCorrection(of entry: Entry) throws {
    try context.confirm(.isCorrection, asking: .newOrCorrection(entry), or: [Prompt.Option(.no, meaning: asNewEntry)])
  }

  private func meaning(ofWordsAlone words: String) throws -> Meaning {
    if !intent.isExplicit, intent.details.hasVerb { return .newEntry(asNewEntry) }
    guard wording.isPurpose || (intent.isExplicit && wording.wordCount <= Self.shortDescription) else {
      throw context.speech.notUnderstood
    }
    let saysWhatItWas = wording.isPurpose || !intent.fields.isEmpty
    // In "safway should be Safeway, groceries", some of the words say which entry.
    let mayBeTalk = intent.fields.isEmpty && (wording.wordCount > Self.longDescription || wording.isScattered)
    if intent.details.certainty != .sure || mayBeTalk {
      let entry = try context.entries(for: intent).entry(intent.target)
      try context.confirm(.isNewDescription, asking: .rename(entry, to: words))
    }
    if !saysWhatItWas { try EditWords(context: context).admitAsDescription(words, intent) }
    return .change(intent)
  }

  private func meaning(ofValueBeside words: String, last: Entry?) throws -> Meaning {
    let hasPrice = intent.details.amount != nil || !intent.details.payments.isEmpty
    let couldBeNew = hasPrice || wording.isPurpose
    guard let last else {
      guard couldBeNew else { throw Refusal.nothingToCorrect }
      return .newEntry(asNewEntry)
    }
    if let change = try changeOfEntry(namedBy: words, last: last) { return .change(change) }
    let isWholeEntry = hasPrice && wording.isPurpose
    if couldBeNew, !intent.isExplicit || (isWholeEntry && intent.details.hasVerb) { return .newEntry(asNewEntry) }
    // "actually the popcorn was on Ben" may be about something that was never entered.
    let namesAnotherThing = wording.category?.isEmpty == false && intent.fields.isEmpty
    if isWholeEntry || namesAnotherThing {
      try confirmCorrection(of: last)
      return .change(intent)
    }
    guard wording.category?.isEmpty != false else { return .change(intent) }
    // "Anna's name is actually Ana" is about no entry.
    guard hasPrice || intent.details.sharing.beneficiaries.isEmpty else { throw context.speech.notUnderstood }
    return .change(withoutWords)
  }

  /// Only an explicit correction reaches past the last entry.
  private func changeOfEntry(namedBy words: String, last: Entry) throws -> EditIntent? {
    var named = intent.target
    named.words = words
    let found = try context.entries(for: intent).matches(named)
    if found.contains(where: { $0.number == last.number }) { return withoutWords }
    guard intent.isExplicit, !found.isEmpty else { return nil }
    var change = withoutWords
    change.target = named
    return change
  }

  private var withoutWords: EditIntent {
    var change = intent
    change.details.wording = Wording()
    return change
  }
}

extension EntryDetails {
  var saysMoreThanWords: Bool {
    var rest = self
    rest.wording = Wording()
    rest.hasVerb = false
    rest.isStated = false
    rest.certainty = .sure
    rest.sharing.owners = []
    return rest != EntryDetails()
  }

  /// The words that opened a correction, such as "it was", are a sign of spending when it turns out to be none.
  fileprivate var asSpending: EntryDetails {
    var copy = self
    let hasCurrency = amount.map { !$0.currencies.isEmpty }
    if certainty == .sure, !hasVerb, !wording.isPurpose, hasCurrency == false { copy.certainty = .doubtful }
    return copy
  }
}
