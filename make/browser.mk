.PHONY: test-browser

NGINX := $(BUILD)/nginx/usr/sbin/nginx
# Debian's Selenium is for Debian's Python, which may not be the first on the PATH.
BROWSER_TEST = JUDGE=$(abspath $(BUILD)/judge) /usr/bin/python3 -B

test-browser: $(BUILD)/judge
	@tools/need.sh chromium chromium-driver python3-selenium openssl
	@$(MAKE) $(NGINX)
	@$(BROWSER_TEST) tests/browser/archive.py $(ARGS)
	@$(BROWSER_TEST) tests/browser/table.py $(ARGS)
	@$(BROWSER_TEST) tests/browser/proxy.py $(abspath $(NGINX))

# Unpacked and not installed, since installing it would start a public web server.
$(NGINX):
	@mkdir -p $(BUILD)/nginx && cd $(BUILD)/nginx && rm -f nginx_*.deb && \
		{ apt-get download -qq nginx || { $(SUDO) apt-get update -qq && apt-get download -qq nginx; }; } && \
		dpkg-deb --extract nginx_*.deb . && touch usr/sbin/nginx
