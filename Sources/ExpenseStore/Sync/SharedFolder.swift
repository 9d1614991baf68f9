import ExpenseModel

/// A folder that this device shares through, and how far the exchange with it has got.
package struct SharedFolder: Equatable, Sendable {
  struct OwnFile: Equatable {
    let name: String
    let changes: Int
    let size: Int
  }

  /// A file that could not be used. It is tried again when its stamp changes.
  struct Skipped: Equatable {
    let fault: SyncFile.Fault
    let stamp: String
  }

  package let path: String
  /// Nil for a folder that holds everything.
  package let group: Identifier?
  /// When it last brought a change, in milliseconds.
  package internal(set) var lastReceived: Int?
  /// The folder holds every change in its scope up to this place in the log.
  var sent = 0
  /// The version that this device writes its files in. It never falls, so that an earlier release stays stopped.
  var format = SyncFile.firstVersion
  /// The folder may lack changes from before `sent`.
  var needsRepair = true
  var own: [OwnFile] = []
  var seen: Set<String> = []
  var skipped: [String: Skipped] = [:]
  /// The lasting troubles that the user has heard of.
  var told: Set<String> = []
  /// Receipts that only one side has so far, and the state of their files when that was found.
  var receipts: Set<String> = []
  var receiptsStamp = ""
  /// Members' names and links as these books last had them, which tells a change made here from one made elsewhere.
  var names: [Identifier: String] = [:]
  var links: Set<Identifier> = []
  /// The users of the devices that write to a folder that holds everything.
  var owners: Set<Identifier> = []

  /// Whether the group takes two people for one who stay two in these books.
  package var keepsPeopleApart: Bool { told.contains { $0.hasPrefix(Exchange.linkKey) } }

  var directory: Directory { Directory(path: path) }

  /// The folder's names, or nil if it is away. One that has lost every file is taken for an unmounted drive.
  func listing() -> [String]? {
    guard let names = directory.names() else { return nil }
    return (own.isEmpty && seen.isEmpty) || names.contains(where: \.isSyncFileName) ? names : nil
  }
}

extension String {
  var isSyncFileName: Bool { utf8.reversed().starts(with: SyncFile.ending.utf8.reversed()) }
}

extension SharedFolder {
  init?(stored: JSON) {
    func strings(_ key: String) -> Set<String> { Set(stored[key].elements.compactMap(\.string)) }
    func ids(_ key: String) -> Set<Identifier> { Set(stored[key].elements.compactMap(\.identifier)) }
    guard let path = stored["path"].string else { return nil }
    self.init(path: path, group: stored["group"].identifier)
    lastReceived = stored["received"].int
    sent = stored["sent"].int ?? 0
    format = stored["format"].int ?? SyncFile.firstVersion
    needsRepair = stored["repair"].isTrue
    own = stored["own"].elements.map {
      OwnFile(name: $0[0].string ?? "", changes: $0[1].int ?? 0, size: $0[2].int ?? 0)
    }
    seen = strings("seen")
    told = strings("told")
    receipts = strings("receipts")
    receiptsStamp = stored["receipts_stamp"].string ?? ""
    links = ids("links")
    owners = ids("owners")
    for file in stored["skipped"].members {
      let fault = file.value[0].string.flatMap(SyncFile.Fault.init) ?? .damaged
      // A later version may be able to read what this one could not.
      let stamp = stored["version"].int == SyncFile.version ? file.value[1].string : nil
      skipped[file.key] = Skipped(fault: fault, stamp: stamp ?? "")
    }
    for name in stored["names"].members {
      if let person = Identifier(text: name.key) { names[person] = name.value.string }
    }
  }

  var stored: JSON {
    [
      "path": JSON(path),
      "group": JSON(group),
      "received": JSON(lastReceived),
      "sent": JSON(sent),
      "format": JSON(format),
      "version": JSON(SyncFile.version),
      "repair": JSON(flag: needsRepair),
      "own": .array(own.map { [JSON($0.name), JSON($0.changes), JSON($0.size)] }),
      "seen": .array(seen.map(JSON.string)),
      "told": .array(told.map(JSON.string)),
      "receipts": .array(receipts.map(JSON.string)),
      "receipts_stamp": JSON(receiptsStamp),
      "links": .array(links.map { JSON($0) }),
      "owners": .array(owners.map { JSON($0) }),
      "skipped": .object(skipped.map { .init($0.key, [JSON($0.value.fault.rawValue), JSON($0.value.stamp)]) }),
      "names": .object(names.map { .init($0.key.text, JSON($0.value)) }),
    ]
  }
}
