package enum FileOutcome: Sendable {}

package enum FileNotice: Sendable {}

package enum FileRefusal: Sendable {}

package enum FileQuestion: Sendable {
  package var slot: Question.Slot { .confirm }
}
