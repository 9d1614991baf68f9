import Foundation
import IntentParser

// Usage: GrammarTool grammar|replies OUTPUT.swift INPUT...
let arguments = CommandLine.arguments
do {
  let files = try arguments.dropFirst(3).map { path in
    GrammarFile(
      name: path.components(separatedBy: "/Grammars/").last ?? path,
      text: try String(contentsOfFile: path, encoding: .utf8))
  }
  let source = try arguments[1] == "grammar" ? grammarSource(files) : ReplyCompiler(files).source()
  try source.write(toFile: arguments[2], atomically: true, encoding: .utf8)
} catch {
  FileHandle.standardError.write(Data("\(error)\n".utf8))
  exit(1)
}
