# `make play`, and the checks of the site's script, which are part of `make lint`.

PORT ?= 8080
NODE_TOOLS := $(BUILD)/node/node_modules
NODE_PACKAGES := typescript@5.9.3 eslint@9.39.1 @eslint/js@9.39.1

.PHONY: play lint lint-script

play: $(BUILD)/judge
	@contrib/demo/play.sh $< $(BUILD)/play $(PORT)

lint: lint-script

lint-script: $(NODE_TOOLS)/.installed
	$(NODE_TOOLS)/.bin/tsc --project tools/script
	NODE_PATH=$(abspath $(NODE_TOOLS)) $(NODE_TOOLS)/.bin/eslint --max-warnings 0 \
		--config tools/script/eslint.cjs templates

# After the other tools, since only one apt-get can run at a time.
$(NODE_TOOLS)/.installed: make/web.mk | lint-tools
	@command -v npm >/dev/null || tools/need.sh nodejs npm
	npm install --prefix $(BUILD)/node --no-save --no-audit --no-fund --ignore-scripts \
		--loglevel error $(NODE_PACKAGES)
	@touch $@
