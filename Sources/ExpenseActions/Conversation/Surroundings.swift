import ExpenseModel

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// Where the books are, what time it is, and which conventions the user follows.
public struct Surroundings: Sendable {
  /// An environment variable that cannot be used.
  public struct BadVariable: Error, Sendable {
    /// The variable's name.
    public let name: String
    /// What it was set to.
    public let value: String
  }

  /// The one folder that holds all state.
  public var home: String
  /// Understand and reply, but store nothing.
  public var isDryRun = false
  /// Answer confirmations with yes. This never fills a missing slot.
  public var assumesYes = false

  package var clock: @Sendable () -> Moment
  package let moneyRegion: Region
  package let dateRegion: Region
  /// The variables that it was made from.
  package let variables: [String: String]
  /// Told how many of how many rows a long job has done.
  package var progress: (@Sendable (Int, Int) -> Void)?
  /// Whether the entries of a long list may be left in the books until the reply is written, which must be at once.
  package var streamsLongLists = false
  /// What "~" means in a path.
  package let userFolder: String?

  /// Reads QUICKSPEND_HOME, QUICKSPEND_NOW, the locale's name and the XDG data folder from these variables.
  ///
  ///     let surroundings = try Surroundings(variables: ["QUICKSPEND_HOME": folder, "LANG": "en_IE.UTF-8"])
  public init(variables: [String: String]) throws(BadVariable) {
    func first(_ names: String...) -> String? { names.lazy.compactMap { variables[$0] }.first { !$0.isEmpty } }
    self.variables = variables
    userFolder = first("HOME")
    let data = first("XDG_DATA_HOME").flatMap { $0.first == "/" ? $0 : nil } ?? userFolder.map { $0 + "/.local/share" }
    guard let home = first("QUICKSPEND_HOME") ?? data.map({ $0 + "/quickspend" }) else {
      throw BadVariable(name: "QUICKSPEND_HOME", value: "")
    }
    self.home = home
    moneyRegion = Region(localeName: first("LC_ALL", "LC_MONETARY", "LANG") ?? "")
    dateRegion = Region(localeName: first("LC_ALL", "LC_TIME", "LANG") ?? "")
    tzset()
    guard let text = first("QUICKSPEND_NOW") else {
      clock = { Moment.now }
      return
    }
    guard let fixed = Moment(localTime: text) else { throw BadVariable(name: "QUICKSPEND_NOW", value: text) }
    clock = { fixed }
  }
}

extension Moment {
  fileprivate static var now: Moment {
    var time = timespec()
    clock_gettime(CLOCK_REALTIME, &time)
    return Moment(inLocalZone: time.tv_sec * 1000 + time.tv_nsec / 1_000_000)
  }

  /// An instant as the clocks of this process's zone showed it.
  package init(inLocalZone milliseconds: Int) {
    var (seconds, parts) = (time_t(milliseconds / 1000), tm())
    localtime_r(&seconds, &parts)
    self.init(milliseconds: milliseconds, secondsEastOfUTC: parts.tm_gmtoff)
  }

  /// Reads "2026-03-18T19:30:00"; the seconds, or the whole time, may be left out.
  package init?(localTime text: String) {
    let halves = text.split(maxSplits: 1) { $0 == "T" || $0 == " " }
    guard let day = halves.first.flatMap({ Day(iso: $0) }), (1971...2999).contains(day.parts.year) else { return nil }
    let time = halves.count > 1 ? halves[1].split(separator: ":").map { Int($0) ?? -1 } : [12, 0]
    guard (2...3).contains(time.count), zip(time, [24, 60, 60]).allSatisfy({ (0..<$1).contains($0) }) else {
      return nil
    }
    let local = day.number * 86_400 + zip(time, [3600, 60, 1]).reduce(0) { $0 + $1.0 * $1.1 }
    let guess = Moment(inLocalZone: local * 1000).secondsEastOfUTC
    let offset = Moment(inLocalZone: (local - guess) * 1000).secondsEastOfUTC
    self.init(milliseconds: (local - offset) * 1000, secondsEastOfUTC: offset)
  }
}
