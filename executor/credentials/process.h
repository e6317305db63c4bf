/* process.h - one run of a profile's credential_process. */
#pragma once
#include "executor/credentials/metadata.h"

struct process;

/* @order (sign_in.h) has "process", and must outlive the run. A failure quotes what the program wrote to standard
 * error, and neither its output nor its command line. */
struct process *process_run(const json_t *order, lookup_done *done, void *context);
/* Takes NULL. */
void process_cancel(struct process *p);
