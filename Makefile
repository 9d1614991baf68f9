SWIFT_SOURCES = Package.swift Sources Grammars Tools Tests Benchmarks Fuzz
RELEASE = .build/release/quickspend
STRIPPED = .build/install/quickspend
SERVER = $(STRIPPED)-serve
FUNCTION_ORDER = Packaging/function-order.txt
# Each type that the program meets would otherwise be looked up by its name, anew in every call.
QUICK_START = -Xswiftc -Xfrontend -Xswiftc -disable-concrete-type-metadata-mangled-name-accessors \
	-Xswiftc -cross-module-optimization
# macOS brings Swift's libraries itself, and cannot link them statically.
ifneq ($(shell uname -s),Darwin)
STATIC_LIBRARIES = .build/static/libstdc++.so .build/static/libsqlite3.so
QUICK_START += --static-swift-stdlib -Xswiftc -L.build/static -Xswiftc -Xclang-linker -Xswiftc -static-libgcc \
	-Xswiftc -Xfrontend -Xswiftc -function-sections -Xlinker --icf=all -Xlinker --no-export-dynamic
# Relocating, and paging in code from all over the file, would take a fifth of each call. The server starts once and
# faces a network, so it stays relocatable.
LAYOUT = -Xlinker -no-pie -Xlinker --section-ordering-file=$(FUNCTION_ORDER)
endif
# Debug information would lengthen the build, only to be stripped. SWIFT_FLAGS adds to the flags of builds and tests.
BUILD_RELEASE = swift build -c release $(QUICK_START) -debug-info-format none $(SWIFT_FLAGS)
MANUAL = $(wildcard README.md docs/*.md docs/*.png)
# The commit of the release whose public API `make api` compares with.
RELEASED ?= 8c1e33d
SEEDS ?= 300
WORDNET ?= /usr/share/wordnet
LOCALES ?= /usr/share/i18n/locales
PREFIX ?= /usr/local
# Not every shell expands the tilde in PREFIX=~/.local.
PLACE = $(patsubst ~/%,$(HOME)/%,$(PREFIX))
ROOT = $(DESTDIR)$(PLACE)
ZSH_FOLDER = share/zsh/site-functions
# systemd looks here under /usr, /usr/local and ~/.local alike.
UNIT_FOLDER = share/systemd/user
UNIT = $(UNIT_FOLDER)/quickspend-serve.service

# Each file that is installed, as SOURCE:PLACE under the prefix.
INSTALLED = $(STRIPPED):bin/quickspend \
	$(SERVER):bin/quickspend-serve \
	Packaging/quickspend-serve.service:$(UNIT) \
	Packaging/quickspend.1:share/man/man1/quickspend.1 \
	Packaging/quickspend-serve.1:share/man/man1/quickspend-serve.1 \
	Packaging/completions/quickspend.bash:share/bash-completion/completions/quickspend \
	Packaging/completions/quickspend.zsh:$(ZSH_FOLDER)/_quickspend \
	Packaging/completions/quickspend.fish:share/fish/vendor_completions.d/quickspend.fish \
	$(foreach page,$(MANUAL),$(page):share/doc/quickspend/$(page))

.PHONY: run test page weights words order locales api faults lives fuzz bench build install uninstall deb setup lint format clean

# Set-up and build talk on standard error and read nothing, so that piped input and output belong to the program.
run: build
	@$(RELEASE)

build: setup
	@$(BUILD_RELEASE) $(LAYOUT) --product quickspend </dev/null >&2
	@$(BUILD_RELEASE) --product quickspend-serve </dev/null >&2
	@mkdir -p $(dir $(STRIPPED))
	@set -e; for end in -serve ""; do \
		if [ $(STRIPPED)$$end -nt $(RELEASE)$$end ]; then touch $(STRIPPED)$$end; \
		else strip -o $(STRIPPED)$$end $(RELEASE)$$end; fi; \
	done

# After `make build` this is up to date, so `sudo make install` needs no Swift.
$(STRIPPED): Package.swift $(shell find Sources Grammars Tools)
	@$(MAKE) --no-print-directory build

install: $(STRIPPED)
	@set -e; umask 022; for file in $(INSTALLED); do \
		place="$(ROOT)/$${file#*:}"; \
		case $$file in *:bin/*) mode=755 ;; *) mode=644 ;; esac; \
		mkdir -p "$${place%/*}"; install -m $$mode "$${file%%:*}" "$$place"; \
	done
	@sed 's|@PREFIX@|$(PLACE)|' Packaging/quickspend-serve.service >"$(ROOT)/$(UNIT)"
	@echo "Installed $(ROOT)/bin/quickspend"

uninstall:
	@set -e; for file in $(INSTALLED); do rm -f "$(ROOT)/$${file#*:}"; done
	@rm -rf "$(ROOT)/share/doc/quickspend"

deb: $(STRIPPED)
	@Scripts/setup deb </dev/null >&2
	Packaging/make-deb

test: setup
	@Scripts/setup test </dev/null >&2
	swift test $(SWIFT_FLAGS)

page: build
	Scripts/test-page $(RELEASE)

# On a real disk, where a kill can fall in the middle of a write.
faults: setup
	@Scripts/setup test </dev/null >&2
	@mkdir -p .build/faults
	QUICKSPEND_FAULTS=large QUICKSPEND_TEST_FOLDER="$(CURDIR)/.build/faults" swift test --filter 'Faults/$(ONLY)'

lives: setup
	@$(BUILD_RELEASE) --product LifeSimulator </dev/null >&2
	.build/release/LifeSimulator $(SEEDS) $(FIRST_SEED)

weights: setup
	@$(BUILD_RELEASE) --product WeightTrainer </dev/null >&2
	.build/release/WeightTrainer Grammars/en Tests/Phrases $(if $(MISSES),--misses)

words: setup
	@Scripts/setup words </dev/null >&2
	@$(BUILD_RELEASE) --product WordNetTool </dev/null >&2
	.build/release/WordNetTool $(WORDNET) >.build/wordnet.grammar
	mv .build/wordnet.grammar Grammars/en/lexicon/wordnet.grammar

order: build
	@Scripts/setup order </dev/null >&2
	Scripts/order-functions $(RELEASE) >.build/function-order.txt
	mv .build/function-order.txt $(FUNCTION_ORDER)
	rm $(RELEASE)

locales:
	@Scripts/setup locales </dev/null >&2
	@mkdir -p .build
	python3 Tools/LocaleTable/generate.py $(LOCALES) >.build/LocaleTable.swift
	mv .build/LocaleTable.swift Sources/ExpenseModel/Calendar/LocaleTable.swift

api: setup
	@Scripts/setup test </dev/null >&2
	Scripts/check-api $(RELEASED)

fuzz: setup
	Fuzz/run $(ONLY)

bench: build
	@Scripts/setup bench </dev/null >&2
	@$(BUILD_RELEASE) --product ParserBenchmark </dev/null >&2
	Benchmarks/run $(ONLY)

setup: $(STATIC_LIBRARIES)
	@Scripts/setup build </dev/null >&2

# These are asked for as shared libraries, which tests and other packages use. The linker finds this script first.
.build/static/%.so:
	@mkdir -p $(@D)
	@echo 'INPUT($*.a)' >$@

lint:
	swift format lint --strict --recursive --parallel $(SWIFT_SOURCES)
	Scripts/check-extensions Sources/ExpenseActions
	Scripts/check-writers Sources/ExpenseActions

format:
	swift format --in-place --recursive --parallel $(SWIFT_SOURCES)

clean:
	rm -rf .build
