/* child.h - one run of a program that prints credentials, beside the loop. It has no terminal, and a minute. */
#pragma once
#include "common/util/base.h"

struct child;

/* All of it is borrowed, and wiped afterwards. */
struct child_end {
    const char *problem; /* NULL after an exit with 0; otherwise words to follow the program's name, as "failed" */
    bool started;
    const char *output, *complaint; /* what it wrote to standard output and error, up to about 1 MiB each */
};

/* The child is gone by then. */
typedef void child_done(void *context, const struct child_end *end);

/* @arguments is a list that begins with the program, which is looked for in PATH. @variables, which may be NULL, is a
 * list of { name, value } to lay over this process's environment. @done is called once, from the loop. */
struct child *child_start(const json_t *arguments, const json_t *variables, child_done *done, void *context);
/* Kills the program and its children. Takes NULL. */
void child_cancel(struct child *child);

/* "@subject @problem: @detail" as new text, with @detail, which may be NULL, trimmed and cut short. */
char *child_failure(const char *subject, const char *problem, const char *detail);
