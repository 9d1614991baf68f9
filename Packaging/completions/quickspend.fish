function __quickspend_complete
    set -l words (commandline -opc) "$(commandline -ct)"
    command quickspend --complete -- "$words[2..]" 2>/dev/null
end
complete -c quickspend -f -a '(__quickspend_complete)'
