#!/bin/sh
# Fails on an include that runs against the layers in docs/architecture.md, and on SQL outside db/.
set -eu
status=0

# may_include FOLDER PATTERN: the project headers that FOLDER includes must all match PATTERN.
may_include() {
    [ -d "$1" ] || return 0
    if grep -rn '^#include "' "$1" | grep -Ev "#include \"($1|$2)/"; then
        echo "$1 may include only its own headers and $2" >&2
        status=1
    fi
}

may_include adjudicator adjudicator
may_include db db
may_include judge/base 'adjudicator'
may_include judge/mail 'judge/base'
may_include judge/transport 'judge/base'
may_include judge/daide 'adjudicator|judge/base'
may_include judge/template 'adjudicator|judge/base'
may_include judge/report 'adjudicator|judge/(base|mail|template)'

if grep -rn '#include <sqlite3.h>' adjudicator judge; then
    echo "only db/ may use SQLite" >&2
    status=1
fi
exit $status
