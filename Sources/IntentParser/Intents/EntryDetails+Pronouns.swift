extension EntryDetails {
  /// In "Jess wasn't drinking, so leave her out", Jess is named only so that "her" can stand for her.
  mutating func giveNamesTheirPronounsRole(promisesRepayment: Bool) {
    let other = SpokenPerson.pronoun(.other)
    // "Jess sat it out, so skip her" has said it twice.
    if sharing.excluded.contains(where: { $0 != other }) { sharing.excluded.removeAll { $0 == other } }
    let names = named
    guard !names.isEmpty, !names.contains(.me) else { return }
    var isPlaced = false
    func resolve(_ people: inout [SpokenPerson]) {
      guard let position = people.firstIndex(of: other) else { return }
      people.replaceSubrange(position...position, with: names)
      isPlaced = true
    }
    resolve(&sharing.excluded)
    resolve(&sharing.companions)
    for index in sharing.portions.indices { resolve(&sharing.portions[index].people) }
    if names.count == 1, kind != .debt {
      resolve(&payers)
      if payers.allSatisfy({ $0 == .me }) { resolve(&sharing.beneficiaries) }
    }
    // "bought Marco a sim card, he'll pay me back".
    if names.count == 1, promisesRepayment, !isPlaced, !sharing.isSpoken, payers.allSatisfy({ $0 == .me }) {
      sharing.beneficiaries = names
      isPlaced = true
    }
    if isPlaced { named = [] }
  }
}
