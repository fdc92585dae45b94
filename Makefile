# Builds build/judge. The files in make/ add the other targets; docs/development.md lists them.

VERSION := 1.1.0
BUILD ?= build
CFLAGS ?= -O2 -g
MAKEFLAGS += --no-builtin-rules --no-print-directory
ifeq ($(MAKELEVEL),0)
MAKEFLAGS += -j$(shell nproc)
endif

LIBRARIES := gmime-3.0 gio-2.0 sqlite3 libcurl libsodium cairo libpng libxml-2.0 json-glib-1.0 \
	libmicrohttpd uchardet
PACKAGES := gcc libc6-dev pkg-config libgmime-3.0-dev libglib2.0-dev libsqlite3-dev \
	libcurl4-openssl-dev libsodium-dev libcairo2-dev libxml2-dev libjson-glib-dev \
	libpng-dev libmicrohttpd-dev libuchardet-dev fonts-dejavu-core tzdata

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wformat=2 -Wstrict-prototypes \
	-Wmissing-prototypes $(if $(CI),-Werror)
LANGUAGE = -std=c11 -D_DEFAULT_SOURCE -D_XOPEN_SOURCE=700 -DJUDGE_VERSION='"$(VERSION)"' -I. \
	$(LIBRARY_CFLAGS)
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(EXTRA_CFLAGS) -MMD -MP -c -o $@ $<
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBRARY_LIBS) -lm -pthread

files = $(sort $(shell find $(1) -type f -name '$(2)' 2>/dev/null))

SOURCES := $(filter-out judge/cli/main.c,$(call files,adjudicator db judge,*.c))
RESOURCES := $(call files,templates adjudicator/variants,*) $(call files,db,*.sql) \
	$(call files,judge/report,*.map) $(wildcard docs/players.md docs/masters.md)
GENERATED := $(BUILD)/generated/resources.c $(BUILD)/generated/index.c
OBJECTS := $(SOURCES:%.c=$(BUILD)/obj/%.o) $(GENERATED:.c=.o)

.PHONY: all clean FORCE
.DELETE_ON_ERROR:
.SECONDARY:

all: $(BUILD)/judge

$(BUILD)/judge: $(BUILD)/obj/judge/cli/main.o $(BUILD)/libjudge.a
	@echo "link $@"
	@$(LINK)

$(BUILD)/libjudge.a: $(OBJECTS)
	@rm -f $@ && $(AR) qcsT $@ $^

# The version and the flags are in this file.
$(BUILD)/obj/%.o: %.c Makefile
	@mkdir -p $(@D) && echo "cc   $<"
	@$(COMPILE)

$(BUILD)/generated/%.o: $(BUILD)/generated/%.c
	@$(COMPILE) -w

# Writes a command's output to the target, and leaves the target's date alone if it is the same.
refresh = mkdir -p $(@D) && $(1) > $@.new && { cmp -s $@.new $@ && rm $@.new || mv $@.new $@; }

$(BUILD)/generated/index.c: FORCE
	@$(call refresh,tools/index.sh $(SOURCES))

$(BUILD)/generated/resources.xml: FORCE
	@$(call refresh,printf '%s\n' '<gresources><gresource>' $(RESOURCES:%='<file>%</file>') \
		'</gresource></gresources>')

$(BUILD)/generated/resources.c: $(BUILD)/generated/resources.xml $(RESOURCES)
	@glib-compile-resources --generate-source --c-name built_in --target $@ $<

# Make reads this file back, so missing packages are installed before anything is compiled.
$(BUILD)/libraries.mk: Makefile
	@pkg-config --exists $(LIBRARIES) 2>/dev/null && command -v $(firstword $(CC)) >/dev/null \
		|| tools/need.sh $(PACKAGES)
	@mkdir -p $(@D)
	@echo "LIBRARY_CFLAGS := $$(pkg-config --cflags $(LIBRARIES) | sed 's/-I/-isystem /g')" > $@
	@echo "LIBRARY_LIBS := $$(pkg-config --libs $(LIBRARIES))" >> $@

clean:
	rm -rf $(BUILD)

ifneq ($(MAKECMDGOALS),clean)
include $(BUILD)/libraries.mk
endif
include $(wildcard make/*.mk)
-include $(call files,$(BUILD)/obj,*.d)
