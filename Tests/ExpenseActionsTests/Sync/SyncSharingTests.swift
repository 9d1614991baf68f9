import ExpenseModel
import ExpenseStore
import Foundation
import Platform
import TestSupport
import Testing

struct SyncSharingTests {
  @Test func sharingAndJoiningAskForWhatIsMissing() throws {
    let (folder, anna) = (try Folder(), try Home())
    let sam = try Home("new group Flat with Anna and Ben", "groceries 30")
    #expect(try sam.say("share Flat").say.hasPrefix("Through which folder?"))
    #expect(try sam.say(folder.path).say == "What is your name? The others will see it.")
    #expect(try sam.say("yes").status == .question && folder.names.isEmpty)
    #expect(try sam.done("Sam")["sent"] == JSON(8))
    try anna.play(
      """
      > join \(folder.path) as Zoe
      Flat has no member called Zoe, only Sam, Anna and Ben. One of them can add you first.
      > join \(folder.path)
      Who are you in Flat: Sam, Anna or Ben?
      > Anna
      Joined Flat as Anna, with 1 entry.
      > join \(folder.path) as Ben
      You are already Anna in Flat. If you joined as the wrong person, say “I am” and your name.
      """)
    #expect(try anna.done("how much did I spend")["totals"]["EUR"] == "10.00")
  }

  @Test func aDryRunWritesNothing() throws {
    let (folder, sam) = (try Folder(), try Home.world())
    #expect(try sam.run("--dry-run", "share Flat through \(folder.path)/new").status == 0)
    #expect(try folder.contents.isEmpty && sam.done("sync status")["folders"] == [])
  }

  @Test func nothingPersonalAndNothingOfAnotherGroupReachesTheFolder() throws {
    let folder = try Folder()
    let sam = try Home.world(
      "call Anna Pumpkin", "therapy 81.23", "sardines 17.77 in Lisbon", "lent Anna 55.55",
      "spent 13.13 on a pregnancy test",
      "change entry 4 to 30", "change the description of entry 4 to soap", "move entry 4 to Flat",
      "share Flat through \(folder.path)",
      "lottery 6.66", "towels 24 in Flat", "move the towels to Lisbon", "change the towels to 98.76", "call Ben Bunny")
    let lisbon = try sam.withBooks { try #require(try $0.roster().groups.first { $0.name == "Lisbon" }).id.text }
    let bytes = try folder.contents
    #expect(bytes.contains("soap") && bytes.contains("towels"))
    let words = ["Pumpkin", "Bunny", "therapy", "sardines", "pregnancy", "lottery", "Lisbon", "Chloe", "Priya", lisbon]
    for secret in words + [8123, 1777, 5555, 1313, 666, 9876].map({ "[\($0)," }) {
      #expect(!bytes.contains(secret), "\(secret)")
    }
  }

  @Test func foldersThatWouldMixBooksAreRefused() throws {
    let folder = try Folder()
    let sam = try Home.world("share Flat through \(folder.path)")
    let before = try folder.contents
    for path in [folder.path, folder.path + "/inner", folder.path + "/..", sam.path] {
      #expect(try sam.say("share everything through \(path)").status == .refused, "\(path)")
    }
    let other = try Home.world()
    #expect(try other.say("share Lisbon through \(folder.path)").say.contains("already holds other books"))
    #expect(try other.say("join \(folder.path) as Anna").say.contains("another group called Flat"))
    #expect(try folder.contents == before)
  }

  @Test func joiningKeepsWhatWasThereAndRecognisesFriends() throws {
    let flat = try Flatmates("groceries 30")
    let ben = try Home("my name is Benjamin", "dinner 20 with Sam", "join \(flat.samsFolder.path) as Ben")
    try flat.sam.done("rename Ben to Benny")
    try flat.sam.done("my name is Samuel")
    try ben.done("switch to personal")
    #expect(try ben.done("how much did I spend")["totals"]["EUR"] == "20.00")
    #expect(try ben.entries.map { $0["paid"].strings } == [["Benjamin": "20.00"], ["Sam": "30.00"]])
    #expect(try !flat.samsFolder.contents.contains("Benjamin"))
    try flat.settle()
    #expect(try flat.anna.entries[0]["owed"].strings.keys.sorted() == ["Anna", "Benny", "Samuel"])
  }

  @Test func aFolderCannotMergePeopleWhoAreKnownFromOutsideItsGroup() throws {
    let flat = try Flatmates("switch to personal", "lent Ben 50", "lent Anna 5")
    try flat.anna.done("merge Ben and Anna")
    #expect(try flat.settle().sam.contains("I keep them apart"))
    #expect(
      try flat.sam.done("who owes whom")["net"]["EUR"].strings == ["Sam": "55.00", "Anna": "-5.00", "Ben": "-50.00"])
  }

