# Completion for gridwalk. Commands and options come from its --help.
# shellcheck shell=bash

_gridwalk() {
    local word=${COMP_WORDS[COMP_CWORD]} command=${COMP_WORDS[1]} choices=
    case ${COMP_WORDS[COMP_CWORD - 1]} in
        --format | --to) choices="grid castle pawn maze tracks" ;;
        --difficulty) choices="easy tricky hard" ;;
        --shape) choices="mixed tree walk staircase holes" ;;
        --protocol) choices="testlib kattis" ;;
        judge | validate | stress) choices="castle pawn maze" ;;
        generate) choices="castle pawn maze tracks" ;;
    esac
    if ((COMP_CWORD == 1)); then
        choices="--help --version $("$1" --help | sed -n '/^commands:/,/^$/s/^  \([a-z]*\).*/\1/p')"
    elif [[ $word == -* ]]; then
        choices=$("$1" "$command" --help 2>/dev/null | sed -n 's/^  \(--[a-z-]*\).*/\1/p')
    fi
    read -r -d '' -a COMPREPLY <<<"$(compgen -W "$choices" -- "$word")" || true
}

complete -o default -F _gridwalk gridwalk
