/// An account or a card as a phrase refers to it.
package struct SpokenAccount: Sendable, Equatable {
  package var name: String
  /// "my Visa" or "Anna's Visa", rather than "the Visa".
  package var isOwn = false

  package init(name: String) { self.name = name }
}

extension [Capture] {
  func account(_ slot: Slot = .account) -> SpokenAccount? {
    guard let index = lastIndex(where: { $0.slot == slot }) else { return nil }
    var account = SpokenAccount(name: String(self[index].text))
    account.isOwn = index > 0 && self[index - 1].slot == .own
    return account
  }
}
