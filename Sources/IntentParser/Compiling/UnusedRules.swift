extension GrammarSource {
  /// A warning for each rule that is new in these files and that no other refers to. As a rule its name is mistyped.
  func unusedRules(newIn files: [GrammarFile]) -> [GrammarMistake] {
    var used = Set(Family.allCases.flatMap { [$0.headRule, $0.detailsRule] })
    for (name, lines) in rules {
      used.formUnion(lines.flatMap(\.pattern.calledRules).filter { $0 != name })
    }
    let names = Set(files.map(\.name))
    let unused = headings.filter { names.contains($0.value.file) && rules[$0.key] != nil && !used.contains($0.key) }
    return unused.map { name, place in
      let nearest = GrammarMistake.nearest(to: name, among: rules.keys.filter { unused[$0] == nil })
      return GrammarMistake(place: place, cause: .unusedRule(name, nearest: nearest))
    }
  }
}

extension Pattern {
  fileprivate var calledRules: [String] {
    if case .rule(let name, _) = self { [name] } else { children.flatMap(\.calledRules) }
  }
}
