import Platform

/// Has the system's own scheduler run `--remind`.
///
/// It runs every few minutes rather than at each reminder's time, so that it never has to be written again.
package struct ReminderTimer {
  package enum Setup: Sendable {
    /// The units were written to this folder, and the timer of this name is yet to be enabled.
    case systemd(folder: String, timer: String)
    /// The agent was written to this path, and runs from the next login, or once it is loaded.
    case launchd(path: String)
    case cron(line: String)
  }

  private static let agentFile = ReminderJob.name + ".plist"
  /// The variables that say what day it is and how money is written.
  private static let keptVariables = ["TZ", "LANG", "LC_ALL", "LC_MONETARY", "LC_TIME"]

  private let surroundings: Surroundings

  init(_ surroundings: Surroundings) { self.surroundings = surroundings }

  /// Prepares the job for whichever scheduler there is. Starting it is left to the user.
  func install(writingFiles: Bool) throws -> Setup {
    let job = try job()
    if surroundings.hasUserSystemd, let base = surroundings.configurationFolder {
      let folder = base + "/systemd/user"
      let timer = ReminderJob.name + ".timer"
      if writingFiles {
        try write(job.systemdService, as: ReminderJob.name + ".service", in: folder)
        try write(job.systemdTimer, as: timer, in: folder)
      }
      return .systemd(folder: folder, timer: timer)
    }
    if surroundings.program(named: "launchctl") != nil, let base = surroundings.userFolder {
      let folder = base + "/Library/LaunchAgents"
      if writingFiles { try write(job.launchdAgent, as: Self.agentFile, in: folder) }
      return .launchd(path: "\(folder)/\(Self.agentFile)")
    }
    return .cron(line: job.crontabLine)
  }

  private func job() throws -> ReminderJob {
    guard let program = surroundings.programs.ownPath else { throw Refusal.budget(.programNotFound) }
    // A scheduler starts with an empty environment, and in another folder.
    var variables = [
      (name: ReminderJob.timerVariable, value: "1"),
      (name: "QUICKSPEND_HOME", value: Files.absolute(surroundings.home) ?? surroundings.home),
    ]
    for name in Self.keptVariables {
      if let value = surroundings.variables[name] { variables.append((name, value)) }
    }
    return ReminderJob(program: program, variables: variables)
  }

  private func write(_ text: String, as name: String, in folder: String) throws {
    try Files.makeFolder(folder)
    try Files.write(Array(text.utf8), to: "\(folder)/\(name)", durably: true)
  }
}
