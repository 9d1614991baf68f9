// swift-tools-version: 6.0
import PackageDescription

// Homebrew keeps readline off the search paths, where libedit answers to its name. Elsewhere no flags are needed.
#if os(macOS)
  let readlineConfig: String? = "readline"
  let utf8procConfig: String? = "libutf8proc"
  let utf8procLibrary = "utf8proc"
  let qrencodeConfig: String? = "libqrencode"
  let microhttpdConfig: String? = "libmicrohttpd"
  let minizipConfig: String? = "minizip"
  let uchardetConfig: String? = "uchardet"
  let readlineLibraries = ["readline"]
  let formatLibraries = ["expat", "minizip", "z", "uchardet", "iconv"]
#else
  let readlineConfig: String? = nil
  let utf8procConfig: String? = nil
  let qrencodeConfig: String? = nil
  let microhttpdConfig: String? = nil
  let minizipConfig: String? = nil
  let uchardetConfig: String? = nil
  // Static libraries, since loading shared ones would lengthen every start.
  let utf8procLibrary = ":libutf8proc.a"
  let readlineLibraries = [":libreadline.a", ":libtinfo.a"]
  let formatLibraries = [":libexpat.a", ":libminizip.a", ":libz.a", ":libuchardet.a", "stdc++"]
#endif

// `PageFiles.built` names each of these again.
let pageFiles = [
  "composer.js",
  "conversation.js",
  "door.js",
  "elements.js",
  "entries.js",
  "icon.png",
  "icon.svg",
  "index.html",
  "key.js",
  "manifest.json",
  "outbox.js",
  "overview.js",
  "page.css",
  "page.js",
  "server.js",
  "storage.js",
  "worker.js",
]

let package = Package(
  name: "quickspend",
  platforms: [.macOS(.v15)],
  products: [
    .executable(name: "quickspend", targets: ["quickspend"]),
    .executable(name: "quickspend-serve", targets: ["quickspend-serve"]),
    .library(name: "IntentParser", targets: ["IntentParser", "Grammars"]),
    .library(name: "ExpenseActions", targets: ["ExpenseActions", "ExpenseReplies", "ExpenseModel"]),
  ],
  targets: [
    .systemLibrary(
      name: "CReadline", pkgConfig: readlineConfig, providers: [.apt(["libreadline-dev"]), .brew(["readline"])]),
    .systemLibrary(name: "CSQLite", providers: [.apt(["libsqlite3-dev"])]),
    .systemLibrary(
      name: "CUTF8Proc", pkgConfig: utf8procConfig, providers: [.apt(["libutf8proc-dev"]), .brew(["utf8proc"])]),
    .systemLibrary(
      name: "CQREncode", pkgConfig: qrencodeConfig, providers: [.apt(["libqrencode-dev"]), .brew(["qrencode"])]),
    .systemLibrary(
      name: "CMicroHTTPD", pkgConfig: microhttpdConfig,
      providers: [.apt(["libmicrohttpd-dev"]), .brew(["libmicrohttpd"])]),
    .systemLibrary(name: "CExpat", providers: [.apt(["libexpat1-dev"])]),
    .systemLibrary(
      name: "CMinizip", pkgConfig: minizipConfig,
      providers: [.apt(["libminizip-dev", "zlib1g-dev"]), .brew(["minizip"])]),
    .systemLibrary(
      name: "CEncodings", pkgConfig: uchardetConfig, providers: [.apt(["libuchardet-dev"]), .brew(["uchardet"])]),
    .target(name: "UnicodeText", dependencies: ["CUTF8Proc"], linkerSettings: [.linkedLibrary(utf8procLibrary)]),
    .target(name: "IntentParser", dependencies: ["UnicodeText"]),
    .target(name: "Grammars", dependencies: ["IntentParser"], path: "Grammars", plugins: ["EmbedGrammar"]),
    .target(name: "ExpenseModel"),
    .target(name: "Platform", dependencies: ["ExpenseModel"]),
    .target(name: "ExpenseStore", dependencies: ["ExpenseModel", "Platform", "UnicodeText", "CSQLite"]),
    .target(name: "ExpensePage", dependencies: ["ExpenseModel", "Grammars"]),
    .target(
      name: "ExpenseFormats",
      dependencies: ["ExpenseModel", "Platform", "UnicodeText", "CExpat", "CMinizip", "CEncodings"],
      linkerSettings: formatLibraries.map { .linkedLibrary($0) }),
    .target(
      name: "ExpenseActions",
      dependencies: [
        "IntentParser", "Grammars", "ExpenseModel", "ExpenseStore", "ExpenseFormats", "ExpensePage", "Platform",
      ]),
    .target(
      name: "ExpenseReplies",
      dependencies: [
        "ExpenseActions", "ExpenseModel", "ExpenseStore", "ExpenseFormats", "IntentParser", "Grammars", "Platform",
        "UnicodeText",
      ]),
    .target(
      name: "ExpenseServer", dependencies: ["ExpenseActions", "ExpenseReplies", "ExpenseModel", "Grammars", "Platform"]),
    .executableTarget(
      name: "quickspend", dependencies: ["ExpenseActions", "ExpenseReplies", "CReadline", "CQREncode"],
      linkerSettings: readlineLibraries.map { .linkedLibrary($0) }),
    .executableTarget(
      name: "quickspend-serve", dependencies: ["ExpenseServer", "CMicroHTTPD"],
      resources: pageFiles.map { .embedInCode("Page/" + $0) }),
    // EmbedGrammar compiles its own copy. This target is for editors and for warnings.
    .executableTarget(name: "GrammarTool", dependencies: ["IntentParser"], path: "Tools/GrammarTool"),
    .executableTarget(
      name: "WeightTrainer", dependencies: ["IntentParser", "ExpenseModel"], path: "Tools/WeightTrainer"),
    .executableTarget(
      name: "LifeSimulator", dependencies: ["ExpenseActions", "ExpenseReplies"], path: "Tools/LifeSimulator"),
    .executableTarget(name: "WordNetTool", path: "Tools/WordNetTool"),
    .executableTarget(name: "ParserBenchmark", dependencies: ["IntentParser", "Grammars"], path: "Benchmarks/Parser"),
    .plugin(name: "EmbedGrammar", capability: .buildTool(), path: "Tools/EmbedGrammar"),
  ],
  swiftLanguageModes: [.v6]
)

