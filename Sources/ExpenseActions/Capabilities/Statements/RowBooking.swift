import ExpenseFormats
import ExpenseModel
import ExpenseStore
import Grammars

/// Makes the entries of a statement's new rows.
struct RowBooking {
  private let turn: Turn
  private let accounts: StatementAccount
  private let account: Account?
  private let group: Identifier?
  private let user: Identifier
  private let isJoint: Bool
  /// Whether the user keeps count of their cash.
  private let keepsCash: Bool
  /// How the rows are shared in the group that they go into, by its members on their day.
  private var sharing: [[Identifier]: SplitRule] = [:]
  /// The rows whose fee kept them from being moves.
  private(set) var withFees: [FilePlace] = []

  init(turn: Turn, accounts: StatementAccount, account: Account?, group: Identifier?) throws {
    self.turn = turn
    self.accounts = accounts
    self.account = account
    self.group = group
    user = try turn.user
    isJoint = try turn.roster.isJoint(group)
    keepsCash = try turn.accounts.all().contains { $0.sort == .cash }
  }

  /// To the statement's own account.
  func link(_ role: Link.Role) -> Link? { link(role, to: account) }

  private func link(_ role: Link.Role, to account: Account?) -> Link? {
    account.map { Link(role, to: $0.id, holder: $0.scope == nil ? user : nil, currency: $0.currency) }
  }

  /// One entry, but for a move with a fee: that is two where the books follow the money, and else all a cost.
  mutating func entries(of row: StatementRow, id: Identifier, filing: inout ImportFiling) throws -> [Entry] {
    guard row.role == .move else { return [try cost(of: row, id: id, filing: &filing)] }
    guard row.fee > 0, row.fee < -row.amount.minor else { return [try move(of: row, id: id)] }
    var fee = row
    fee.role = .expense
    guard row.farAccount?.sort != .cash || keepsCash else {
      withFees.append(row.place)
      return [try cost(of: fee, id: id, filing: &filing)]
    }
    var rest = row
    rest.amount.minor += row.fee
    fee.amount.minor = -row.fee
    fee.description = Say.feeOf(row: row.description)
    return [try move(of: rest, id: id), try cost(of: fee, id: RowFates.next(after: id, "fee"), filing: &filing)]
  }

  private func entry(_ kind: Entry.Kind, of row: StatementRow, id: Identifier) -> Entry {
    let shares = [Share(user, abs(row.amount.minor))]
    var entry = Entry(
      id: id, kind: kind, amount: row.amount.magnitude, paid: shares, owed: shares, day: row.day,
      description: row.description)
    entry.minuteOfDay = row.minuteOfDay
    entry.origin = .imported
    entry.tags = row.tags
    entry.note = row.note
    if row.description != row.text {
      entry.note = [row.text, row.note].compactMap { $0 }.filter { $0 != row.description }.joined(separator: " ")
    }
    return entry
  }

  private mutating func cost(of row: StatementRow, id: Identifier, filing: inout ImportFiling) throws -> Entry {
    let kind = row.costKind
    var entry = entry(kind, of: row, id: id)
    entry.category = try filing.category(of: row)
    entry.parts = row.parts
    for index in row.parts.indices {
      entry.parts[index].category = try filing.category(of: row.text, label: row.parts[index].category, kind: kind)
    }
    if !row.isPassedOn, let link = link(.on, to: account) { entry.links = [link] }
    guard let group, kind != .income || isJoint else { return entry }
    let members = try turn.roster.members(of: group, on: row.day)
    guard !members.isEmpty else { return entry }
    entry.group = group
    guard kind != .income else { return entry }
    var rule = try sharing[members] ?? turn.roster.standingSplit(of: group, among: members)
    let (shares, oddUnits) = try rule.divide(entry.amount.minor)
    entry.owed = shares
    entry.split = rule
    rule.rotation = (rule.rotation + oddUnits) % rule.parts.count
    sharing[members] = rule
    return entry
  }

  private func move(of row: StatementRow, id: Identifier) throws -> Entry {
    var entry = entry(.transfer, of: row, id: id)
    let isIncoming = row.amount.minor > 0
    let far = try farAccount(of: row).flatMap { $0 == account ? nil : $0 }
    entry.links[.on] = link(.on, to: isIncoming ? far : account)
    entry.links[.into] = link(.into, to: isIncoming ? account : far)
    if let original = row.original, far?.currency == original.currency { entry.charged = original }
    entry.group = try OwnMove.jointGroup(of: entry, roster: turn.roster)
    return entry
  }

  /// Only a name will do, since "card payment" may be for a card that the books do not know.
  private func farAccount(of row: StatementRow) throws -> Account? {
    if let far = row.farAccount, let name = far.name { return try accounts.account(like: far, name: name) }
    let all = try turn.accounts.all().filter { $0 != account }
    if let far = row.farAccount, far.sort == .cash {
      return try all.first { $0.sort == .cash } ?? accounts.account(like: far, name: Say.unnamedCash)
    }
    let words = Words(row.text)
    let named = all.filter { $0.sort == row.farAccount?.sort ?? $0.sort && words.mention(Words($0.key)) }
    return named.count == 1 ? named[0] : nil
  }
}
