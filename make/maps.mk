# `make maps` grows judge/report/map/NAME.map afresh from each tools/maps/NAME.seeds.
# `make maps MAPS=europe` grows one. The results are committed, so a build needs none of this.

MAPS ?= $(basename $(notdir $(wildcard tools/maps/*.seeds)))
ATLAS := $(BUILD)/atlas/package
OUTLINES := $(ATLAS)/countries-50m.json $(ATLAS)/states-10m.json

.PHONY: maps map-tools

maps: $(OUTLINES) map-tools
	@for name in $(MAPS); do \
		echo "grow $$name" && \
		/usr/bin/python3 tools/maps/generate.py $(ATLAS) tools/maps/$$name.seeds \
			> $(BUILD)/atlas/$$name.map && \
		mv $(BUILD)/atlas/$$name.map judge/report/map/ || exit; \
	done

map-tools:
	@tools/need.sh python3-numpy python3-scipy python3-skimage python3-pil
	@command -v npm >/dev/null || tools/need.sh npm

$(ATLAS)/countries-50m.json: PACKAGE := world-atlas@2.0.2
$(ATLAS)/states-10m.json: PACKAGE := us-atlas@3.0.1
$(OUTLINES): | map-tools
	@mkdir -p $(BUILD)/atlas
	cd $(BUILD)/atlas && tar -xzmf "$$(npm pack --silent $(PACKAGE))" package/$(@F)
