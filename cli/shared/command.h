/* command.h - a row of the table of `trimtab`'s commands, which ends with { 0 }. */
#pragma once
#include "common/util/options.h"

struct command {
    const char *name, *summary;
    int (*main)(int argc, char **argv);
    enum program program;         /* whose flags it takes, or 0 for none */
    json_t *(*subcommands)(void); /* a new array of the words that it may begin with; NULL if it has none */
};