  @Test func aNewDeviceIsRestoredFromTheFolderAloneAndReachesTheGroupThroughIt() throws {
    let (flat, own) = (try Flatmates("groceries 30", "switch to personal", "coffee 3", "call Ben Benny"), try Folder())
    try flat.anna.done("wine 12")
    try flat.sam.done("share everything through \(own.path)")
    try flat.settle()
    let phone = try Home("join \(own.path)")
    #expect(try phone.ledger.count == 3 && phone.ledger == flat.sam.ledger)
    try phone.done("pizza 18 in Flat with Benny")
    #expect(try flat.sam.say("sync").say.hasPrefix("On another device you added pizza"))
    #expect(try flat.settle().anna.hasPrefix("Sam added pizza"))
  }

  @Test func twoDevicesWithBooksOfTheirOwnBecomeOnePerson() throws {
    let own = try Folder()
    let laptop = try Home("my name is Sam", "dinner 20 with Anna", "share everything through \(own.path)")
    let desktop = try Home("taxi 30 with Anna")
    #expect(try desktop.say("join \(own.path) as Sam").status == .refused)
    #expect(try desktop.say("join \(own.path)").status == .question)
    #expect(try !own.contents.contains("taxi"))
    try desktop.done("yes")
    for home in [laptop, desktop] {
      #expect(try home.done("who owes whom")["net"]["EUR"].strings == ["Sam": "25.00", "Anna": "-25.00"])
    }
  }

  @Test func stoppingKeepsTheBooksAndSharingAgainCatchesUp() throws {
    let flat = try Flatmates("groceries 30")
    #expect(try flat.sam.done("sync status")["folders"][0]["devices"].int != nil)
    #expect(try flat.sam.done("stop sharing Flat")["type"] == "sync.stop")
    #expect(try flat.samsFolder.added { try flat.sam.done("wine 12") }.isEmpty)
    #expect(try flat.sam.say("sync").status == .refused)
    #expect(try flat.sam.done("share Flat through \(flat.samsFolder.path)")["sent"] == JSON(1))
    try flat.settle()
    #expect(try flat.anna.ledger.count == 2)
  }

