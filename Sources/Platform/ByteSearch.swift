#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

extension UnsafeRawBufferPointer {
  /// Where a byte first occurs, or else the end. The C library looks at many bytes in one step.
  package func offset(of byte: UInt8) -> Int {
    guard let start = baseAddress, let found = memchr(start, Int32(byte), count) else { return count }
    return UnsafeRawPointer(found) - start
  }

  package func contains(bytes wanted: UnsafeBufferPointer<UInt8>) -> Bool {
    guard let first = wanted.first else { return true }
    var rest = self
    while case let place = rest.offset(of: first), place < rest.count {
      if rest[place...].starts(with: wanted) { return true }
      rest = UnsafeRawBufferPointer(rebasing: rest[(place + 1)...])
    }
    return false
  }
}
