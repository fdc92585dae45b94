# Every tests/bench/*.c is one benchmark. `make bench BENCH=adjudicator ARGS=games.txt` runs one.

BENCH ?= $(basename $(notdir $(wildcard tests/bench/*.c)))

.PHONY: bench

bench: $(BUILD)/judge $(BENCH:%=$(BUILD)/tests/bench/%)
	@for name in $(BENCH); do \
		JUDGE=$(abspath $(BUILD)/judge) $(BUILD)/tests/bench/$$name $(ARGS) || exit; \
	done
