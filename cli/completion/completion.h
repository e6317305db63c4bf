/* completion.h - `trimtab completion`: prints a shell's script, and answers that script at each press of Tab. */
#pragma once
#include "cli/shared/command.h"

int completion_main(const struct command *commands, int argc, char **argv);
/* A new array of the names of the shells. */
json_t *completion_shells(void);
