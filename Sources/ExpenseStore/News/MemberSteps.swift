import ExpenseModel
import UnicodeText

/// Tells from a group's names and links who was renamed, merged or parted, and who joined.
struct MemberSteps {
  private let steps: [LogStep]
  private let books: BooksReader
  /// The position in the log just before the steps.
  private let start: Int

  init(_ steps: [LogStep], books: BooksReader, start: Int) {
    self.steps = steps
    self.books = books
    self.start = start
  }

  func alterations() throws -> [(device: Identifier, alteration: Alteration)] {
    var found: [(device: Identifier, alteration: Alteration)] = []
    var linked: Set<Identifier> = []
    for step in steps where step.kind == MemberLink.kind {
      guard let versions = Versions<MemberLink>(step) else { continue }
      linked.formUnion([versions.latest.first, versions.latest.second])
      if let alteration = try alteration(of: versions) { found.append((step.device, alteration)) }
    }
    for step in steps where step.kind == MemberName.kind {
      guard let versions = Versions<MemberName>(step), let old = versions.before, let new = versions.after,
        !linked.contains(new.person), try isMember(new.person, of: new.group)
      else { continue }
      found.append((step.device, .renamed(old.name, to: new.name, in: new.group)))
    }
    return found
  }

  private func alteration(of versions: Versions<MemberLink>) throws -> Alteration? {
    let link = versions.latest
    let ends = [link.first, link.second]
    let members = try ends.filter { try isMember($0, of: link.group) }
    if let member = members.first, versions.after?.isJoin == true {
      return try formerName(of: member, in: link.group).map { .joined(link.group, as: $0) }
    }
    guard versions.after != nil else {
      let names = try members.compactMap { try name(of: $0, in: link.group, at: .max) }
      return names.count == 2 ? .parted(names[0], names[1], in: link.group) : nil
    }
    let names = try ends.compactMap { try formerName(of: $0, in: link.group) }
    guard names.count == 2, names[0].storedKey != names[1].storedKey else { return nil }
    return .merged(names[0], names[1], in: link.group)
  }

  private func isMember(_ person: Identifier, of group: Identifier) throws -> Bool {
    try books.hasLogged(Membership(group: group, person: person).id)
  }

  /// As it was before the steps; or, for someone whom they brought, as it was first.
  private func formerName(of person: Identifier, in group: Identifier) throws -> String? {
    let first = try books.firstSequence(of: MemberName(group: group, person: person, name: "").id)
    return try name(of: person, in: group, at: max(start, first))
  }

  private func name(of person: Identifier, in group: Identifier, at position: Int) throws -> String? {
    let id = MemberName(group: group, person: person, name: "").id
    return try books.changes(of: id, kind: MemberName.kind, after: 0, through: position).liveFields?["name"].string
  }
}
