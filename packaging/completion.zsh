#compdef gridwalk
# Commands and options come from gridwalk's --help.

local -a choices
case $words[CURRENT-1] in
    --format | --to) choices=(grid castle pawn maze tracks) ;;
    --difficulty) choices=(easy tricky hard) ;;
    --shape) choices=(mixed tree walk staircase holes) ;;
    --protocol) choices=(testlib kattis) ;;
    judge | validate | stress) choices=(castle pawn maze) ;;
    generate) choices=(castle pawn maze tracks) ;;
esac
if ((CURRENT == 2)); then
    choices=(${(f)"$($words[1] --help | sed -n '/^commands:/,/^$/s/^  \([a-z]*\) */\1:/p')"})
elif [[ $PREFIX == -* ]]; then
    choices=(${(f)"$($words[1] $words[2] --help 2>/dev/null |
        sed -n 's/^  \(--[a-z-]*\) [^ ]*  */\1:/p')"})
fi
if (($#choices)); then
    _describe gridwalk choices
else
    _files
fi
