# make EXE=PATH [EVALFILE=NETWORK] [GAME=xiangqi] [FEATURES=tune]
#
# OpenBench passes only EXE, which starts with the engine's name there, and EVALFILE. So a name with
# "xiangqi" in it, or a xiangqi network, chooses that game, and one with "tune" a tuning build.
NAME := $(shell echo '$(notdir $(EXE))' | tr A-Z a-z)
NETWORK := $(if $(EVALFILE),$(shell head -c 20 '$(EVALFILE)' | LC_ALL=C tr -cd a-z))
GAME ?= $(if $(findstring xiangqi,$(NAME) $(NETWORK)),xiangqi,chess)
FEATURES ?= $(findstring tune,$(NAME))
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
