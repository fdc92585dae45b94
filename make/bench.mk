# Every tests/bench/*.c is one benchmark. `make bench BENCH=adjudicator ARGS=games.txt` runs one.

BENCH ?= $(basename $(notdir $(wildcard tests/bench/*.c)))

.PHONY: bench

bench: $(BUILD)/judge $(BENCH:%=$(BUILD)/tests/bench/%)
	@for name in $(BENCH); do \
		JUDGE=$(abspath $(BUILD)/judge) $(BUILD)/tests/bench/$$name $(ARGS) || exit; \
	done

# The yardstick loads exactly the libraries that the judge does.
$(BUILD)/tests/bench/filter: | $(BUILD)/tests/bench/yardstick/minimal
$(BUILD)/tests/bench/yardstick/minimal: $(BUILD)/obj/tests/bench/yardstick/minimal.o $(BUILD)/judge
	@mkdir -p $(@D) && $(CC) $(CFLAGS) -o $@ $< -Wl,--no-as-needed \
		$$(objdump -p $(BUILD)/judge | sed -n 's/^ *NEEDED *\(lib.*\)/-l:\1/p')
