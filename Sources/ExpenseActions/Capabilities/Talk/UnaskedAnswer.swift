import IntentParser

/// An answer that no open question took.
struct UnaskedAnswer: Capability {
  let turn: Turn

  static func access(for intent: AnswerIntent) -> Access { .reads }

  func run(_ intent: AnswerIntent) throws -> Step { throw Refusal.nothingOpen }
}
