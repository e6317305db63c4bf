/* journal.h - `trimtab journal`. */
#pragma once
#include "common/util/base.h"

int journal_main(int argc, char **argv);
/* A new array of the names of its commands. */
json_t *journal_subcommands(void);
