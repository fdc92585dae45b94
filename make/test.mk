# Every tests/**/test_*.c is one GLib test program. `make test ONLY=tests/unit` runs some of them.

ONLY ?= tests
TESTS := $(patsubst %.c,$(BUILD)/%,$(call files,$(ONLY),test_*.c))
SUPPORT := $(patsubst %.c,$(BUILD)/obj/%.o,$(call files,tests/support,*.c))
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer

.PHONY: test test-sanitized

test: $(BUILD)/judge $(TESTS)
	@JUDGE=$(abspath $(BUILD)/judge) tests/run.sh $(TESTS)

test-sanitized:
	@G_SLICE=always-malloc $(MAKE) test BUILD=$(BUILD)/sanitized CFLAGS='-O1 -g $(SANITIZERS)'

$(BUILD)/libsupport.a: $(SUPPORT)
	@rm -f $@ && $(AR) qcsT $@ $^

$(BUILD)/tests/%: $(BUILD)/obj/tests/%.o $(BUILD)/libsupport.a $(BUILD)/libjudge.a
	@mkdir -p $(@D) && $(LINK)
