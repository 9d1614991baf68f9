import IntentParser

/// A few words that vary the question before them, such as "and last month?".
struct FollowUps: Capability {
  let turn: Turn

  static func access(for intent: FollowUpIntent) -> Access { .reads }

  func run(_ intent: FollowUpIntent) throws -> Step { try continueTopic(with: .followUp(intent)) }

  func continueTopic(with intent: Intent) throws -> Step {
    guard let whole = intent.continuing(turn.earlier.topic) else { throw turn.speech.notUnderstood }
    return .handOver(whole)
  }
}
