import ExpenseModel

/// A step that undo neither takes back nor reaches past, since what lies before it is not what the user just did.
package enum UndoStop: Sendable {
  /// Others rely on the group.
  case sharing(Identifier)
  /// A nil group is everything.
  case joining(Identifier?)
  /// With the path of the books as they were, unless they were empty.
  case restoring(former: String?)

  fileprivate static let key = "undo stop"

  fileprivate var stored: JSON {
    switch self {
    case .sharing(let group): ["sharing", JSON(group)]
    case .joining(let group): ["joining", JSON(group)]
    case .restoring(let former): ["restoring", JSON(former)]
    }
  }

  fileprivate init?(stored: JSON) {
    switch (stored[0].string, stored[1].identifier) {
    case ("sharing", let group?): self = .sharing(group)
    case ("joining", let group): self = .joining(group)
    case ("restoring", _): self = .restoring(former: stored[1].string)
    default: return nil
    }
  }
}

extension BooksReader {
  package func undoStop() throws -> UndoStop? { try localValue(UndoStop.key).flatMap { UndoStop(stored: $0["step"]) } }

  /// Turns that began at or before this position in the log are out of reach.
  func undoStopPosition() throws -> Int { try localValue(UndoStop.key)?["position"].int ?? 0 }
}

extension Books {
  func stopUndo(at step: UndoStop, position: Int) throws {
    guard try position >= undoStopPosition() else { return }
    try setLocalValue(["position": JSON(position), "step": step.stored], for: UndoStop.key)
  }
}
