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
}
