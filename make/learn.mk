# Trains the diplomats' networks; see docs/training.md. The results are committed, so a build needs
# none of this.

LEARN := $(BUILD)/tools/learn
LEARN_SOURCES := $(wildcard tools/learn/*.c \
	$(patsubst %,adjudicator/%/*.c,chance diplomacy diplomat text))
NETS := adjudicator/diplomat/nets

learn-people: PASSES ?= 3
learn-play: ROUNDS ?= 100

.PHONY: learn-people learn-play

learn-people: $(LEARN)
	$(LEARN) people $(PASSES) $(NETS) $(PEOPLE)

learn-play: $(LEARN)
	$(LEARN) play $(ROUNDS) $(NETS)

$(patsubst %,$(BUILD)/obj/tools/learn/%.o,trainer blame): EXTRA_CFLAGS += -O3 -march=native \
	-ffast-math

# Linking with -ffast-math treats tiny numbers as 0; they are otherwise very slow.
$(LEARN): $(LEARN_SOURCES:%.c=$(BUILD)/obj/%.o)
	@mkdir -p $(@D) && $(LINK) -ffast-math
