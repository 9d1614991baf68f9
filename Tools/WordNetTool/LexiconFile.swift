/// WordNet's single words in the grammar's notation, each under the heading of its classes.
struct LexiconFile {
  private static let width = 120
  /// A word that the tagged texts never use is left out if it is longer than this, and is nothing that people buy.
  private static let longestRareWord = 9
  private static let shortestWord = 3

  private let wordNet: WordNet
  private let kinds: NounKinds

  init(_ wordNet: WordNet) {
    self.wordNet = wordNet
    kinds = NounKinds(wordNet)
  }

  var text: String {
    var sections: [String: Set<String>] = [:]
    let words = Set(wordNet.senses.values.flatMap(\.keys)).filter(Self.isPlain)
    for word in words {
      if let heading = heading(of: word) { sections[heading, default: []].insert(word) }
    }
    for (form, _) in wordNet.irregular[.verb] ?? [] where Self.isPlain(form) && !form.hasSuffix("s") {
      sections[form.hasSuffix("ing") ? "words gerund" : "words past", default: []].insert(form)
    }
    for (form, stem) in wordNet.irregular[.noun] ?? [] where Self.isPlain(form) && wordNet.counts[stem] != nil {
      sections["words noun plural", default: []].insert(form)
    }
    let notice = ["Written by `make words` from WordNet 3.0, under this licence:", ""] + wordNet.licence
    let body = sections.sorted { $0.key < $1.key }.flatMap { ["", $0.key] + Self.lines(of: $0.value.sorted()) }
    return (notice.map { $0.isEmpty ? "#" : "# " + $0 } + body).joined(separator: "\n") + "\n"
  }

  private func heading(of word: String) -> String? {
    let nouns = (wordNet.senses[.noun]?[word] ?? []).filter { wordNet.nounSenses[$0]?.words.contains(word) == true }
    let kind = nouns.isEmpty ? NounKinds.Kind() : kinds.kind(ofWordWith: nouns)
    let parts = WordNet.Part.allCases.filter { $0 == .noun ? !nouns.isEmpty : wordNet.senses[$0]?[word] != nil }
    let isObscure = word.count > Self.longestRareWord || (parts == [.noun] && kinds.isLiving(nouns[0]))
    let isWanted = wordNet.counts[word] != nil || kind.category != nil || parts.contains(.verb) || !isObscure
    // Of parts that are met equally often, the first counts.
    let counts = parts.map { wordNet.counts[word]?[$0] ?? 0 }
    guard isWanted, let commonest = counts.max().flatMap(counts.firstIndex).map({ parts[$0] }) else { return nil }
    var classes = parts.map(Self.name)
    if commonest != .noun { classes.append("mostly-" + Self.name(of: commonest)) }
    classes += kind.name.map { [$0] } ?? []
    if commonest == .noun, let category = kind.category {
      classes.append("@category=" + category.split(separator: " ").joined(separator: "\\ "))
    }
    return "words " + classes.joined(separator: " ")
  }

  private static func name(of part: WordNet.Part) -> String {
    switch part {
    case .noun, .verb: part.rawValue
    case .adj: "adjective"
    case .adv: "adverb"
    }
  }

  private static func isPlain(_ word: String) -> Bool { word.count >= shortestWord && word.allSatisfy(\.isLetter) }

  private static func lines(of words: [String]) -> [String] {
    var lines = [" "]
    for word in words {
      if lines[lines.count - 1].count + word.count >= width { lines.append(" ") }
      lines[lines.count - 1] += " " + word
    }
    return lines
  }
}
