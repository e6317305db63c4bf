#include "cli/completion/completion.h"

#include "cli/completion/candidates.h"
#include "common/ipc/stage.h"
#include "common/util/text.h"

#include <stdio.h>

static const char help[] =
    "Usage: trimtab completion bash|zsh|fish\n\n"
    "Prints the script that completes commands, flags, their values, kinds and contexts in that shell. `make install`\n"
    "puts all three in place. To load one by hand:\n\n"
    "  bash   source <(trimtab completion bash)\n"
    "  zsh    source <(trimtab completion zsh), after compinit\n"
    "  fish   trimtab completion fish | source\n";

/* Each script hands the words up to the cursor to `trimtab completion --`, so none knows a command or a flag. */
static const struct {
    const char *name, *script;
} shells[] = {
    /* bash breaks words at = and : too, and replaces only the last piece, which is $2. */
    { "bash", "_trimtab() {\n"
              "    local line=${COMP_LINE:0:COMP_POINT} words answer item\n"
              "    IFS=$' \\t' read -a words <<<\"${line}_\"\n"
              "    words[-1]=${words[-1]%_}\n"
              "    words=(\"${words[@]//[\\\"\\']/}\")\n"
              "    mapfile -t answer < <(\"${words[0]/#\\~/$HOME}\" completion -- \"${words[@]:1}\" 2>/dev/null)\n"
              "    local kept=${words[-1]%\"${2//\\\\/}\"}\n"
              "    COMPREPLY=()\n"
              "    case ${answer[0]-} in\n"
              "    files) compopt -o default ;;\n"
              "    folders) compopt -o dirnames ;;\n"
              "    esac\n"
              "    for item in \"${answer[@]:1}\"; do\n"
              "        item=${item%%$'\\t'*}\n"
              "        item=${item:${#kept}}\n"
              "        [[ $item == *[^[:alnum:],./:=@_-]* ]] && printf -v item %q \"$item\"\n"
              "        COMPREPLY+=(\"$item\")\n"
              "    done\n"
              "}\n"
              "complete -F _trimtab trimtab\n" },
    { "zsh", "#compdef trimtab\n"
             "_trimtab() {\n"
             "    local program=${(Q)words[1]} item\n"
             "    local -a answer items\n"
             "    answer=(\"${(@f)$(${program/#\\~/$HOME} completion -- \"${(@Q)words[2,CURRENT-1]}\" \"${(Q)PREFIX}\" "
             "2>/dev/null)}\")\n"
             "    for item in \"${(@)answer[2,-1]}\"; do\n"
             "        items+=(\"${${${item//\\\\/\\\\\\\\}//:/\\\\:}/$'\\t'/:}\")\n"
             "    done\n"
             "    case $answer[1] in\n"
             "    files) compset -P 1 '--*='; _files ;;\n"
             "    folders) compset -P 1 '--*='; _files -/ ;;\n"
             "    *) _describe trimtab items -M 'm:{a-zA-Z}={A-Za-z}' ;;\n"
             "    esac\n"
             "}\n"
             "if [[ $funcstack[1] == _trimtab ]]; then _trimtab \"$@\"; else compdef _trimtab trimtab; fi\n" },
    { "fish", "function __trimtab_complete\n"
              "    set -l words (commandline -opc)\n"
              "    set -l word (commandline -ct | string unescape)\n"
              "    set -l program (string replace -r '^~' $HOME -- $words[1])\n"
              "    set -l answer ($program completion -- $words[2..-1] \"$word\" 2>/dev/null)\n"
              "    set -l flag (string match -r -- '^--[^=]*=' \"$word\")\n"
              "    set -l path (string replace -r -- '^--[^=]*=' '' \"$word\")\n"
              "    switch \"$answer[1]\"\n"
              "        case files\n"
              "            printf '%s\\n' \"$flag\"(__fish_complete_path \"$path\")\n"
              "        case folders\n"
              "            printf '%s\\n' \"$flag\"(__fish_complete_directories \"$path\")\n"
              "        case words\n"
              "            string join -- \\n $answer[2..-1]\n"
              "    end\n"
              "end\n"
              "complete -c trimtab -f -a '(__trimtab_complete)'\n" },
};

json_t *completion_shells(void)
{
    json_t *names = json_array();

    for (size_t i = 0; i < ARRAY_LEN(shells); i++)
        json_array_append_new(names, json_string(shells[i].name));
    return names;
}

int completion_main(const struct command *commands, int argc, char **argv)
{
    base_init();
    if (argc > 2 && text_equal(argv[1], "--")) {
        candidates_print(commands, argv + 2, (size_t)argc - 2);
        return 0;
    }
    if (argc > 1 && text_among(argv[1], "--help -h")) {
        fputs(help, stdout);
        return 0;
    }
    for (size_t i = 0; argc == 2 && i < ARRAY_LEN(shells); i++) {
        if (text_equal(argv[1], shells[i].name)) {
            fputs(shells[i].script, stdout);
            return 0;
        }
    }
    fputs("trimtab completion: give one shell: bash, zsh or fish; see trimtab completion --help\n", stderr);
    return EXIT_CANNOT_START;
}
