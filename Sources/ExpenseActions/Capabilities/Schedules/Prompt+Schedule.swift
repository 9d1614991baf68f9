import IntentParser

extension Prompt {
  private static let daysOfMonth = 1...31
  /// Any other hour could be morning or evening.
  private static let plainHours = 13...23

  /// A question about a schedule, whose answer may be any part of one, such as "every Friday" or a bare "25".
  static func aboutSchedule(_ question: BudgetQuestion) -> Prompt {
    Prompt(.budget(question)).accepting { request, reading, _ in
      guard case .schedule(var intent) = request.intent, reading.strays.isEmpty,
        take(reading.intent, answering: question, into: &intent)
      else { return false }
      request.intent = .schedule(intent)
      return true
    }
  }

  private static func take(_ said: Intent, answering question: BudgetQuestion, into intent: inout ScheduleIntent)
    -> Bool
  {
    if case .dueDay = question, case .answer(let pick) = said, let position = pick.position {
      // With nothing to pick from, "the 22nd" and "the last" are days of the month.
      intent.recurrence.days = [position < 0 ? daysOfMonth.upperBound : position]
      return true
    }
    guard let details = said.details.first, details.wording.description == nil else { return false }
    if case .schedule(let answer) = said, answer.action == .add {
      intent.details.merge(answer.details)
      intent.recurrence.merge(answer.recurrence)
      intent.start = answer.start ?? intent.start
      intent.varies = answer.varies || intent.varies
      return true
    }
    // A bare number answers the question; it must not replace the amount.
    guard question.slot != .amount, case .number(let number)? = details.amount?.sum else { return false }
    switch (question, number.whole) {
    case (.dueDay, let day?) where daysOfMonth.contains(day): intent.recurrence.days = [day]
    case (.reminderTime, let hour?) where plainHours.contains(hour): intent.details.minuteOfDay = hour * 60
    default: break
    }
    return true
  }
}
