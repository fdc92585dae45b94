# shellcheck shell=bash
# Bash completion for judge. It asks the program's --help, so it is never out of date.

_judge() {
    local current=${COMP_WORDS[COMP_CWORD]} names offers
    local -a words=("${COMP_WORDS[@]:1:COMP_CWORD-1}")
    # Bash makes three words of --home=DIR.
    [[ ${words[1]-} == = ]] && words=("${words[0]}" "${words[@]:2}")
    [[ ${words[0]-} == --home ]] && words=("${words[@]:2}")
    [[ ${words[0]-} == help ]] && words=("${words[@]:1}")
    [[ ${COMP_WORDS[COMP_CWORD - 1]} == --home || ${COMP_WORDS[COMP_CWORD - 1]} == = ]] && return

    names=$("$1" --help | sed -n 's/^  \([a-z]\{1,\}\( [a-z]\{1,\}\)\{0,1\}\)  *[A-Z].*/\1/p')
    if [[ $current == -* ]]; then
        local -a command=("${words[@]:0:1}")
        grep -qxF -- "${words[*]:0:2}" <<<"$names" && command=("${words[@]:0:2}")
        offers=$("$1" "${command[@]}" --help 2>/dev/null | grep -oE -- '--[a-z][a-z-]+')
    elif ((${#words[@]} == 0)); then
        offers=$(cut -d ' ' -f 1 <<<"$names")
    elif ((${#words[@]} == 1)); then
        offers=$(awk -v first="${words[0]}" '$1 == first { print $2 }' <<<"$names")
    fi
    mapfile -t COMPREPLY < <(compgen -W "${offers-}" -- "$current" | sort -u)
}

complete -o default -F _judge judge
