package enum SyncOutcome: Sendable {}

package enum SyncNotice: Sendable {}

package enum SyncRefusal: Sendable {}

package enum SyncQuestion: Sendable {
  package var slot: Question.Slot { .confirm }
}