  @Test func onlyTheRatesThatEntriesUseAreShared() throws {
    let flat = try Flatmates("my currency is EUR")
    let (euro, dollar, yen) = try (#require(Currency("EUR")), #require(Currency("USD")), #require(Currency("JPY")))
    let today = try #require(Day(iso: "2026-03-18"))
    let used = Rate(from: euro, to: dollar, ratio: Ratio(5, over: 4), day: today - 1)
    let unused = [
      Rate(from: euro, to: dollar, ratio: Ratio(2), day: today - 9),
      Rate(from: euro, to: yen, ratio: Ratio(160), day: today),
    ]
    try flat.sam.withBooks { try $0.save([used] + unused) }
    try flat.sam.done("museum 25 dollars")
    try flat.settle()
    let series = try flat.anna.withBooks { try $0.all(RateSeries.self) }
    #expect(series.map(\.rates) == [[used.day: used.ratio]])
  }

  @Test func recordsOfUnknownKindsAreCarried() throws {
    struct Chore: Record, Equatable {
      static let kind = "chore"
      let id: Identifier
      let scope: Identifier?
      let fields: JSON
    }
    let flat = try Flatmates()
    let chore = try flat.sam.withBooks { books in
      let chore = Chore(id: books.newID(), scope: try books.roster().groups[0].id, fields: ["what": "bins"])
      try books.save(chore)
      return chore
    }
    try flat.sam.done("sync")
    try flat.settle()
    #expect(try flat.anna.withBooks { try $0.all(Chore.self) } == [chore])
  }

  @Test func aReceiptArrivesOnlyWhenWhole() throws {
    let flat = try Flatmates("groceries 30")
    let photo = Array("a photo of the till roll".utf8)
    try Files.makeFolder(flat.sam.path + "/receipts")
    for name in ["ab12.jpg", "private.jpg"] {
      try Files.write(photo, to: "\(flat.sam.path)/receipts/\(name)", durably: false)
    }
    try flat.sam.withBooks { books in
      var entry = try #require(try books.entry(1))
      entry.receipts = ["ab12.jpg"]
      try books.save(entry)
    }
    try flat.sam.done("sync")
    let copies = Files.names(in: flat.samsFolder.path + "/receipts")
    try #require(copies.count == 1)
    try Files.makeFolder(flat.annasFolder.path + "/receipts")
    try flat.annasFolder.put(photo.prefix(5), as: "receipts/" + copies[0])
    try flat.settle()
    #expect(Files.names(in: flat.anna.path + "/receipts").isEmpty)
    try flat.annasFolder.put(photo, as: "receipts/" + copies[0])
    try flat.anna.done("who owes whom")
    #expect(try Files.read(flat.anna.path + "/receipts/ab12.jpg") == photo)
  }

  @Test func withNothingNewAQuestionTakesNoWriteLock() throws {
    let flat = try Flatmates("groceries 30")
    try flat.samsFolder.put("cut".utf8, as: "cut.qsync")
    try flat.sam.done("sync")
    try flat.sam.withBooks { books in
      try #require(try !books.needsExchange(lookingForNews: true))
      try flat.sam.done("who owes whom")
    }
  }

  @Test func filesStayFewAndALateJoinerGetsEverything() throws {
    let flat = try Flatmates("groceries 30")
    let books = try Books(folder: flat.sam.path)
    var most = 0
    for _ in 0..<150 {
      try books.begin(at: flat.sam.conversation.surroundings.clock(), writing: true)
      var entry = try #require(try books.entry(1))
      entry.id = books.newID()
      try books.add(&entry)
      _ = try books.exchange()
      try books.commit()
      most = max(most, flat.samsFolder.names.count)
    }
    #expect(most <= 3 * 7)
    #expect(try Home("join \(flat.samsFolder.path) as Ben").entries.count == 151)
  }

  @Test func aCopiedHomeWritesUnderANewName() throws {
    let flat = try Flatmates("groceries 30")
    flat.sam.restart()
    let copy = try Home(copying: flat.sam.path)
    let theirs = try flat.samsFolder.added {
      let said = try copy.say("wine 12").say
      #expect(said.contains("These books are a copy"))
    }
    let ours = try flat.samsFolder.added { try flat.sam.done("bread 3") }
    #expect(Set((theirs + ours).map { $0.prefix(32) }).count == 2)
    #expect(try copy.ledger.count == 3 && copy.ledger == flat.sam.ledger)
  }

  @Test func booksPutBackInPlaceFromABackupRecoverTheirOwnChanges() throws {
    let flat = try Flatmates("groceries 30")
    let file = URL(fileURLWithPath: "\(flat.sam.path)/\(Books.fileName)")
    flat.sam.restart()
    let backup = try Data(contentsOf: file)
    let lost = try flat.samsFolder.added { try flat.sam.done("wine 12") }
    flat.sam.restart()
    try backup.write(to: file)
    let later = try flat.samsFolder.added { try flat.sam.done("bread 3") }
    #expect(try flat.sam.ledger.count == 3 && Set((lost + later).map { $0.prefix(32) }).count == 2)
  }
}
