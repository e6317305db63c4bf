/* candidates.h - what may come next on a command line, by the tables of commands, flags and kinds. It reads no more
 * than the kubeconfig, and asks no server. */
#pragma once
#include "cli/shared/command.h"

/* @words follow `trimtab`, and the last, which may be empty, is being typed. It prints a line "files" or "folders" if
 * the shell is to look for those. Otherwise it prints "words", and then a line for each whole word that could take the
 * place of the last, with any description after a tab. */
void candidates_print(const struct command *commands, char *const *words, size_t count);
