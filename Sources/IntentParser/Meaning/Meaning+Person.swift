extension Meaning {
  /// Someone as a phrase refers to them.
  public struct Person: Sendable, Hashable, CustomStringConvertible {
    /// "I", "me"
    public static let speaker = Person(.pronoun(.me))
    /// "he", "her", "they"
    public static let other = Person(.pronoun(.other))
    /// "us"
    public static let us = Person(.pronoun(.us))
    /// "everyone"
    public static let everyone = Person(.pronoun(.everyone))

    /// One of the people that the parser was given, whom a near miss such as "Ana" also stands for.
    public static func known(_ name: String) -> Person { Person(.known(name)) }

    /// A name that the parser was not given, as typed.
    public static func stranger(_ name: String) -> Person { Person(.stranger(name)) }

    private let spoken: SpokenPerson

    /// The name, or nil for a pronoun.
    public var name: String? { if case .pronoun = spoken { nil } else { description } }

    /// Whether this is one of the people that the parser was given.
    public var isKnown: Bool { if case .known = spoken { true } else { false } }

    /// The name, or else "me", "other", "us", "everyone", "kitty" or "same".
    public var description: String {
      switch spoken {
      case .known(let name), .like(let name, _), .stranger(let name): name
      case .pronoun(let pronoun): pronoun.rawValue
      }
    }

    init(_ person: SpokenPerson) {
      if case .like(let name, _) = person { spoken = .known(name) } else { spoken = person }
    }
  }
}
