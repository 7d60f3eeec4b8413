#compdef gridwalk
# Commands and options come from gridwalk's --help.

local -a choices formats=(grid castle pawn maze tracks zip numbrix snake simple-loop slitherlink masyu yajilin)
local program=${${(Q)words[1]}/#\~\//$HOME/} previous=$words[CURRENT-1] option=${PREFIX%%=*}
compset -P 1 '--*=' && previous=$option
case $previous in
        --to) choices=($formats puzzlink) ;;
    --format | generate) choices=($formats $($program contests | cut -d ' ' -f 1)) ;;
    judge | validate | stress | contests) choices=($($program contests | cut -d ' ' -f 1)) ;;
    --package) choices=(luogu hydro kattis domjudge) ;;
--difficulty) choices=(easy tricky hard) ;;
    --shape) choices=(mixed tree walk staircase holes) ;;
    --lang) choices=(en zh) ;;
    --protocol) choices=(testlib kattis) ;;
    esac
if ((CURRENT == 2)); then
    choices=(${(f)"$($program --help --lang en | sed -n '/^commands:/,/^$/s/^  \([a-z]*\) */\1:/p')"})
elif [[ $PREFIX == -* ]]; then
    choices=(${(f)"$($program $words[2] --help 2>/dev/null |
        sed -n 's/^  \(--[A-Za-z-]*\) [^ ]*  */\1:/p')"})
fi
if (($#choices)); then
    _describe gridwalk choices
else
    _files
fi
