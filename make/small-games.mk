# The GOPS solver gains from fused multiply-adds. The penny machines must round alike on every
# CPU, so they may not use them.
$(BUILD)/obj/adjudicator/gops/lanes_%.o: EXTRA_CFLAGS += -ffp-contract=fast
$(BUILD)/obj/adjudicator/pennies/%.o: EXTRA_CFLAGS += -ffp-contract=off -fno-fast-math

.PHONY: oracle-weights

# `make oracle-weights CALLS=humans.txt` fits the oracle again; see docs/pennies.md.
oracle-weights: $(BUILD)/tools/fit_oracle
	$< $(CALLS) > $(BUILD)/oracle_weights.c
	clang-format --assume-filename=oracle_weights.c < $(BUILD)/oracle_weights.c \
		> adjudicator/pennies/oracle_weights.c

$(BUILD)/tools/fit_oracle: $(BUILD)/obj/tools/fit_oracle.o $(BUILD)/libjudge.a
	@mkdir -p $(@D) && $(LINK)
