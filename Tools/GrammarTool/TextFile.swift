// Importing Foundation would add seconds to every cold build.
#if canImport(Glibc)
  @preconcurrency import Glibc
#elseif canImport(Musl)
  @preconcurrency import Musl
#else
  import Darwin
#endif

/// A file of UTF-8 that is read or written whole.
struct TextFile {
  struct Failure: Error, CustomStringConvertible {
    let description: String
  }

  let path: String

  func read() throws -> String {
    guard let file = fopen(path, "rb") else { throw systemFailure }
    defer { fclose(file) }
    var bytes: [UInt8] = []
    while let byte = UInt8(exactly: fgetc(file)) { bytes.append(byte) }
    guard ferror(file) == 0 else { throw systemFailure }
    let text = String(decoding: bytes, as: UTF8.self)
    guard text.utf8.elementsEqual(bytes) else { throw Failure(description: "\(path): error: this is not UTF-8") }
    return text
  }

  func write(_ text: String) throws {
    guard let file = fopen(path, "wb") else { throw systemFailure }
    defer { fclose(file) }
    guard fputs(text, file) != EOF, fflush(file) == 0 else { throw systemFailure }
  }

  private var systemFailure: Failure { Failure(description: "\(path): error: \(String(cString: strerror(errno)))") }
}

func fail(with error: any Error) -> Never {
  fputs("\(error)\n", stderr)
  exit(EXIT_FAILURE)
}
