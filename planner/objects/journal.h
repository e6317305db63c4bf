/* journal.h - the durable record of bindings, and of the writes made to AWS. One writer; not thread-safe.
 * Changes are gathered and synced together once the loop has handled its present round of input. */
#pragma once
#include "common/util/error.h"
#include "common/util/map.h"

struct journal;

/* Opens or makes the journal in @folder. One that is corrupt is set aside and begun again. NULL on failure, which
 * includes a format newer than this release's and another planner holding the folder. */
struct journal *journal_open(const char *folder, size_t history, struct error *err);
/* Syncs what is pending, and calls no callback. Takes NULL. */
void journal_close(struct journal *j);

/* The binding of the object @uid as a new tree, pending changes included, or NULL. */
json_t *journal_binding(struct journal *j, const char *uid);
/* Stores @binding (borrowed), or removes it if that is NULL. */
void journal_bind(struct journal *j, const char *uid, const json_t *binding);
/* Removes the bindings whose kind is a key of @kinds and whose UID is not one of @live. It reads the whole journal. */
void journal_sweep(struct journal *j, const struct map *kinds, const struct map *live);
/* Adds @entry (borrowed) to the history, whose oldest entries are dropped. */
void journal_record(struct journal *j, const json_t *entry);

/* Calls @done from the loop once every change so far is on disk, with NULL, or else with why it is not.
 * After a failure the call that waited must not be sent; the changes stay pending for the next sync. */
void journal_sync(struct journal *j, void (*done)(void *context, const struct error *failure), void *context);

size_t journal_bytes(const struct journal *j);
bool journal_is_failing(const struct journal *j);

/* Keeps @report, which names its "kind", for `trimtab journal`. NULL removes it. */
void journal_report(struct journal *j, const char *uid, const json_t *report);
/* Visits the reports that are on disk. @visit must not use the journal. */
void journal_each_report(struct journal *j, void (*visit)(void *context, const char *uid, json_t *report),
                         void *context);
/* Removes the binding and the report. */
void journal_forget(struct journal *j, const char *uid);
