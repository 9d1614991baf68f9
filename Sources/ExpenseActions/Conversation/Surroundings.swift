import ExpenseModel
import Platform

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
  /// Told of each action that is performed.
  package var witness: (@Sendable (ActionKind) -> Void)?
  /// Whether the entries of a long list may be left in the books until the reply is written, which must be at once.
  package var streamsLongLists = false
  /// Whether the process ends after one turn, so that opening and closing the books is most of its work.
  package var isBrief = false
  /// What "~" means in a path.
  package let userFolder: String?

  /// Reads QUICKSPEND_HOME, QUICKSPEND_NOW, the locale's name and the XDG data folder from these variables.
  ///
  ///     let surroundings = try Surroundings(variables: ["QUICKSPEND_HOME": folder, "LANG": "en_IE.UTF-8"])
  public init(variables: [String: String]) throws(BadVariable) {
    func first(_ names: String...) -> String? { names.lazy.compactMap { variables[$0] }.first { !$0.isEmpty } }
    self.variables = variables
    userFolder = first("HOME")
    let data = Self.baseFolder(first("XDG_DATA_HOME")) ?? userFolder.map { $0 + "/.local/share" }
    guard let home = first("QUICKSPEND_HOME") ?? data.map({ $0 + "/quickspend" }) else {
      throw BadVariable(name: "QUICKSPEND_HOME", value: "")
    }
    self.home = home
    moneyRegion = Region(localeName: first("LC_ALL", "LC_MONETARY", "LANG") ?? "")
    dateRegion = Region(localeName: first("LC_ALL", "LC_TIME", "LANG") ?? "")
    Moment.readLocalZone()
    guard let text = first("QUICKSPEND_NOW") else {
      clock = { Moment.now }
      return
    }
    guard let fixed = Moment(localTime: text) else { throw BadVariable(name: "QUICKSPEND_NOW", value: text) }
    clock = { fixed }
  }

  /// Where the user's programs keep their settings.
  var configurationFolder: String? {
    Self.baseFolder(variables["XDG_CONFIG_HOME"]) ?? userFolder.map { $0 + "/.config" }
  }

  /// The XDG rules say to ignore a relative path.
  private static func baseFolder(_ value: String?) -> String? { value?.first == "/" ? value : nil }
}
