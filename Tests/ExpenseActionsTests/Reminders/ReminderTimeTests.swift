import ExpenseModel
import TestSupport
import Testing

struct ReminderTimeTests {
  private func home() throws -> Home {
    let home = try Home("rent 900 on the 1st of every month")
    try home.say("remind me at 11pm to do my expenses")
    try home.done("no")
    return home
  }

  @Test(arguments: [
    ("remind me at 9am to log my spending", "09:00"), ("remind me at 08:30 to log my spending", "08:30"),
    ("remind me at 8:30am to log my spending", "08:30"), ("remind me at 08:30 pm to log my spending", "20:30"),
    ("remind me to log my spending at 7:45", "07:45"), ("remind me to log my spending at 830 am", "08:30"),
    ("remind me at 9 in the morning to log my spending", "09:00"), ("remind me at 8.30pm to log it all", "20:30"),
    ("remind me at 20.30 to log my spending", "20:30"), ("remind me at 7 tonight to log my spending", "19:00"),
    ("remind me at half past eight in the evening to log my spending", "20:30"),
    ("remind me at quarter to nine pm to log my spending", "20:45"), ("remind me at 12am to log it all", "00:00"),
    ("remind me about bills 3 days before at 8am", "08:00"), ("remind me at 07:15 about bills 2 days before", "07:15"),
    ("remind me about bills at 7:15 a day before", "07:15"), ("remind me about bills 3 days before", "09:00"),
  ])
  func aReminderIsForTheTimeThatWasSaid(phrase: String, time: String) throws {
    #expect(try home().done(phrase)["time"].string == time)
  }

  @Test(arguments: ["remind me about bills 3 days before at 8", "remind me at 8 to log my spending"])
  func anHourThatCouldBeEitherIsAskedAbout(phrase: String) throws {
    let home = try home()
    #expect(try home.say(phrase).say == "At what time?")
    #expect(try home.done("8pm")["time"] == "20:00")
  }

  @Test(arguments: [
    ("remind me at 9am to log my spending", ["03-18T19:35": false, "03-19T08:55": false, "03-19T09:00": true]),
    ("remind me at 23:58 to log my spending", ["03-18T23:55": false, "03-19T00:00": true, "03-19T00:05": false]),
    ("remind me at 9pm to log my spending", ["03-19T08:00": false, "03-19T21:00": true]),
    (
      "remind me every Sunday at 6pm to log my spending",
      ["03-21T19:00": false, "03-23T08:00": true, "03-23T09:00": false]
    ),
  ])
  func aReminderComesOnceAndNeverEarly(phrase: String, runs: [String: Bool]) throws {
    let home = try home()
    try home.done(phrase)
    for (time, isGiven) in runs.sorted(by: { $0.key < $1.key }) {
      home.restart(at: "2026-" + time)
      #expect(try home.conversation.reminders().say.contains("log my spending") == isGiven, "\(time)")
    }
  }
}
