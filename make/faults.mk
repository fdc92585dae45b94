# Longer runs of the tests in tests/faults/.

simulate: GAMES ?= 300
simulate: TWINS ?= 30
simulate: FIRST_SEED ?= 1

.PHONY: simulate test-faults

simulate: $(BUILD)/tests/faults/test_simulation $(BUILD)/tests/faults/test_twins
	GAMES=$(GAMES) FIRST_SEED=$(FIRST_SEED) $<
	TWINS=$(TWINS) $(BUILD)/tests/faults/test_twins

test-faults: $(BUILD)/tests/faults/test_faults $(BUILD)/judge
	JUDGE=$(abspath $(BUILD)/judge) $< -m thorough
