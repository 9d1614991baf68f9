import IntentParser

// Usage: GrammarTool grammar|clues|replies OUTPUT.swift INPUT...
do {
  var arguments = CommandLine.arguments.dropFirst()
  let kind = arguments.removeFirst()
  let output = TextFile(path: arguments.removeFirst())
  let files = try arguments.map { path in
    let name = path.split(separator: "/Grammars/").last.map(String.init) ?? path
    return GrammarFile(name: name, text: try TextFile(path: path).read())
  }
  switch kind {
  case "grammar": try output.write(grammarSource(files))
  case "clues": try output.write(cluesSource(files))
  default: try output.write(ReplyCompiler(files).source())
  }
} catch {
  fail(with: error)
}
