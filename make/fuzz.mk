# `make fuzz SECONDS=60 TARGETS='dates lmtp'` runs the targets of tests/fuzz/ under libFuzzer.

FUZZ_BUILD := $(BUILD)/fuzz
FUZZ_OBJECTS := $(patsubst %.c,$(BUILD)/obj/%.o,$(wildcard tests/fuzz/target*.c))

fuzz: SECONDS ?= 600
fuzz: TARGETS ?= $(notdir $(wildcard tests/fuzz/inputs/*))
fuzz: JOBS ?= $(shell nproc)

.PHONY: fuzz fuzzer

fuzz: fuzzer
	@printf '%s\n' $(TARGETS) | xargs -n 1 -P $(JOBS) tests/fuzz/run.sh $(FUZZ_BUILD) $(SECONDS)

fuzzer:
	@tools/need.sh clang libclang-rt-dev llvm
	@$(MAKE) $(FUZZ_BUILD)/tests/fuzz/fuzzer BUILD=$(FUZZ_BUILD) CC=clang \
		CFLAGS='-O1 -gline-tables-only -fsanitize=fuzzer-no-link $(SANITIZERS)'

# These parse nothing that a target feeds them, and the solver takes minutes to instrument.
ifneq ($(findstring fuzzer,$(CFLAGS)),)
$(foreach part,adjudicator/gops/lanes_ judge/cli/ judge/serve/ judge/report/map/, \
	$(eval $(BUILD)/obj/$(part)%.o: override CFLAGS := -O0 -w))

# The diplomats' search is sanitized, but following its branches would take all the time.
$(filter-out %/language.o,$(filter $(BUILD)/obj/adjudicator/diplomat/%,$(OBJECTS))): \
	EXTRA_CFLAGS += -fno-sanitize=fuzzer-no-link
endif

$(BUILD)/tests/fuzz/fuzzer: LDFLAGS += -fsanitize=fuzzer
$(BUILD)/tests/fuzz/fuzzer $(BUILD)/tests/fuzz/test_replay: $(BUILD)/%: $(BUILD)/obj/%.o \
	$(FUZZ_OBJECTS) $(BUILD)/libsupport.a $(BUILD)/libjudge.a
	@mkdir -p $(@D) && $(LINK)
