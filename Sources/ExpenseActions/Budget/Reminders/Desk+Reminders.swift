import ExpenseModel
import ExpenseStore
import IntentParser

extension Desk {
  private static let toldKey = "reminded"
  private static let timerKey = "timer offered"
  private static let billReminderMinute = 9 * 60

  func remind(_ intent: ScheduleIntent) throws -> [BudgetOutcome] {
    let all = try books.all(Reminder.self).sorted { ($0.minuteOfDay, $0.id) < ($1.minuteOfDay, $1.id) }
    switch intent.action {
    case .reminders: return [.reminders(all)]
    case .timer:
      try books.setLocalValue(.bool(true), for: Self.timerKey)
      return [.timer(try ReminderTimer(surroundings).install(writingFiles: !surroundings.isDryRun))]
    case .forget:
      let words = Words(intent.title ?? intent.details.wording.description).essential
      let found = all.filter {
        (intent.details.minuteOfDay ?? $0.minuteOfDay) == $0.minuteOfDay
          && (intent.daysBefore == nil || $0.daysBefore != nil) && (words.all.isEmpty || Words($0.text).mention(words))
      }
      guard !found.isEmpty else { throw Refusal.budget(.noSuchReminder) }
      for reminder in found { try books.delete(reminder) }
      return [.remindersRemoved(found)]
    default:
      let reminder = try reminder(intent)
      try books.save(reminder)
      return [.reminderSet(reminder)] + (try offerTimer(intent).map { [.timer($0)] } ?? [])
    }
  }

  /// The reminders whose time has come today, and that `--remind` has not given yet.
  func untoldReminders() throws -> [Reminder] {
    let told = try books.localValue(Self.toldKey) ?? .null
    return try books.all(Reminder.self).filter { $0.isDue(at: books.now) && told[$0.id.text].day != today }
  }

  func markTold(_ reminders: [Reminder]) throws {
    let earlier = try books.localValue(Self.toldKey)?.members.filter { $0.value.day == today } ?? []
    try books.setLocalValue(.object(earlier + reminders.map { .init($0.id.text, JSON(today)) }), for: Self.toldKey)
  }

  func outcomes(of reminders: [Reminder]) throws -> [BudgetOutcome] {
    let bills = try reminders.flatMap(bills(announcedBy:)).inOrder
    return reminders.filter { $0.daysBefore == nil }.map(BudgetOutcome.reminded)
      + (bills.isEmpty ? [] : [.due(bills, until: nil)])
  }

  func bills(announcedBy reminder: Reminder) throws -> [Bill] {
    guard let lead = reminder.daysBefore else { return [] }
    return try bills(of: schedules(named: reminder.text), until: today + lead)
  }

  private func schedules(named text: String) throws -> [Schedule] {
    let all = try books.all(Schedule.self)
    return text.isEmpty ? all : Words(text).essential.pick(from: all) { Words(folded: $0.words).essential }
  }

  private func reminder(_ intent: ScheduleIntent) throws -> Reminder {
    let text = intent.title ?? intent.details.wording.description ?? ""
    var terms = intent
    if let date = intent.details.date, date.offset != nil { throw Refusal.unplaced(date.text) }
    // "at 9" could be morning or evening, so it is asked about like no time at all.
    if let amount = intent.details.amount, Int(amount.text) ?? .max > 12 { throw Refusal.unplaced(amount.text) }
    if terms.recurrence.unit == nil, terms.recurrence.weekdays.isEmpty {
      let isMonthly = !terms.recurrence.days.isEmpty || terms.details.date?.day != nil
      terms.recurrence.unit = isMonthly ? .month : terms.details.date == nil ? .day : .week
    }
    if intent.daysBefore != nil, !text.isEmpty, try schedules(named: text).isEmpty {
      throw Refusal.budget(.noSuchSchedule(text))
    }
    guard intent.daysBefore ?? 0 <= Reminder.leadLimit else { throw Refusal.budget(.unclearRecurrence) }
    let recurrence = try recurrence(terms)
    guard let minute = intent.details.minuteOfDay ?? intent.daysBefore.map({ _ in Self.billReminderMinute }) else {
      throw asking(.reminderTime)
    }
    // Saying the same reminder again replaces it.
    let key = intent.daysBefore == nil ? "reminder \(minute) \(recurrence.days) " : "bill reminder "
    return Reminder(
      id: Identifier(naming: key + text.folded), text: text, minuteOfDay: minute, recurrence: recurrence,
      daysBefore: intent.daysBefore)
  }

  /// Asks once on each device.
  private func offerTimer(_ intent: ScheduleIntent) throws -> ReminderTimer.Setup? {
    guard try books.localValue(Self.timerKey) == nil else { return nil }
    guard let isWanted = intent.wantsTimer else { throw yesOrNo(.wantsTimer, into: \.wantsTimer) }
    try books.setLocalValue(.bool(true), for: Self.timerKey)
    return isWanted ? try ReminderTimer(surroundings).install(writingFiles: !surroundings.isDryRun) : nil
  }
}
