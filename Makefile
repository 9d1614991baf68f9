SWIFT_SOURCES = Package.swift Sources Grammars Tools Tests Benchmarks
RELEASE = .build/release/quickspend

.PHONY: run test bench build setup lint format clean

# Set-up and build talk on standard error and read nothing, so that piped input and output belong to the program.
run: build
	@$(RELEASE)

build: setup
	@swift build -c release --static-swift-stdlib --product quickspend </dev/null >&2

test: setup
	@Scripts/setup test </dev/null >&2
	swift test

bench: build
	@Scripts/setup bench </dev/null >&2
	Benchmarks/run $(ONLY)

setup:
	@Scripts/setup build </dev/null >&2

lint:
	swift format lint --strict --recursive --parallel $(SWIFT_SOURCES)

format:
	swift format --in-place --recursive --parallel $(SWIFT_SOURCES)

clean:
	rm -rf .build
