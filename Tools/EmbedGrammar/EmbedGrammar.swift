import Foundation
import PackagePlugin

/// Checks and compiles the grammar and the reply templates whenever one of them, or the parser, changes.
///
/// The plugin compiles its tool itself. As a dependency, the tool and its copy of the parser would be optimised twice
/// in each release build, the first time before anything else could start.
@main
struct EmbedGrammar: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: Target) throws -> [Command] {
    let tool = try GrammarTool(in: context)
    return [tool.compilation] + ["grammar", "clues", "replies"].map { tool.embedding($0, of: target) }
  }
}

private struct GrammarTool {
  private static let shell = URL(fileURLWithPath: "/bin/sh")

  /// The command that makes the tool.
  let compilation: Command
  private let folder: URL
  private let program: URL
  /// Stands for the program among inputs and outputs, since an output that is not Swift would become a resource.
  private let stamp: URL

  init(in context: PluginContext) throws {
    folder = context.pluginWorkDirectoryURL
    program = folder.appendingPathComponent("GrammarTool")
    stamp = folder.appendingPathComponent("GrammarToolStamp.swift")
    let compiler = try context.tool(named: "swiftc").url
    let script = context.package.directoryURL.appendingPathComponent("Tools/build-grammar-tool")
    let sources = try Self.sources(in: context.package)
    compilation = .buildCommand(
      displayName: "Compiling the grammar tool", executable: Self.shell,
      arguments: ([script, compiler, program, stamp] + sources).map(\.path),
      inputFiles: sources + [script], outputFiles: [stamp])
  }

  private static func sources(in package: Package) throws -> [URL] {
    let parser = try package.targets(named: ["IntentParser", "UnicodeText"]).flatMap { $0.files("swift") }
    // The tool's target is in no product, so it is hidden when this package is a dependency.
    let toolFolder = package.directoryURL.appendingPathComponent("Tools/GrammarTool")
    let names = try FileManager.default.subpathsOfDirectory(atPath: toolFolder.path).filter { $0.hasSuffix(".swift") }
    return parser + names.sorted().map { toolFolder.appendingPathComponent($0) }
  }

  /// The command that turns the target's files with this ending into Swift.
  func embedding(_ ending: String, of target: Target) -> Command {
    let inputs = target.files(ending)
    let output = folder.appendingPathComponent("Embedded+\(ending).swift")
    // A command's executable must exist before the build starts, so a shell starts the tool.
    return .buildCommand(
      displayName: "Compiling \(ending)", executable: Self.shell,
      arguments: ["-c", #"exec "$0" "$@""#, program.path, ending, output.path] + inputs.map(\.path),
      inputFiles: inputs + [stamp], outputFiles: [output])
  }
}

extension Target {
  fileprivate func files(_ ending: String) -> [URL] {
    let all = sourceModule?.sourceFiles.map(\.url) ?? []
    return all.filter { $0.pathExtension == ending }.sorted { $0.path < $1.path }
  }
}
