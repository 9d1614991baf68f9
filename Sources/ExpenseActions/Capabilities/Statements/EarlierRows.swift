import ExpenseFormats
import ExpenseModel
import ExpenseStore

/// What earlier files brought in the days around a statement.
struct EarlierRows {
  typealias Sketch = BooksReader.Sketch

  /// The imported entries by their amounts, in order of their days.
  private(set) var byAmount: [Money: [Sketch]] = [:]
  let all: [Sketch]
  /// The rows that were taken for entries, by what they did to their account.
  let matched: [Money: [MatchedRow]]
  let records: [(record: ImportRecord, numbers: ClosedRange<Int>?)]

  /// Entries from the number `limit` on are left out.
  init(_ books: BooksReader, during days: ClosedRange<Day>, below limit: Int = .max) throws {
    all = try books.importedSketches(during: days).filter { $0.number < limit }.sorted {
      ($0.day, $0.number) < ($1.day, $1.number)
    }
    for sketch in all {
      for amount in [sketch.amount, sketch.charged].compactMap({ $0 }) { byAmount[amount, default: []].append(sketch) }
    }
    let rows = try books.all(MatchedRow.self).filter { $0.day.map(days.contains) == true }
    matched = Dictionary(rows.compactMap { row in row.flow.map { ($0, [row]) } }, uniquingKeysWith: +)
    records = try books.imports().map { ($0, try books.numbers(addedBy: $0)) }
  }

  /// Nil for an entry that was spoken, or that the first release imported.
  func record(of number: Int) -> ImportRecord? { records.first { $0.numbers?.contains(number) == true }?.record }
}

extension [BooksReader.Sketch] {
  /// Of sketches that are in order of their days.
  func around(_ day: Day, by distance: Int) -> ArraySlice<BooksReader.Sketch> {
    var low = startIndex
    var high = endIndex
    while low < high {
      let middle = (low + high) / 2
      if self[middle].day < day - distance { low = middle + 1 } else { high = middle }
    }
    return self[low...].prefix { $0.day <= day + distance }
  }
}
