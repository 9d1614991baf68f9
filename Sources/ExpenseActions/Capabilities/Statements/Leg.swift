import ExpenseModel
import ExpenseStore

/// An entry as one account's statement would show it. A move has two.
///
/// It is a class, since many matches may be weighed for one.
final class Leg {
  let entry: Entry
  let role: Link.Role
  /// Positive for money in, in the currency that it was charged in if that is known.
  let flow: Money
  let account: Account?
  /// Another member of a joint group paid it, so it is on no statement of the user's alone.
  let isPartners: Bool
  /// The other entries of one split transaction, which the flow takes in.
  let companions: [Entry]

  init(entry: Entry, role: Link.Role, flow: Money, account: Account?, isPartners: Bool, companions: [Entry] = []) {
    self.entry = entry
    self.role = role
    self.flow = flow
    self.account = account
    self.isPartners = isPartners
    self.companions = companions
  }

  /// A journal has pay and the tax on it apart, where the bank has only what is left.
  static func composites(of legs: [Leg]) -> [Leg] {
    let split = Dictionary(grouping: legs.filter { $0.entry.origin == .imported && !$0.entry.isMove }) {
      [$0.entry.day.iso, $0.entry.description, $0.account?.key ?? "", $0.flow.currency.code]
    }
    return split.values.filter { $0.count > 1 }.map { parts in
      let flow = Money(parts.reduce(0) { $0 + $1.flow.minor }, parts[0].flow.currency)
      return Leg(
        entry: parts[0].entry, role: .on, flow: flow, account: parts[0].account, isPartners: parts[0].isPartners,
        companions: parts.dropFirst().map(\.entry))
    }
  }

  /// Those that no bank's statement has shown yet, or else no other list.
  struct Finder {
    private struct End: Hashable {
      let entry: Int
      let role: Link.Role?
    }

    private let roster: Roster
    private var cleared: Set<End> = []

    init(_ books: BooksReader, forBank: Bool) throws {
      roster = try books.roster()
      for row in try books.all(MatchedRow.self) where row.isFromBank == forBank {
        guard let number = try books.number(of: row.entry) else { continue }
        cleared.formUnion([End(entry: number, role: row.role), End(entry: number, role: nil)])
      }
    }

    func openLegs(of entry: Entry) -> [Leg] {
      legs(of: entry).filter { !cleared.contains(End(entry: entry.number, role: entry.isMove ? $0.role : nil)) }
    }

    func legs(of entry: Entry) -> [Leg] {
      let isIncoming = entry.kind == .transfer && entry.paid.minor(of: roster.user) == 0
      let roles: [Link.Role] = entry.isMove ? [.on, .into] : [isIncoming ? .into : .on]
      return roles.compactMap { leg(of: entry, role: $0) }
    }

    private func leg(of entry: Entry, role: Link.Role) -> Leg? {
      let account = roster.account(entry.links[role]?.target)
      let isOwn = (role == .into ? entry.owed : entry.paid).minor(of: roster.user) > 0
      let isJoint = roster.isJoint(entry.group) && (entry.kind != .transfer || entry.isMove)
      guard isOwn || isJoint || account?.scope != nil else { return nil }
      let holder = isOwn && account?.scope == nil ? roster.user : nil
      let currency = entry.charged?.currency ?? entry.amount.currency
      let flow = entry.change(through: Link(role, to: entry.id, holder: holder, currency: currency))
      return Leg(entry: entry, role: role, flow: flow, account: account, isPartners: !isOwn)
    }
  }
}
