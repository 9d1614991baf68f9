/// The rules that the parser itself consults, to judge the words that no clause took.
enum WordClass: String, CaseIterable {
  /// Small words, which are trimmed from the ends of a description.
  case glue
  /// Words that bear on money. Left over, they lead to a question.
  case loaded
  /// Things that people pay for, each with its category.
  case expenseWord = "expense-word"
  /// Things that usually cost hundreds.
  case costly
  /// What ends a description.
  case stop = "description-stop"
  /// What comes just before a description.
  case lead = "description-lead"
  /// What opens a sentence, and so ends a noun phrase.
  case sentenceStart = "sentence-start"
  /// Small words that a name follows, that open none, and that can end one.
  case beforeName = "before-name"
  case leadIn = "lead-in"
  case nameEnd = "name-end"
  /// What comes before the place in a description.
  case placeLead = "place-lead"
  /// What stands between two entries.
  case separator
  /// Words whose typos are mended.
  case keyword

  fileprivate static let count = allCases.count
  /// The position among all classes, which is the byte that the compiler stores a case as.
  fileprivate var index: Int { Int(unsafeBitCast(self, to: UInt8.self)) }
}

/// What each token of a phrase is when no clause takes it.
struct WordClasses {
  /// For each class and token, where the longest match from that token ends; zero if there is none.
  private let ends: [[Int]]
  /// The tokens that may be trimmed from a description.
  let isGlue: [Bool]
  /// The category of each token that is part of an expense word.
  let categories: [String?]

  /// The tokens that are expense words, or else goods.
  let isThing: [Bool]

  /// A class and the number of its rule.
  typealias Rule = (wordClass: WordClass, number: Int)

  init(_ matcher: Matcher, rules: [Rule]) {
    let positions = matcher.phrase.tokens.indices
    var categories = [String?](repeating: nil, count: positions.count)
    var ends = Array(repeating: [Int](repeating: 0, count: positions.count), count: WordClass.count)
    for (wordClass, rule) in rules {
      ends[wordClass.index] = positions.map { position in
        let options = matcher.match(rule, at: position).lazy.map { matcher.matches[$0] }
        guard let longest = options.max(by: { $0.end == $1.end ? $0.cost > $1.cost : $0.end < $1.end }) else {
          return 0
        }
        if matcher.consulted != nil { matcher.consult(rule, longest) }
        if wordClass == .expenseWord, categories[position] == nil {
          let shop = matcher.phrase.shops.first { $0.tokens == position..<longest.end }
          var category = matcher.captures(endingAt: longest.node).text(.category) ?? ""
          if category.isEmpty { category = matcher.phrase.tokens[position].name?.category ?? shop?.category ?? "" }
          for index in position..<longest.end { categories[index] = category }
        }
        return longest.end
      }
    }
    for position in positions where categories[position] == nil {
      categories[position] = matcher.phrase.tokens[position].name?.category
    }
    self.ends = ends
    self.categories = categories
    isThing = positions.map { categories[$0] != nil || matcher.phrase.entries[$0].classes.has(.goods) }
    let glue = ends[WordClass.glue.index]
    isGlue = positions.map {
      categories[$0] == nil && (matcher.phrase.tokens[$0].kind == .mark || glue[$0] > 0)
    }
  }

  func has(_ wordClass: WordClass, at token: Int) -> Bool { ends[wordClass.index][token] > 0 }

  func ends(_ wordClass: WordClass) -> [Int] { ends[wordClass.index] }
}
