/// Someone as a phrase refers to them.
package enum SpokenPerson: Sendable, Hashable {
  package enum Pronoun: String, CaseIterable, Sendable {
    case me, other, us, everyone
    /// The money that a group holds in common, which pays and is paid as a person is.
    case kitty
    /// "the same three": those who shared the last entry.
    case same
  }

  case known(String)
  /// A near miss or sound-alike of a known name.
  case like(String, typed: String)
  case pronoun(Pronoun)
  case stranger(String)

  package static let me = SpokenPerson.pronoun(.me)
}

/// A group as a phrase refers to it.
package enum SpokenGroup: Sendable, Hashable {
  case known(String)
  case unknown(String)
}

extension Capture {
  /// The known name, or the typed one where a rare accent differs, since that may tell two namesakes apart.
  fileprivate var knownName: String {
    let typed = String(text)
    return typed.folded == name.folded && typed.storedKey != name.storedKey ? typed : name
  }
}

extension [Capture] {
  /// Everyone in every capture of a slot, in the order spoken.
  func people(_ slot: Slot) -> [SpokenPerson] {
    all(slot).flatMap(\.parts).compactMap { part in
      switch part.slot {
      case .known:
        part.text.folded == part.name.folded ? .known(part.knownName) : .like(part.name, typed: String(part.text))
      case .pronoun: SpokenPerson.Pronoun(rawValue: String(part.text)).map(SpokenPerson.pronoun)
      default: .stranger(String(part.text))
      }
    }
  }

  func group(_ slot: Slot = .group) -> SpokenGroup? {
    self[slot]?.parts.first.map { $0.slot == .known ? .known($0.knownName) : .unknown(String($0.text)) }
  }
}
