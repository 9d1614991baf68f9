import ExpenseModel
import ExpenseStore
import Foundation
import Platform
import TestSupport
import Testing

/// Five devices, each with its own copy of the folder and its own idea of the time, and a careless carrier.
struct SyncSimulationTests {
  static let runs = ProcessInfo.processInfo.environment["QUICKSPEND_SYNC_RUNS"].flatMap { Int($0) } ?? 30
  static let firstSeed = ProcessInfo.processInfo.environment["QUICKSPEND_SYNC_SEED"].flatMap { Int($0) } ?? 0

  @Test func everyDeviceEndsWithTheSameBooks() throws {
    var clashes = 0
    for seed in Self.firstSeed..<Self.firstSeed + Self.runs {
      var simulation = try Simulation(seed: seed)
      for _ in 0..<60 { try simulation.step() }
      try simulation.deliverEverything()
      let books = try simulation.devices.map { try $0.snapshot(of: simulation.group) }
      for other in books.dropFirst() {
        try #require(other.members == books[0].members, "seed \(seed)")
        try #require(other.entries == books[0].entries && other.balances == books[0].balances, "seed \(seed)")
      }
      try #require(simulation.made.subtracting(simulation.atRisk).isSubset(of: books[0].entries.keys), "seed \(seed)")
      try #require(Set(books[0].entries.keys).isSubset(of: simulation.made), "seed \(seed)")
      try #require(Set(books[0].members.values).count == books[0].members.count, "seed \(seed)")
      try #require(simulation.devices.allSatisfy { try !$0.folder.contents.contains("secret") }, "seed \(seed)")
      clashes += simulation.devices.map(\.clashes).reduce(0, +)
    }
    #expect(clashes > 0, "the runs must be rough enough to clash")
  }
}

private final class Device {
  struct Snapshot: Equatable {
    var entries: [Identifier: Entry] = [:]
    var members: [Identifier: String] = [:]
    var balances: [Identifier: Int] = [:]
  }

  let books: Books
  let folder: Folder
  var milliseconds: Int
  /// The files that the carrier brought. The rest are the device's own.
  var brought: Set<String> = []
  var clashes = 0

  init(milliseconds: Int) throws {
    (self.milliseconds, folder) = (milliseconds, try Folder())
    books = try Books(folder: nil)
  }

  var ownFiles: [String] { folder.names.filter { !brought.contains($0) } }

  func write<Value>(_ work: (Books) throws -> Value) throws -> Value {
    milliseconds += 1000
    try books.begin(at: Moment(milliseconds: milliseconds, secondsEastOfUTC: 0), writing: true)
    try books.ensureUser()
    let value = try work(books)
    try books.commit()
    return value
  }

  /// Exchanges only when the quick look says so, as a turn does. Says whether it did.
  @discardableResult
  func sync(thoroughly: Bool = false) throws -> Bool {
    guard try thoroughly || books.needsExchange(lookingForNews: true) else { return false }
    clashes += try write { try $0.exchange(thoroughly: thoroughly) }.clashes.count
    return true
  }

  func snapshot(of group: Identifier) throws -> Snapshot {
    try write { books in
      var snapshot = Snapshot()
      var summed: [Share] = []
      for var entry in try books.entries(EntryFilter(), .oldestFirst) where entry.group == group {
        entry.number = 0
        snapshot.entries[entry.id] = entry
        summed += entry.effects
      }
      for member in try books.roster().members(of: group) {
        snapshot.members[member] = try books.roster().person(member)?.name
      }
      for debt in try books.plans(in: group).flatMap(\.debts) {
        snapshot.balances[debt.to, default: 0] += debt.minor
        snapshot.balances[debt.from, default: 0] -= debt.minor
      }
      #expect(snapshot.balances == Dictionary(uniqueKeysWithValues: summed.merged().map { ($0.person, $0.minor) }))
      return snapshot
    }
  }
}

private struct Simulation {
  static let names = ["Sam", "Anna", "Ben", "Chloe", "Dev"]
  var random: Seeded
  let devices: [Device]
  let group: Identifier
  var made: Set<Identifier> = []
  /// Entries that someone deleted, moved or undid at some point.
  var atRisk: Set<Identifier> = []

  init(seed: Int) throws {
    var random = Seeded(seed)
    devices = try Self.names.map { _ in
      try Device(milliseconds: 1_773_860_000_000 + random.pick([0, 0, 0, 1, -1, 9000]) * 3_600_000)
    }
    self.random = random
    let first = devices[0]
    group = try first.write { books in
      let group = Group(id: books.newID(), name: "Flat")
      try books.save(group)
      for name in Self.names {
        let person = Person(id: name == "Sam" ? try books.roster().user : books.newID(), name: name)
        try books.save(person)
        try books.save(Membership(group: group.id, person: person.id))
      }
      _ = try books.share(group.id, through: first.folder.path)
      return group.id
    }
    try first.sync()
    for (device, name) in zip(devices, Self.names).dropFirst() {
      try carryAll(from: first, to: device)
      _ = try device.write { books in
        try books.join(books.invitation(at: device.folder.path), as: name)
      }
    }
  }

