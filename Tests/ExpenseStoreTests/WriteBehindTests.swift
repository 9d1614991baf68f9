import Platform
import Testing

@testable import ExpenseStore

struct WriteBehindTests {
  private let table = WriteBatch.Table("rows", width: 2)
  private let database: Database

  init() throws {
    database = try Database(path: ":memory:")
    try database.script("CREATE TABLE rows (number INTEGER PRIMARY KEY, text TEXT NOT NULL)")
    try database.beginWriting()
    database.beginWritingBehind()
  }

  @Test func aReadSeesEveryWriteBeforeIt() throws {
    for number in 1...5003 {
      try database.add([.int(number), .text("")], to: table)
      try database.write("UPDATE rows SET text = text || ? WHERE number = ?", [.text("é\(number)"), .int(number)])
      if number.isMultiple(of: 1777) { #expect(try database.int("SELECT count(*) FROM rows") == number) }
    }
    try database.commit()
    #expect(try database.int("SELECT count(*) FROM rows WHERE text = 'é' || number") == 5003)
  }

  @Test(arguments: [3, 2000])
  func nothingIsCommittedAfterALostRow(evenIfItsErrorIsPassedOver count: Int) throws {
    try database.add([.int(1), .text("first")], to: table)
    for number in 1...count { try? database.add([.int(number), .text("")], to: table) }
    _ = try? database.int("SELECT 1")
    #expect(throws: StoreError.self) { try database.commit() }
    database.rollBack()
    #expect(try database.int("SELECT count(*) FROM rows") == 0)
  }
}
