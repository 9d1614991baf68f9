import Foundation
import PackagePlugin

/// Checks and compiles the grammar and the reply templates whenever one of them changes.
@main
struct EmbedGrammar: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: Target) throws -> [Command] {
    let files = (target.sourceModule?.sourceFiles.map(\.url) ?? []).sorted { $0.path < $1.path }
    let tool = try context.tool(named: "GrammarTool").url
    return ["grammar", "replies"].map { kind in
      let inputs = files.filter { $0.pathExtension == kind }
      let output = context.pluginWorkDirectoryURL.appendingPathComponent("Embedded+\(kind).swift")
      return .buildCommand(
        displayName: "Compiling \(kind)", executable: tool, arguments: [kind, output.path] + inputs.map(\.path),
        inputFiles: inputs, outputFiles: [output])
    }
  }
}
