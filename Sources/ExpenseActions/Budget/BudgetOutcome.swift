package enum BudgetOutcome: Sendable {}

package enum BudgetNotice: Sendable {}

package enum BudgetRefusal: Sendable {}

package enum BudgetQuestion: Sendable {
  package var slot: Question.Slot { .confirm }
}

/// What an entry means for the limits and bills that it touches.
package struct BudgetNote: Sendable {}
