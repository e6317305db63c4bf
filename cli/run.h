/* run.h - `trimtab run`: starts the stages, restarts one that dies, and stops them in order. */
#pragma once

/* Returns the exit status: 0 if every stage stopped cleanly, EXIT_CANNOT_START if one could not start, and else 1. */
int run_main(int argc, char **argv);
