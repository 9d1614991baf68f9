/// What an entry outside a joint group did to one of the group's accounts. The other members see this, and not the entry.
package struct OutsideChange: Record, Hashable {
  package static let kind = "outside-change"
  package let id: Identifier
  package let scope: Identifier?
  package let account: Identifier
  package let entry: Identifier
  package let day: Day
  package let amount: Money

  /// Nil unless the link is to an account of a group that the entry is not in.
  package init?(by entry: Entry, through link: Link, roster: Roster) {
    guard let group = roster.account(link.target)?.scope, group != entry.group else { return nil }
    id = Identifier(naming: link.target.text, within: entry.id)
    scope = group
    account = link.target
    self.entry = entry.id
    day = entry.day
    amount = entry.change(through: link)
  }

  package var fields: JSON {
    ["account": JSON(account), "entry": JSON(entry), "day": JSON(day), "amount": amount.stored]
  }

  package init?(id: Identifier, scope: Identifier?, fields: JSON) {
    guard let account = fields["account"].identifier, let entry = fields["entry"].identifier,
      let day = fields["day"].day,
      let amount = Money(stored: fields["amount"])
    else { return nil }
    self.id = id
    self.scope = scope
    self.account = account
    self.entry = entry
    self.day = day
    self.amount = amount
  }
}
