import Foundation

/// One thing to fuzz. A finding is a crash, a hang, or a promise that `demand` finds broken.
protocol Harness {
  /// Inputs to start from.
  func seeds() throws -> [[UInt8]]

  /// Tries one input. False keeps it out of the corpus.
  func test(_ input: [UInt8]) -> Bool
}

func demand(_ holds: Bool, _ broken: @autoclosure () -> String) {
  if !holds { fatalError(broken()) }
}

/// The project's own files, which seeds are made from.
enum Project {
  static let root = URL(fileURLWithPath: #filePath + "/../../..").standardized

  static func files(in folder: String, ending: String = "") throws -> [Data] {
    let url = root.appendingPathComponent(folder)
    return try FileManager.default.subpathsOfDirectory(atPath: url.path).sorted().filter { $0.hasSuffix(ending) }
      .map { try Data(contentsOf: url.appendingPathComponent($0)) }
  }

  static func lines(in folder: String, ending: String) throws -> [String] {
    try files(in: folder, ending: ending).flatMap { String(decoding: $0, as: UTF8.self).components(separatedBy: "\n") }
  }
}
