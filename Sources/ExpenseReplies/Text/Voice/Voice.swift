import ExpenseActions
import ExpenseModel
import Grammars

/// The words that every capability shares: names, lists, days, amounts, entries and debts.
///
/// What one capability says has a type of its own, such as `EntryText`, which holds a voice.
final class Voice {
  /// A longer list is too much to read aloud.
  static let longestList = 8
  private static let namedInCutList = 6
  private static let longestExcerpt = 160

  let context: Reply.Context
  let screen: Screen
  let style: MoneyStyle
  /// The entry being spoken of, whose day and own rate convert its amounts.
  let subject: Entry?

  init(context: Reply.Context, screen: Screen) {
    self.context = context
    self.screen = screen
    style = MoneyStyle(context.moneyRegion)
    subject = nil
  }

  private init(_ other: Voice, subject: Entry) {
    context = other.context
    screen = other.screen
    style = other.style
    self.subject = subject
  }

  var roster: Roster { context.roster }
  var today: Day { context.today }
  var user: Identifier { context.roster.user }

  /// The same voice, converting at the rate of one entry.
  func about(_ entry: Entry) -> Voice { Voice(self, subject: entry) }

  /// The same voice, with the names of another moment.
  func knowing(_ roster: Roster) -> Voice {
    var then = context
    then.roster = roster
    return Voice(context: then, screen: screen)
  }

  /// A person in a sentence that is spoken to the user.
  func name(_ person: Identifier) -> String { person == user ? Say.you : properName(person) }
  func names(_ people: [Identifier]) -> String { list(people.map(name)) }

  /// A person's own name, the user's too.
  func properName(_ person: Identifier) -> String {
    if roster.isKitty(person) { return Say.theKitty }
    if let name = roster.person(person)?.name, !name.isEmpty { return name }
    return person == user ? Say.me : roster.scriptName(of: person)
  }

  func groupName(_ group: Identifier) -> String { roster.group(group)?.name ?? "" }

  /// "in Flat".
  func inGroup(_ group: Identifier) -> String { Say.inGroup(group: groupName(group)) }

  /// "a, b and c", with a long list cut short.
  func list(_ items: [String], joinedBy join: (String, String) -> String = Say.bothOf) -> String {
    var items = items
    if items.count > Self.longestList {
      let others = items.count - Self.namedInCutList
      items.removeLast(others)
      items.append(Say.andMore(count: others))
    }
    guard let last = items.popLast() else { return "" }
    return items.isEmpty ? last : join(items.joined(separator: ", "), last)
  }

  func either(_ items: [String]) -> String { list(items, joinedBy: Say.eitherOf) }

  func excerpt(_ text: String) -> String {
    text.count > Self.longestExcerpt ? text.prefix(Self.longestExcerpt - 1) + "…" : text
  }
}
