#compdef quickspend
local -a found=(${(f)"$(command quickspend --complete -- "${(Q)words[2,CURRENT]}" 2>/dev/null)"})
local -a folders=(${(M)found:#*/}) others=(${found:#*/})
compadd -U -S '' -a folders
compadd -U -a others
