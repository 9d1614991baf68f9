#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// Why a system call failed.
package struct SystemError: Equatable, Sendable {
  package static let diskFull = SystemError(ENOSPC)

  /// The failure of the call that has just returned.
  static var latest: SystemError { SystemError(errno) }

  private let number: Int32

  package init(_ number: Int32) { self.number = number }

  /// The operating system's own words for it.
  package var text: String { String(cString: strerror(number)) }
}

extension StoreError {
  /// The failure of the call that has just returned, blamed on a path.
  static func latest(at path: String) -> StoreError {
    StoreError(path: path, cause: .system(SystemError.latest.text))
  }
}
