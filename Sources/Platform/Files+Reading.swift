#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

extension Files {
  private static let chunkSize = 32 << 10

  /// Reads to the end of whatever the path leads to.
  package static func read(_ path: String) throws(StoreError) -> [UInt8] {
    guard let file = fopen(path, "rb") else { throw .latest(at: path) }
    defer { fclose(file) }
    var bytes: [UInt8] = []
    bytes.reserveCapacity(size(path) ?? 0)
    var chunk = [UInt8](repeating: 0, count: chunkSize)
    while case let count = fread(&chunk, 1, chunk.count, file), count > 0 {
      bytes += chunk[..<count]
    }
    guard ferror(file) == 0 else { throw .latest(at: path) }
    return bytes
  }

  package static func readText(_ path: String) throws(StoreError) -> String {
    String(decoding: try read(path), as: UTF8.self)
  }

  /// Reads what someone else may have put there. Nil for a link, a pipe, a device or more than `byteLimit` bytes.
  package static func readPlainFile(_ path: String, byteLimit: Int) -> [UInt8]? {
    // The open file is what gets judged, since the name may be given to something else at any moment.
    let descriptor = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC)
    guard descriptor >= 0 else { return nil }
    defer { close(descriptor) }
    guard let status = FileStatus(descriptor: descriptor), status.isPlainFile, status.size <= byteLimit else {
      return nil
    }
    return [UInt8](unsafeUninitializedCapacity: status.size) { buffer, count in
      while count < status.size, let start = buffer.baseAddress {
        let got = pread(descriptor, start + count, status.size - count, off_t(count))
        guard got > 0 else { return }
        count += got
      }
    }
  }
}
