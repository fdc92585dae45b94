# `judge init` writes this file, so it is built in.
RESOURCES += contrib/judge.conf
$(BUILD)/generated/resources.c: contrib/judge.conf

PREFIX ?= /usr/local
SHARE = $(DESTDIR)$(PREFIX)/share
UNITS = $(DESTDIR)$(PREFIX)/lib/systemd/system
RECIPES := $(wildcard $(patsubst %,contrib/%/*,postfix opensmtpd procmail cron nginx caddy))
TARBALL := $(BUILD)/judge-$(VERSION).tar.gz
SUDO = $(if $(filter 0,$(shell id -u)),,sudo)

# Installs what a command prints, as a file that all may read.
put = $(1) | install -D -m 644 /dev/stdin "$(strip $(2))"
with_prefix = sed 's|/usr/bin/judge|$(PREFIX)/bin/judge|' $(1)
man_page = contrib/man/fill.sh $(BUILD)/judge "$(PREFIX)" contrib/man/$(1).in

.PHONY: install uninstall deb dist test-packages test-servers

install: $(BUILD)/judge
	@install -D $< "$(DESTDIR)$(PREFIX)/bin/judge"
	@$(call put,$(call man_page,judge.1),$(SHARE)/man/man1/judge.1)
	@$(call put,$(call man_page,judge.conf.5),$(SHARE)/man/man5/judge.conf.5)
	@install -D -m 644 contrib/completion/judge.sh "$(SHARE)/bash-completion/completions/judge"
	@install -D -m 644 -t "$(SHARE)/doc/judge" LICENSE $(wildcard README.md docs/*.*)
	@for file in $(RECIPES:contrib/%=%); do \
		$(call put,$(call with_prefix,contrib/$$file),$(SHARE)/doc/judge/contrib/$$file) || exit; \
	done
	@for file in $(notdir $(wildcard contrib/systemd/*)); do \
		$(call put,$(call with_prefix,contrib/systemd/$$file),$(UNITS)/$$file) || exit; \
	done
	@echo "installed $(DESTDIR)$(PREFIX)/bin/judge"

uninstall:
	rm -f "$(DESTDIR)$(PREFIX)/bin/judge" "$(SHARE)/bash-completion/completions/judge" \
		"$(SHARE)/man/man1/judge.1" "$(SHARE)/man/man5/judge.conf.5" \
		$(patsubst contrib/systemd/%,"$(UNITS)/%",$(wildcard contrib/systemd/*))
	rm -rf "$(SHARE)/doc/judge"

deb: $(BUILD)/judge
	@tools/need.sh dpkg-dev
	@rm -rf $(BUILD)/deb
	@$(MAKE) install PREFIX=/usr DESTDIR=$(abspath $(BUILD)/deb)
	@contrib/debian/build.sh $(BUILD)/deb $(VERSION) $(BUILD)

dist:
	@tar --create --gzip --file $(TARBALL) --transform 's|^|judge-$(VERSION)/|' --sort name \
		--owner 0 --group 0 --exclude __pycache__ \
		$(wildcard Makefile README.md LICENSE .ci .clang-* make docs templates $(CODE))
	@echo "wrote $(TARBALL)"

test-packages: deb dist
	@tests/servers/packages.sh $(BUILD)/judge_$(VERSION)_*.deb $(TARBALL)

# Postfix and Dovecot must be started by root.
test-servers: $(BUILD)/judge
	@$(if $(SUDO),echo "The mail servers are installed and started with sudo.")
	@$(SUDO) tests/servers/need.sh
	@$(SUDO) env JUDGE=$(abspath $<) python3 -B tests/servers/play.py $(ARGS)
