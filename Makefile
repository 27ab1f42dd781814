# `make demo` and `make test` each do all the set-up that they need, in .venv/.

BIN := .venv/bin
export PATH := $(CURDIR)/$(BIN):$(PATH)

CONDA := $(firstword $(foreach tool,micromamba mamba conda,$(shell command -v $(tool))))
SUDO := $(if $(filter 0,$(shell id -u)),,sudo)
# GCC 14 and later refuse janus-swi's C code without these.
JANUS_CFLAGS := -Wno-error=incompatible-pointer-types -Wno-error=implicit-function-declaration

# $(call system,PROGRAM,DEBIAN PACKAGE,BREW PACKAGE) installs a program unless it is there.
system = command -v $(1) >/dev/null \
	|| { command -v apt-get >/dev/null && $(SUDO) apt-get update -qq && $(SUDO) apt-get install -y -qq $(2); } \
	|| { command -v brew >/dev/null && brew install $(3); } \
	|| { echo "Install $(1) and run make again." >&2; exit 1; }

DEMO := build/demo
TRAIN := examples/train.en.conllu examples/train.fr.conllu
UNSEEN := examples/unseen.en.conllu examples/unseen.fr.conllu

.PHONY: demo test install lint

demo: install
	@mkdir -p $(DEMO)
	$(BIN)/ilpalign learn $(TRAIN) --langs en-fr -o $(DEMO)/model --update
	@printf '\nSome of the rules in $(DEMO)/model/rules.pl, where aw(E, F) is a link made so far:\n\n'
	@awk -v RS= '/^% ── / { shown = /Word stat|General/ ? 9 : 0 } shown++ < 3 { print $$0 "\n" }' $(DEMO)/model/rules.pl \
		| sed -n '/Where the languages agree/,$$p'
	@printf 'Links for sentences that the model has not seen:\n\n'
	$(BIN)/ilpalign align $(UNSEEN) --model $(DEMO)/model -o $(DEMO)/unseen.links
	@paste -d '\n' examples/unseen.en examples/unseen.fr $(DEMO)/unseen.links /dev/null | head -12
	$(BIN)/ilpalign explain $(UNSEEN) --model $(DEMO)/model --pair 2
	@echo
	$(BIN)/ilpalign score $(DEMO)/unseen.links examples/unseen.gold
	@printf '\nTo use ilpalign in this shell: export PATH="$$PWD/$(BIN):$$PATH"\n'

# pytest also runs the plunit tests of prolog/, and the search through both bridges to Prolog.
test: lint
	@$(call system,chromium,chromium,--cask chromium)
	$(BIN)/pytest -q

lint: .venv/test-tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

install: .venv/installed

$(BIN)/python:
ifeq ($(CONDA),)
	python3 -m venv .venv || { rm -rf .venv; echo "Install Python 3.11 or later with its venv module." >&2; exit 1; }
else
	"$(CONDA)" env create --yes --quiet --prefix "$(CURDIR)/.venv" --file environment.yml
endif

.venv/installed: pyproject.toml | $(BIN)/python
	@$(call system,swipl,swi-prolog-nox,swi-prolog)
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

# The second bridge to Prolog and the parser models cannot be had everywhere. Their tests are skipped without them.
.venv/test-tools: .venv/installed
	$(BIN)/python -m pip install --quiet --editable ".[test,cluster,workbench]"
	@CFLAGS="$(JANUS_CFLAGS)" $(BIN)/python -m pip install --quiet --editable ".[janus]" 2>/dev/null \
		|| echo "janus-swi needs SWI-Prolog 9.1.12 and a C compiler. Only pyswip will be tested."
	@for model in en_core_web_md fr_core_news_md; do \
		$(BIN)/python -m pip show --quiet $$model 2>/dev/null || $(BIN)/python -m spacy download $$model >/dev/null 2>&1 \
		|| echo "The parser model $$model could not be downloaded. Parsing will not be tested."; done
	@touch $@
