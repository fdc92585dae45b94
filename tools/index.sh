#!/bin/sh
# index.sh SOURCE...: prints the C lists of every Subcommand, Command table, Route table and Ruleset
# that the sources define, so that a row stands beside its handler and nowhere else.
set -eu

list() {
    type=$1 name=$2
    shift 2
    found=$(sed -n "s/^const $type \([a-z_]*\(\[\]\)\{0,1\}\) = .*/\1/p" "$@")
    for item in $found; do
        echo "extern const $type $item;"
    done
    echo "const $type *const ${name}[] = {"
    for item in $found; do
        case $item in
        *\]) echo "    ${item%??}," ;;
        *) echo "    &$item," ;;
        esac
    done
    echo "    NULL};"
}

set -f
echo '#include "judge/cli/subcommand.h"'
echo '#include "judge/commands/command.h"'
echo '#include "judge/rulesets/ruleset.h"'
echo '#include "judge/web/visit.h"'
list Route all_route_tables "$@"
list Subcommand all_subcommands "$@"
list Command all_command_tables "$@"
list Ruleset all_rulesets "$@"
