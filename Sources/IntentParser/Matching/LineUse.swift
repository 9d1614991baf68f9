/// A line of the grammar that had a part in reading a phrase.
package struct LineUse: Hashable, Sendable {
  /// Its number, for `Grammar.place(ofLine:)`.
  package let line: Int
  /// It only held in a lookahead, perhaps on a way that led nowhere.
  package let isPeek: Bool
}

extension Matcher {
  /// Notes the line of a rule's match, and every line under it, as used.
  func consult(_ rule: Int, _ match: Match) { note(rule, match, isPeek: false) }

  func note(_ rule: Int, _ match: Match, isPeek: Bool) {
    // A rule with no name may be shared by many lines.
    if rule < grammar[.ruleNames].count { consulted?.insert(LineUse(line: match.line, isPeek: isPeek)) }
    var index = match.node
    while index >= 0 {
      let node = trail[index]
      index = node.previous
      guard node.rule >= 0 else { continue }
      // A node does not keep its line, which would slow every match.
      for inner in self.match(node.rule, at: node.start)
      where matches[inner].node == node.content && matches[inner].end == node.end {
        note(node.rule, matches[inner], isPeek: isPeek)
      }
    }
  }
}
