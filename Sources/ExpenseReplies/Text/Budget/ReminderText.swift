import ExpenseActions
import ExpenseModel
import Grammars

/// Reminders, and the timer that runs them.
struct ReminderText {
  let voice: Voice

  func words(_ reminders: [Reminder]) -> String { voice.list(reminders.map(words)) }

  func words(_ reminder: Reminder) -> String {
    let text = voice.excerpt(reminder.text)
    let time = Digits.time(reminder.minuteOfDay)
    guard let lead = reminder.daysBefore else {
      return Say.reminderAt(text: text, when: RecurrenceText(voice: voice).days(reminder.recurrence), time: time)
    }
    return Say.reminderBeforeBills(name: text.isEmpty ? Say.reminderAllBills : text, count: lead, time: time)
  }

  func passage(_ setup: ReminderTimer.Setup) -> Passage {
    switch setup {
    case .systemd(let folder, let timer): command(Say.timerWritten(folder: folder), Say.timerCommand(timer: timer))
    case .launchd(let path): command(Say.timerAgentWritten(path: path), Say.timerAgentCommand)
    case .cron(let line): command(Say.timerCron, line)
    }
  }

  private func command(_ lead: String, _ command: String) -> Passage {
    Passage(said: lead + " " + command, shown: [Line(lead), Line("  " + command)])
  }
}
