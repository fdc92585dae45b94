.PHONY: test-browser

# Debian's Selenium is for Debian's Python, which may not be the first on the PATH.
test-browser: $(BUILD)/judge
	@tools/need.sh chromium chromium-driver python3-selenium
	@JUDGE=$(abspath $<) /usr/bin/python3 -B tests/browser/archive.py $(ARGS)
