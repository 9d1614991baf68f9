#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// Has `poll` wait for as long as it takes.
let noTimeout: Int32 = -1

/// Why a standard stream could not be read or written.
struct StreamFailure: Error {
  private let number = errno

  var cause: String { String(cString: strerror(number)) }
  var isClosedPipe: Bool { number == EPIPE }

  /// Returns if the call that has just failed is worth another try. A parent may hand down a stream that never blocks.
  static func wait(for event: Int32, on descriptor: Int32) throws(StreamFailure) {
    let failure = StreamFailure()
    guard failure.number == EINTR || failure.number == EAGAIN else { throw failure }
    var stream = pollfd(fd: descriptor, events: Int16(event), revents: 0)
    poll(&stream, 1, noTimeout)
  }
}
