/// Something to tell the user at a time of day.
package struct Reminder: Record, Hashable {
  package static let kind = "reminder"
  /// The most days that a reminder may come before a bill.
  package static let leadLimit = 366

  package let id: Identifier
  /// What to do; or, before bills, which of them, and empty for all.
  package var text: String
  package var minuteOfDay: Int
  package var recurrence: Recurrence
  /// Set for a reminder of bills.
  package var daysBefore: Int?

  package init(id: Identifier, text: String, minuteOfDay: Int, recurrence: Recurrence, daysBefore: Int?) {
    self.id = id
    self.text = text
    self.minuteOfDay = minuteOfDay
    self.recurrence = recurrence
    self.daysBefore = daysBefore
  }

  package func isDue(at now: Moment) -> Bool {
    now.minuteOfDay >= minuteOfDay && recurrence.next(from: now.day) == now.day
  }

  /// The last of its days whose time has come.
  package func latestDay(at now: Moment) -> Day {
    recurrence.latest(upTo: now.minuteOfDay >= minuteOfDay ? now.day : now.day - 1)
  }

  package var scope: Identifier? { nil }

  package var fields: JSON {
    ["text": JSON(text), "minute": JSON(minuteOfDay), "recurrence": recurrence.stored, "before": JSON(daysBefore)]
  }

  package init?(id: Identifier, scope: Identifier?, fields: JSON) {
    guard let text = fields["text"].string, let minute = fields["minute"].int,
      (0..<Moment.minutesInDay).contains(minute),
      let recurrence = Recurrence(stored: fields["recurrence"]),
      (0...Self.leadLimit).contains(fields["before"].int ?? 0)
    else { return nil }
    self.init(id: id, text: text, minuteOfDay: minute, recurrence: recurrence, daysBefore: fields["before"].int)
  }
}
