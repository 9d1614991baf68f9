import ExpenseModel
import Grammars
import IntentParser

/// Makes what an edit asks of any one entry. What is the same for all of them is worked out once.
struct Reviser {
  private let turn: Turn
  private let intent: EditIntent
  /// Each new text, with the category that it names or suggests.
  private let texts: [(text: EditIntent.NewText, category: String?)]
  private let isOnlyText: Bool
  private let renamesShop: Bool
  /// Set if no more than the day, the currency or the account changes, which leaves the sharing as it is.
  private let plainChange: PlainChange?

  init(_ intent: EditIntent, in turn: Turn) throws {
    self.turn = turn
    self.intent = intent
    // A category that was spoken outranks the one that a new description suggests.
    let spoken = intent.texts.filter { $0.field != .category } + intent.texts.filter { $0.field == .category }
    texts = try spoken.map { new in
      guard new.field == .category else { return (new, try turn.categories.category(for: new.text)) }
      return (new, try CategoryKeeping(turn: turn).categoryOrNew(named: new.text))
    }
    isOnlyText = !intent.details.saysMoreThanWords && intent.details.wording == Wording()
    renamesShop = intent.target.plurality == .every
    plainChange = try intent.target.plurality == nil ? nil : PlainChange(intent.details, in: turn)
  }

  func revised(_ old: Entry) throws -> Entry {
    guard !isOnlyText else { return try written(in: old) }
    if let new = try plainChange?.made(to: old) { return try written(in: new) }
    var details = intent.details
    if intent.action == .include, !details.sharing.companions.isEmpty {
      let roster = try turn.roster
      details.sharing.sharers = old.owed.people.map(roster.spoken)
      // "add him back" is of the one member who was left out.
      let absent = old.group.map { roster.members(of: $0, on: old.day).filter { !old.owed.people.contains($0) } } ?? []
      if details.sharing.companions == [.pronoun(.other)], absent.count == 1 {
        details.sharing.companions = absent.map(roster.spoken)
      }
    }
    return try written(in: Draft.revise(old, by: details, in: turn))
  }

  private func written(in entry: consuming Entry) throws -> Entry {
    for (text, category) in texts { try write(text, suggesting: category, in: &entry) }
    return entry
  }

  private func write(_ new: EditIntent.NewText, suggesting category: String?, in entry: inout Entry) throws {
    switch new.field {
    case .description:
      rename(&entry, to: new.text)
      // Renaming a shop keeps the way that its entries were filed.
      entry.category = renamesShop ? entry.category ?? category : category ?? entry.category
    case .category:
      entry.category = category
      entry.parts = []
    case .note: entry.note = new.text
    case .place: entry.place = new.text
    case .shop:
      entry.description = description(of: entry, boughtAt: new.text)
      entry.place = new.text
    case .amount, .date, .currency, .payer, .split, .group, .account: throw Refusal.unplacedInEdit(new.text)
    }
  }

  /// The new shop takes the old one's place in the description, or else follows the thing.
  private func description(of entry: Entry, boughtAt shop: String) -> String {
    let old = entry.description
    if let place = entry.place, old.contains(place) { return old.replacing(place, with: shop) }
    let isName = old.first?.isUppercase ?? true
    return isName ? shop : Say.thingAtShop(thing: old, shop: shop)
  }

  /// In "coffee at Starbux", only the shop's name is replaced.
  private func rename(_ entry: inout Entry, to name: String) {
    guard renamesShop, let old = intent.target.words?.folded else {
      entry.description = name
      return
    }
    if entry.place?.folded == old { entry.place = name }
    let words = entry.description.split(separator: " ")
    let length = old.split(separator: " ").count
    let start = words.indices.first { words[$0...].prefix(length).joined(separator: " ").folded == old }
    guard let start else {
      entry.description = name
      return
    }
    entry.description = (words[..<start] + [name[...]] + words[(start + length)...]).joined(separator: " ")
  }
}
