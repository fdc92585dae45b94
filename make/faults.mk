# Longer runs of the tests in tests/faults/.

simulate: GAMES ?= 300
simulate: FIRST_SEED ?= 1

.PHONY: simulate test-faults

simulate: $(BUILD)/tests/faults/test_simulation
	GAMES=$(GAMES) FIRST_SEED=$(FIRST_SEED) $<

test-faults: $(BUILD)/tests/faults/test_faults $(BUILD)/judge
	JUDGE=$(abspath $(BUILD)/judge) $< -m thorough
