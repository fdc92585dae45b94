.PHONY: demo

demo: $(BUILD)/judge
	@contrib/demo/run.sh $< $(BUILD)/demo
