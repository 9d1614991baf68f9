/// Trouble with a file, in the operating system's or SQLite's own words.
package struct StoreError: Error, Sendable, Equatable {
  package enum Cause: Sendable, Equatable {
    case damaged(String)
    case notBooks
    case newerFormat(Int)
    case system(String)
  }

  package let path: String
  package let cause: Cause

  package init(path: String, cause: Cause) {
    self.path = path
    self.cause = cause
  }
}
