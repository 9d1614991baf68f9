/// The parts that one part of a workbook refers to.
final class Relationships: XMLListener {
  struct Link {
    /// The last word of its type, which is the same in strict and in transitional files.
    let kind: String
    let part: String
  }

  private var links: [String: Link] = [:]
  private var firstParts: [String: String] = [:]
  private let folder: [Substring]
  private let allowance: MemoryAllowance

  /// The empty name stands for the archive as a whole.
  init(of part: String, in archive: ZipArchive, allowance: MemoryAllowance) throws(FormatFault) {
    let steps = part.split(separator: "/")
    folder = steps.dropLast()
    self.allowance = allowance
    let list = (folder + ["_rels", (steps.last ?? "") + ".rels"]).joined(separator: "/")
    if archive.contains(list) { try archive.read(list, telling: self) }
  }

  func part(ofKind kind: String) -> String? { firstParts[kind] }

  func link(_ id: String) throws(FormatFault) -> Link {
    guard let link = links[id] else { throw FormatFault(.badArchive) }
    return link
  }

  func open(_ name: String, _ attributes: XMLReader.Attributes, line: Int) throws(FormatFault) {
    guard name == "Relationship", let id = attributes["Id"], let target = attributes["Target"],
      let kind = attributes["Type"]?.split(separator: "/").last
    else { return }
    let link = Link(kind: String(kind), part: resolve(target))
    for text in [id, link.kind, link.part] { try allowance.spend(on: text) }
    links[id] = link
    if firstParts[link.kind] == nil { firstParts[link.kind] = link.part }
  }

  func close(_ name: String, text: Bytes) {}

  private func resolve(_ target: String) -> String {
    var steps = target.hasPrefix("/") ? [] : folder
    for step in target.split(whereSeparator: { $0 == "/" || $0 == "\\" }) where step != "." {
      if step == ".." { _ = steps.popLast() } else { steps.append(step) }
    }
    return steps.joined(separator: "/")
  }
}
