import ExpenseModel
import ExpenseStore

/// Once everything has been carried, devices agree on all that they share.
struct Agreement {
  /// A group, or everything, as one device has it. People go by the least of their identifiers that the group knows.
  private struct Picture: Equatable {
    var entries: [String] = []
    var terms: [String] = []
    var nets = Nets()
  }

  let homes: [Device: Home]

  func check() throws {
    var pictures: [Identifier?: [(device: Device, picture: Picture)]] = [:]
    for device in Device.allCases {
      try homes[device]?.read { books in
        for folder in try books.sharedFolders() {
          pictures[folder.group, default: []].append((device, try picture(of: folder.group, in: books)))
        }
      }
    }
    for (group, shared) in pictures {
      for other in shared.dropFirst() {
        let first = shared[0]
        let details = "\(first.device): \(first.picture)\n\(other.device): \(other.picture)"
        try require(first.picture.entries == other.picture.entries, "Devices have the same entries", details)
        try require(first.picture.terms == other.picture.terms, "Devices have the same terms", details)
        guard try !keepsApart(first.device, in: group), try !keepsApart(other.device, in: group) else { continue }
        try require(first.picture.nets == other.picture.nets, "Devices have the same balances", details)
      }
    }
  }

  /// Whether the user was told that two people whom the group takes for one stay two here.
  private func keepsApart(_ device: Device, in group: Identifier?) throws -> Bool {
    try homes[device]?.read { try $0.sharedFolders().contains { $0.group == group && $0.keepsPeopleApart } } ?? false
  }

  private func picture(of group: Identifier?, in books: BooksReader) throws -> Picture {
    let roster = try books.roster()
    let members = try books.all(Membership.self).filter { $0.group == group }.map(\.person)
    func name(_ person: Identifier) -> String {
      (members.filter { roster.canonical($0) == person }.min() ?? person).text
    }
    var filter = EntryFilter()
    filter.pool = group.map { .group($0) }
    let entries = try books.entries(filter, .oldestFirst)
    var picture = Picture()
    picture.entries = entries.map { "\($0.id.text) \($0.day.iso) \($0.description) \($0.amount)" }.sorted()
    picture.nets = Nets(of: entries, name: name)
    let records = try books.rawRecords().filter { group == nil || $0.scope == group }
    picture.terms = records.map {
      "\($0.kind) \($0.id.text) \($0.fields.members.map { $0.key + " " + $0.value.text }.sorted())"
    }.sorted()
    return picture
  }
}
