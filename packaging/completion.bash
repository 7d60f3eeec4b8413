# Completion for gridwalk. Commands and options come from its --help.
# shellcheck shell=bash

_gridwalk() {
    local program=${1/#\~\//$HOME/} command=${COMP_WORDS[1]} choices=
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local formats="grid castle pawn maze tracks zip numbrix snake simple-loop slitherlink masyu yajilin"
    # Bash usually makes three words of --name=value.
    if [[ $word == = ]]; then
        word=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    elif [[ $word == --*=* ]]; then
        previous=${word%%=*} word=${word#*=}
    fi
    case $previous in
                --to) choices="$formats puzzlink" ;;
        --format | generate) choices="$formats $("$program" contests 2>/dev/null | cut -d ' ' -f 1)" ;;
        judge | validate | stress | contests) choices=$("$program" contests 2>/dev/null | cut -d ' ' -f 1) ;;
        --package) choices="luogu hydro kattis domjudge" ;;
--difficulty) choices="easy tricky hard" ;;
        --shape) choices="mixed tree walk staircase holes" ;;
        --lang) choices="en zh" ;;
        --protocol) choices="testlib kattis" ;;
        esac
    if ((COMP_CWORD == 1)); then
        choices=$("$program" --help --lang en 2>/dev/null | sed -n '/^commands:/,/^$/s/^  \([a-z]*\).*/\1/p')
        choices="--help --version $choices"
    elif [[ $word == -* ]]; then
        choices=$("$program" "$command" --help 2>/dev/null | sed -n 's/^  \(--[A-Za-z-]*\).*/\1/p')
    fi
    read -r -d '' -a COMPREPLY <<<"$(compgen -W "$choices" -- "$word")" || true
}

complete -o default -F _gridwalk gridwalk
