/// One part of a receipt, as in "15 of that was wine".
package struct SpokenPart: Sendable, Equatable {
  package enum Size: Sendable, Equatable {
    case amount(SpokenAmount)
    case percent(Numeral)
    case fraction(Int, over: Int)
    case rest
  }

  package var size: Size
  package var label: String

  package init(_ size: Size, label: String) {
    self.size = size
    self.label = label
  }

  fileprivate init(_ parts: [Capture]) {
    label = parts.text(.name) ?? ""
    if let denominator = parts.int(.denominator) {
      size = .fraction(parts.whole(.number) ?? 1, over: max(1, denominator))
    } else {
      size = parts.amount(.amount).map(Size.amount) ?? parts.numeral(.percent).map(Size.percent) ?? .rest
    }
  }
}

extension [Capture] {
  /// In "15 of the Tesco one was wine", the size and the name of one part stand apart.
  var spokenParts: [SpokenPart] {
    let pieces = all(.part).map(\.parts)
    guard pieces.count == 2, !pieces[0].has(.name) else { return pieces.map(SpokenPart.init) }
    return [SpokenPart(pieces[0] + pieces[1])]
  }
}
