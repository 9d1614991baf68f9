import IntentParser

/// Turns reply templates into Swift functions, so that the compiler checks every use of one.
///
///     entriesAdded(count#, file) = {count} {count: entry | entries} from {file}.
///
/// becomes `Say.entriesAdded(count: Int, file: String)`. Indented lines continue a template.
struct ReplyCompiler {
  struct Mistakes: Error, CustomStringConvertible {
    let description: String
  }

  private struct Template {
    let place: Place
    let head: String
    var body: String
  }

  private var templates: [Template] = []

  init(_ files: [GrammarFile]) {
    for file in files {
      for (index, line) in file.text.pieces(between: "\n").enumerated() where !line.isEmpty && line.first != "#" {
        if line.hasPrefix("  "), let last = templates.indices.last {
          templates[last].body += (templates[last].body.isEmpty ? "" : "\n") + line.dropFirst(2)
          continue
        }
        let head = line.prefix { $0 != "=" }
        templates.append(
          Template(
            place: Place(file: file.name, line: index + 1, column: 1), head: head.trimmed,
            body: line.dropFirst(head.count + 1).trimmed))
      }
    }
  }

  func source() throws -> String {
    var mistakes: [String] = []
    var names: Set<String> = []
    let functions = templates.map { template in
      function(for: template, names: &names) { mistakes.append("\(template.place): error: \($0)") }
    }
    guard mistakes.isEmpty else { throw Mistakes(description: mistakes.joined(separator: "\n")) }
    return "extension Say {\n" + functions.joined(separator: "\n") + "\n}\n"
  }

  private func function(for template: Template, names: inout Set<String>, report: (String) -> Void) -> String {
    let words = template.head.split { "(), ".contains($0) }.map(String.init)
    guard let name = words.first, !template.body.isEmpty else {
      report("expected 'name(placeholders) = text'")
      return ""
    }
    if !names.insert(name).inserted { report("there is already a reply '\(name)'") }
    let parameters = words.dropFirst().map { (name: $0.filter { $0 != "#" }, isCount: $0.hasSuffix("#")) }
    var unused = Set(parameters.map(\.name))
    let pieces = template.body.pieces(between: "{")
    var literal = escaped(pieces[0])
    for piece in pieces.dropFirst() {
      let inside = piece.prefix { $0 != "}" }
      let fields = inside.split { $0 == ":" || $0 == "|" }.map { $0.trimmed }
      guard inside.count < piece.count, let parameter = parameters.first(where: { $0.name == fields.first }),
        fields.count == 1 || (fields.count == 3 && parameter.isCount)
      else {
        report("'{\(inside)}' is not {placeholder} or {count: one | many} for a placeholder of '\(name)'")
        continue
      }
      unused.remove(parameter.name)
      literal += fields.count == 1 ? "\\(\(fields[0]))" : "\\(\(fields[0]) == 1 ? \"\(fields[1])\" : \"\(fields[2])\")"
      literal += escaped(String(piece.dropFirst(inside.count + 1)))
    }
    for parameter in unused.sorted() { report("'\(name)' never uses '\(parameter)'") }
    guard !parameters.isEmpty else { return "  package static var \(name): String { \"\(literal)\" }" }
    let signature = parameters.map { "\($0.name): \($0.isCount ? "Int" : "String")" }.joined(separator: ", ")
    return "  package static func \(name)(\(signature)) -> String { \"\(literal)\" }"
  }

  private func escaped(_ text: String) -> String {
    text.replacing("\\", with: "\\\\").replacing("\"", with: "\\\"").replacing("\n", with: "\\n")
  }
}

extension StringProtocol {
  fileprivate var trimmed: String {
    String(drop(while: \.isWhitespace).reversed().drop(while: \.isWhitespace).reversed())
  }

  fileprivate func pieces(between separator: Character) -> [String] {
    split(separator: separator, omittingEmptySubsequences: false).map { String($0) }
  }
}
