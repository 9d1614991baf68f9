import ExpenseModel
import IntentParser

/// Sees that an edit's leftover words have a place, and that each field that it names has a value.
struct EditWords {
  /// The most words that are a new description without being called one.
  private static let descriptionLength = 4

  let context: TurnContext

  func placed(in intent: EditIntent) throws -> EditIntent {
    let wording = intent.details.wording
    let namesField = !intent.fields.isEmpty || !intent.texts.isEmpty
    var placed = intent
    if let words = wording.description {
      if namesField { placed = try takingAsTarget(words, intent) } else { try admitAsDescription(words, intent) }
    }
    guard placed.fields.allSatisfy(placed.details.gives) else { throw Refusal.noNewValue }
    return placed
  }

  /// Asks unless the words are plainly a thing or a name.
  func admitAsDescription(_ words: String, _ intent: EditIntent) throws {
    let wording = intent.details.wording
    guard !wording.isScattered || wording.category != nil else { throw Refusal.unplacedInEdit(words) }
    let isThingOrName = wording.category != nil || words.first?.isUppercase == true
    if isThingOrName, !wording.isStatement, !words.contains(where: \.isNumber),
      wording.wordCount <= Self.descriptionLength
    {
      return
    }
    let entry = try entry(of: intent)
    try context.confirm(.isNewDescription, asking: .rename(entry, to: words))
  }

  /// "change the amount to 35 for the taxi".
  private func takingAsTarget(_ words: String, _ intent: EditIntent) throws -> EditIntent {
    var named = intent
    named.target.words = words
    named.details.wording = Wording()
    guard intent.target == EditIntent.Target(), intent.fields.allSatisfy(intent.details.gives),
      try !context.entries.matches(named.target).isEmpty
    else { throw Refusal.unplacedInEdit(words) }
    return named
  }

  private func entry(of intent: EditIntent) throws -> Entry { try context.entries(for: intent).entry(intent.target) }
}

extension EntryDetails {
  fileprivate func gives(_ field: EditIntent.Field) -> Bool {
    switch field {
    case .amount: amount != nil || !adjustments.isEmpty || currency != nil
    case .date: date != nil
    case .currency: !spokenCurrencies.isEmpty
    case .payer: !payers.isEmpty
    case .split: sharing.isSpoken || !named.isEmpty
    case .group: group != nil || isPersonal
    case .account: namesAccount
    case .description, .category, .note, .place, .shop: true
    }
  }
}
