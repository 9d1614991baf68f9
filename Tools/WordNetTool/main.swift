// Usage: WordNetTool FOLDER, which holds WordNet's database. Prints the lexicon.
print(LexiconFile(try WordNet(folder: CommandLine.arguments[1])).text, terminator: "")
