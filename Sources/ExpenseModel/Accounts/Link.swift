/// Ties an entry to an account or a goal. It holds no name, so a shared entry does not give a private account away.
package struct Link: Hashable, Sendable {
  package enum Role: String, Sendable, CaseIterable {
    /// The account that paid, or that income or a refund came into.
    case on
    /// The account that a transfer went into.
    case into
    case towardGoal = "toward"
    case outOfGoal = "out-of"
  }

  package var role: Role
  package var target: Identifier
  /// Whose private account it is: only their payment moves it. Nil where the whole amount does.
  package var holder: Identifier?
  /// The currency that the target is kept in.
  package var currency: Currency

  package init(_ role: Role, to target: Identifier, holder: Identifier?, currency: Currency) {
    self.role = role
    self.target = target
    self.holder = holder
    self.currency = currency
  }
}

extension [Link] {
  package subscript(role: Link.Role) -> Link? {
    get { first { $0.role == role } }
    set {
      let others = filter { $0.role != role }
      // In the order of the roles, so that SQL finds the paying account first.
      self = Link.Role.allCases.compactMap { each in each == role ? newValue : others[each] }
    }
  }

  var stored: JSON {
    isEmpty
      ? .null : .array(map { [JSON($0.role.rawValue), JSON($0.target), JSON($0.holder), JSON($0.currency.code)] })
  }

  init(stored: JSON) {
    self = stored.elements.compactMap { link in
      guard let role = link[0].string.flatMap(Link.Role.init), let target = link[1].identifier,
        let currency = link[3].currency
      else { return nil }
      return Link(role, to: target, holder: link[2].identifier, currency: currency)
    }
  }
}

extension Entry {
  /// A transfer that only moves someone's own money.
  package var isMove: Bool { kind == .transfer && paid == owed }

  /// How much the entry adds to the account or goal at the end of a link.
  package func change(through link: Link) -> Money {
    let side = link.role == .into ? owed : paid
    let minor = link.holder.map(side.minor) ?? amount.minor
    let isOutgoing = link.role == .outOfGoal || (link.role == .on && (kind == .expense || kind == .transfer))
    let sign = isOutgoing ? -1 : 1
    guard let charged, charged.currency == link.currency else { return Money(sign * minor, amount.currency) }
    return Money(sign * Int(Int128(charged.minor) * Int128(minor) / Int128(amount.minor)), charged.currency)
  }
}
