# `judge init` writes this file, so it is built in.
RESOURCES += contrib/judge.conf
$(BUILD)/generated/resources.c: contrib/judge.conf
