import ExpenseModel
import Grammars
import IntentParser

/// What the phrase, or else the file's name, says of a statement's account and group.
struct StatementNaming {
  let group: SpokenGroup?
  /// The words for the account, which may be a new one.
  private(set) var spoken: SpokenAccount?
  private(set) var known: Account?
  private(set) var sort: Account.Kind?
  /// The user named the account, so nothing in the file overrules it.
  let isSaid: Bool
  /// The joint group that a new account would belong to.
  let joint: Identifier?
  let givesEncoding: Bool

  init(turn: Turn, intent: FileIntent, fileName: String) throws {
    let accounts = turn.accounts
    group = intent.group
    givesEncoding = intent.encoding != nil
    let named = try turn.roster.joint(intent.group.flatMap(turn.roster.group)?.id)
    isSaid = intent.account != nil
    joint = try isSaid && intent.group == nil ? accounts.jointGroup(nil) : named
    let words = Words(fileName.withoutFileEnding.map { $0.isLetter ? String($0) : " " }.joined())
    if let said = intent.account {
      spoken = said
      known = try accounts.find(said, in: joint)
    } else {
      let mentioned = try accounts.all().filter { $0.sort != .cash && words.mention(Words($0.key)) }
      known = mentioned.max { $0.key.count < $1.key.count }
      spoken = words.all.first { turn.parser.clues(in: $0).has(.accountInFileName) }.map(SpokenAccount.init)
    }
    // Any name that says nothing else counts as a bank account's, so only the others tell.
    let name = known?.name ?? spoken?.name
    let isBank = name.map { turn.parser.clues(in: $0).has(.bankName) } == true
    sort = (known?.sort ?? name.map(accounts.sort)).flatMap { $0 != .bank || isBank ? $0 : nil }
    if sort == nil, !isSaid, turn.parser.clues(in: words.all.joined(separator: " ")).has(.cardInFileName) {
      sort = .card
    }
  }
}
