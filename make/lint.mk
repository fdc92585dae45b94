# A stamp for each C file lets a second `make lint` check only what has changed, or includes what has.

CODE := adjudicator db judge tests tools contrib
C_FILES := $(call files,$(CODE),*.[ch])
SCRIPTS := $(call files,$(CODE),*.sh) $(wildcard .ci/run)
PYTHON := $(call files,$(CODE),*.py)

.PHONY: lint lint-tools format

lint: $(patsubst %,$(BUILD)/lint/%.ok,$(filter %.c,$(C_FILES))) | lint-tools
	@clang-format --dry-run --Werror $(filter %.h,$(C_FILES))
	tools/check_includes.py
	shellcheck $(SCRIPTS)
	$(if $(PYTHON),flake8 --max-line-length 100 $(PYTHON))
	$(if $(filter-out tests/%,$(PYTHON)),mypy --strict --cache-dir $(BUILD)/mypy \
		--ignore-missing-imports $(filter-out tests/%,$(PYTHON)))

$(BUILD)/lint/%.ok: % .clang-tidy .clang-format | lint-tools
	@clang-format --dry-run --Werror $<
	@mkdir -p $(@D) && { clang-tidy --quiet $< -- $(LANGUAGE) > $@.log 2>&1 || ! cat $@.log; }
	@$(CC) $(LANGUAGE) -MM -MP -MT $@ -MF $@.d $<
	@touch $@

# Without NumPy, mypy cannot read the array types of the map generator.
lint-tools:
	@tools/need.sh clang-format clang-tidy shellcheck flake8 mypy python3-numpy

format:
	@clang-format -i $(C_FILES)

-include $(call files,$(BUILD)/lint,*.d)
