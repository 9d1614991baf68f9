import ExpenseActions
import ExpenseModel
import ExpenseStore

extension Home {
  /// Reaches past the conversation to the books, for records that no phrase here makes.
  @discardableResult
  package func withBooks<Value>(_ work: (Books) throws -> Value) throws -> Value {
    let books = try Books(folder: path)
    try books.begin(at: conversation.surroundings.clock(), writing: true)
    let value = try work(books)
    try books.commit()
    return value
  }

  /// The entries without their local numbers, in an order that every device shares.
  package var ledger: [String] {
    get throws {
      try entries.map { entry in
        let shares = ["paid", "owed"].map {
          entry[$0].strings.sorted { $0.key < $1.key }.map { "\($0.key) \($0.value)" }
        }
        return (["description", "amount", "category"].map { entry[$0].string ?? "-" } + shares.joined()).joined(
          separator: ", ")
      }.sorted()
    }
  }
}
