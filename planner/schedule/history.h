/* history.h - what the journal and the log are told of an object's passes: its report, and an entry for each write.
 * A write is noted in the object's report before it is sent, so that one whose result never came is found later. */
#pragma once
#include "planner/schedule/driver.h"

/* Keeps the decision's report, unless all is in order. */
void history_report(struct driver *d);
/* Notes that the decision's call is about to go to AWS. Send it only after journal_sync. */
void history_begin(struct driver *d);
/* Enters the call with its @result. With NULL it was dropped before it left the planner, and gets no entry. */
void history_end(struct driver *d, const json_t *result);
/* Enters the writes that an earlier planner had begun and not ended. */
void history_recover(struct journal *j);

/* An event says that @principal has changed @r's resource. If a difference is then found, it is put down to them. */
void history_blame(struct resource *r, const char *principal);
