import ExpenseModel

extension Roster {
  /// A group's members, or with no group everyone; the user first.
  func people(in group: Identifier?) -> [Identifier] {
    if let group { return members(of: group) }
    return inOrder(Set(people.map(\.id) + [user]))
  }
}
