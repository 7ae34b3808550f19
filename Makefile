# For OpenBench: make EXE=PATH [EVALFILE=NETWORK] [GAME=xiangqi] [FEATURES=tune]
GAME ?= chess
EXE ?= twinrook-$(GAME)
CARGO_TARGET_DIR ?= target
SUFFIX := $(if $(filter Windows_NT,$(OS)),.exe)

ifdef EVALFILE
export TWINROOK_NETWORK_$(GAME) := $(abspath $(EVALFILE))
endif

.PHONY: engine
engine:
	cargo build $(CARGOFLAGS) --release --locked --package twinrook --bin twinrook-$(GAME) --features "$(FEATURES)"
	cp "$(CARGO_TARGET_DIR)/release/twinrook-$(GAME)$(SUFFIX)" "$(EXE)$(SUFFIX)"