  mutating func step() throws {
    let (device, other) = (random.pick(devices), random.pick(devices))
    switch random.number(0...19) {
    case 0...10:
      try device.write { books in
        let start = try books.lastSequence()
        if try act(on: books) { try books.closeTurn(after: start) }
      }
      if random.number(0...3) > 0 { try device.sync() }
    case 11...14 where device !== other:
      try carryAll(from: other, to: device)
      try device.sync()
    case 15...18 where device !== other:
      for name in other.ownFiles where random.number(0...1) == 0 {
        let bytes = try other.folder.read(name)
        let copy = random.number(0...4) == 0 ? "conflict-" + name : name
        try device.folder.put(bytes.prefix(random.pick([bytes.count, random.number(0...bytes.count)])), as: copy)
        device.brought.insert(copy)
      }
      try device.sync()
    case 19 where device.ownFiles.count > 1:
      let name = random.pick(device.ownFiles)
      if random.number(0...1) == 0 {
        try device.folder.put(device.folder.read(name).dropLast(random.number(1...99)), as: name)
      } else {
        Files.remove("\(device.folder.path)/\(name)")
      }
    default: try device.sync()
    }
  }

  func deliverEverything() throws {
    for device in devices { try device.sync(thoroughly: true) }
    for _ in 0..<10 {
      for device in devices { for other in devices where other !== device { try carryAll(from: other, to: device) } }
      if try devices.count(where: { try $0.sync() }) == 0 { return }
    }
    Issue.record("The devices never fell quiet.")
  }

  /// Brings one device's files up to date on another, removals included.
  private func carryAll(from source: Device, to target: Device) throws {
    let (own, writer) = (source.ownFiles, source.books.local.device?.text ?? "?")
    for name in own {
      let bytes = try source.folder.read(name)
      if (try? target.folder.read(name)) != bytes { try target.folder.put(bytes, as: name) }
      target.brought.insert(name)
    }
    for name in target.folder.names where name.hasPrefix(writer) && !own.contains(name) {
      Files.remove("\(target.folder.path)/\(name)")
    }
  }

  /// Does something that a user might. Says whether it is a turn for undo.
  private mutating func act(on books: Books) throws -> Bool {
    let entries = try books.entries(EntryFilter(), .oldestFirst).filter { $0.group == group }
    let old = entries.isEmpty ? nil : random.pick(Array(entries.prefix(3)))
    switch (random.number(0...13), old) {
    case (0...2, let old?):
      var new = old
      let money = try entry(old.id, in: books)
      (new.amount, new.paid, new.owed) = (money.amount, money.paid, money.owed)
      try books.replace(old, with: &new)
    case (3...4, let old?):
      var new = old
      (new.category, new.note) = (random.pick(["food", "fun", old.category]), random.pick([nil, "noted"]))
      try books.replace(old, with: &new)
    case (5, let old?):
      atRisk.insert(old.id)
      try books.delete(old)
    case (6, let old?):
      var new = old
      (new.group, new.description) = (nil, "secret")
      atRisk.insert(old.id)
      try books.replace(old, with: &new)
    case (7...8, _):
      let reversal = try random.number(0...2) == 0 ? books.redo() : books.undo()
      atRisk.formUnion(reversal?.entries.compactMap { $0.before?.id } ?? [])
      atRisk.formUnion(entries.map(\.id).filter { id in (try? books.number(of: id).flatMap(books.entry))?.id != id })
      return false
    case (9, _):
      var bill = try entry(Identifier(naming: "month \(random.number(1...2))", within: group), in: books)
      if try books.addScheduled(&bill) { made.insert(bill.id) }
      return false
    case (10, _):
      guard try !books.roster().people.contains(where: { $0.name == "Tom" }) else { return false }
      let tom = Person(id: books.newID(), name: "Tom")
      try books.save(tom)
      try books.save(Membership(group: group, person: tom.id))
      return false
    default:
      var new = try entry(books.newID(), in: books)
      try books.add(&new)
      made.insert(new.id)
    }
    return true
  }

  private mutating func entry(_ id: Identifier, in books: Books) throws -> Entry {
    let members = try books.roster().members(of: group)
    let owed = (0..<2).map { _ in Share(random.pick(members), random.number(1...5000)) }.merged()
    return Entry(
      id: id, kind: .expense, amount: Money(owed.total, try #require(Currency("EUR"))),
      paid: [Share(random.pick(members), owed.total)], owed: owed, day: Day(number: 20_500), description: "thing",
      group: group)
  }
}
