/// What a word can be, whichever phrase it stands in. A word may have several.
enum LexicalClass: String, CaseIterable {
  // The few small words that change a meaning. Where a word has several, the first counts.
  case negation, modal, auxiliary, pronoun, determiner, preposition, conjunction, comparative, interjection
  case questionWord = "question-word"
  // Parts of speech.
  case noun, verb, adjective, adverb
  case mostlyVerb = "mostly-verb"
  case mostlyAdjective = "mostly-adjective"
  case mostlyAdverb = "mostly-adverb"
  // What a noun names.
  case goods, service, place, person, time, shop
  // Forms.
  case plural, past, gerund
  /// Skipped when a shop's name is matched, as marks are.
  case nameJoiner = "name-joiner"

  /// The position among all classes, which is the byte that the compiler stores a case as.
  var index: Int { Int(unsafeBitCast(self, to: UInt8.self)) }
}

/// Some lexical classes, a bit for each.
struct LexicalClasses: Hashable, Sendable {
  static let functionWords = LexicalClasses(
    .negation, .modal, .auxiliary, .pronoun, .determiner, .preposition, .conjunction, .comparative, .interjection,
    .questionWord)

  private static let all = LexicalClass.allCases

  private(set) var bits = 0

  init(bits: Int) { self.bits = bits }

  init(_ classes: LexicalClass...) { for one in classes { insert(one) } }

  var isEmpty: Bool { bits == 0 }
  var first: LexicalClass? { isEmpty ? nil : Self.all[bits.trailingZeroBitCount] }

  func has(_ one: LexicalClass) -> Bool { bits >> one.index & 1 == 1 }
  func overlaps(_ other: LexicalClasses) -> Bool { bits & other.bits != 0 }
  func intersection(_ other: LexicalClasses) -> LexicalClasses { LexicalClasses(bits: bits & other.bits) }
  mutating func insert(_ one: LexicalClass) { bits |= 1 << one.index }
  mutating func formUnion(_ other: LexicalClasses) { bits |= other.bits }
}