// The support is a test target too, so that neither a release nor a package that depends on this one builds it.
package.targets += [
  .testTarget(
    name: "TestSupport",
    dependencies: ["ExpenseActions", "ExpenseReplies", "ExpenseModel", "ExpenseStore", "Platform"]),
  .testTarget(name: "IntentParserTests", dependencies: ["IntentParser", "Grammars", "TestSupport"]),
  .testTarget(name: "ExpenseModelTests", dependencies: ["ExpenseModel", "TestSupport"]),
  .testTarget(name: "UnicodeTextTests", dependencies: ["UnicodeText"]),
  .testTarget(name: "PlatformTests", dependencies: ["Platform", "TestSupport"]),
  .testTarget(name: "ExpenseStoreTests", dependencies: ["ExpenseStore", "TestSupport"]),
  .testTarget(name: "ExpenseFormatsTests", dependencies: ["ExpenseFormats", "TestSupport"]),
  .testTarget(name: "ExpensePageTests", dependencies: ["ExpensePage", "TestSupport"]),
  .testTarget(name: "ExpenseActionsTests", dependencies: ["ExpenseActions", "TestSupport"]),
  .testTarget(name: "ExpenseRepliesTests", dependencies: ["ExpenseReplies", "TestSupport"]),
  .testTarget(name: "QuickspendTests", dependencies: ["quickspend", "TestSupport"]),
]

// Fuzz/run sets this. The harnesses link against libFuzzer, so no other build has them.
if Context.environment["QUICKSPEND_FUZZ"] != nil {
  package.targets.append(
    .executableTarget(
      name: "Fuzzer",
      dependencies: [
        "IntentParser", "ExpenseModel", "ExpenseStore", "ExpenseFormats", "ExpenseActions", "ExpenseReplies",
        "ExpenseServer",
      ], path: "Fuzz/Harnesses"))
}
