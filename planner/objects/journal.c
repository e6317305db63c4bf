#include "planner/objects/journal.h"

#include "common/ipc/loop.h"
#include "common/journal/store.h"
#include "common/util/clock.h"
#include "common/util/log.h"
#include "common/util/text.h"
#include "common/util/tree.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

#define RETRY (5 * SECOND)
/* The least time between two syncs, in which others gather. */
#define SPACING INT64_C(15)

struct waiter {
    void (*done)(void *context, const struct error *failure);
    void *context;
};

struct journal {
    struct store *store;
    int lock;
    json_t *bindings, *reports, *history; /* pending, in the form that store_write takes */
    struct waiter *waiters;
    size_t waiting;
    struct timer sync;
    int64_t synced;
    size_t history_limit;
    bool failing;
};

static int write_pending(struct journal *j, struct error *err)
{
    if (!json_object_size(j->bindings) && !json_object_size(j->reports) && !json_array_size(j->history))
        return 0;
    if (store_write(j->store, j->bindings, j->reports, j->history, j->history_limit, err) < 0) {
        if (!j->failing)
            log_error("cannot write the journal", "error", err->text);
        j->failing = true;
        return -1;
    }
    if (j->failing)
        log_info("the journal can be written again");
    j->failing = false;
    j->synced = clock_steady();
    json_object_clear(j->bindings);
    json_object_clear(j->reports);
    json_array_clear(j->history);
    return 0;
}

static void on_sync(void *context)
{
    struct journal *j = context;
    /* Whoever asks from inside a callback waits for the next sync. */
    AUTO_FREE struct waiter *waiters = TAKE(j->waiters);
    size_t count = j->waiting;
    struct error err = { 0 };
    bool failed = write_pending(j, &err) < 0;

    j->waiting = 0;
    if (failed)
        timer_start(&j->sync, RETRY);
    for (size_t i = 0; i < count; i++)
        waiters[i].done(waiters[i].context, failed ? &err : NULL);
}

/* The lock stands beside the store's folder, so that it holds while that is set aside. */
static int take_lock(struct journal *j, const char *folder, struct error *err)
{
    AUTO_FREE char *path = xasprintf("%s/journal.lock", folder);

    j->lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (j->lock >= 0 && flock(j->lock, LOCK_EX | LOCK_NB) == 0)
        return 0;
    if (errno == EWOULDBLOCK)
        return error_set(err, ERR_INVALID, "another planner is using the journal in %s", folder);
    return error_set(err, ERR_SYSTEM, "cannot lock %s: %s", path, strerror(errno));
}

static int set_aside(const char *path, const struct error *damage, struct error *err)
{
    AUTO_FREE char *aside = xasprintf("%s.corrupt-XXXXXX", path);

    if (!mkdtemp(aside) || rename(path, aside) < 0)
        return error_set(err, ERR_SYSTEM, "%s, and cannot be set aside: %s", damage->text, strerror(errno));
    log_warn("corrupt journal set aside", "error", damage->text, "moved", aside);
    return 0;
}

static int open_store(struct journal *j, const char *folder, struct error *err)
{
    AUTO_FREE char *path = store_folder(folder);
    struct error finding = { 0 };

    if (store_check(path, &finding) < 0 && finding.class != ERR_MISSING) {
        if (finding.class != ERR_CORRUPT)
            return error_set(err, finding.class, "%s", finding.text);
        if (set_aside(path, &finding, err) < 0)
            return -1;
    }
    j->store = store_open(path, STORE_WRITE, err);
    return j->store ? 0 : -1;
}

struct journal *journal_open(const char *folder, size_t history, struct error *err)
{
    struct journal *j = xalloc(sizeof(*j));

    *j = (struct journal){ .lock = -1,
                           .history_limit = history,
                           .bindings = json_object(),
                           .reports = json_object(),
                           .history = json_array(),
                           .sync = { on_sync, j } };
    if (take_lock(j, folder, err) < 0 || open_store(j, folder, err) < 0) {
        journal_close(j);
        return NULL;
    }
    return j;
}

void journal_close(struct journal *j)
{
    struct error err = { 0 };

    if (!j)
        return;
    write_pending(j, &err);
    timer_stop(&j->sync);
    store_close(j->store);
    if (j->lock >= 0)
        close(j->lock);
    json_decref(j->bindings);
    json_decref(j->reports);
    json_decref(j->history);
    free(j->waiters);
    free(j);
}

json_t *journal_binding(struct journal *j, const char *uid)
{
    json_t *pending = json_object_get(j->bindings, uid), *binding = NULL;
    struct error err = { 0 };

    if (pending)
        return tree_load(json_string_value(pending));
    if (store_binding(j->store, uid, &binding, &err) < 0)
        log_error("cannot read the journal", "error", err.text);
    return binding;
}

static json_t *encode(const json_t *record)
{
    AUTO_FREE char *text = tree_dump(record);

    return json_string_nocheck(text);
}

/* While the disk fails, only a waiter is worth an attempt ahead of the next retry. */
static void note_change(struct journal *j)
{
    timer_ensure(&j->sync, j->failing ? RETRY : j->synced + SPACING - clock_steady());
}

void journal_bind(struct journal *j, const char *uid, const json_t *binding)
{
    json_object_set_new_nocheck(j->bindings, uid, binding ? encode(binding) : json_null());
    note_change(j);
}

void journal_report(struct journal *j, const char *uid, const json_t *report)
{
    json_object_set_new_nocheck(j->reports, uid, report ? encode(report) : json_null());
    note_change(j);
}

void journal_each_report(struct journal *j, store_visit *visit, void *context)
{
    struct error err = { 0 };

    if (store_each(j->store, STORE_REPORTS, visit, context, &err) < 0)
        log_error("cannot read the journal", "error", err.text);
}

void journal_forget(struct journal *j, const char *uid)
{
    journal_bind(j, uid, NULL);
    journal_report(j, uid, NULL);
}

bool journal_is_failing(const struct journal *j)
{
    return j->failing;
}

struct sweep {
    struct journal *journal;
    const struct map *kinds, *live;
};

static void sweep_one(const struct sweep *sweep, const char *uid, const json_t *binding)
{
    if (map_get(sweep->kinds, tree_text(binding, "kind")) && !map_get(sweep->live, uid))
        journal_forget(sweep->journal, uid);
}

static void sweep_stored(void *context, const char *uid, json_t *binding)
{
    const struct sweep *sweep = context;

    if (!json_object_get(sweep->journal->bindings, uid))
        sweep_one(sweep, uid, binding);
}

void journal_sweep(struct journal *j, const struct map *kinds, const struct map *live)
{
    struct sweep sweep = { j, kinds, live };
    struct error err = { 0 };
    const char *uid;
    json_t *text;

    json_object_foreach(j->bindings, uid, text) {
        json_auto_t *binding = tree_load(json_string_value(text));

        sweep_one(&sweep, uid, binding);
    }
    if (store_each(j->store, STORE_BINDINGS, sweep_stored, &sweep, &err) < 0 ||
        store_each(j->store, STORE_REPORTS, sweep_stored, &sweep, &err) < 0)
        log_error("cannot read the journal", "error", err.text);
}

void journal_record(struct journal *j, const json_t *entry)
{
    if (json_array_size(j->history) == j->history_limit)
        json_array_remove(j->history, 0);
    json_array_append_new(j->history, encode(entry));
    note_change(j);
}

void journal_sync(struct journal *j, void (*done)(void *context, const struct error *failure), void *context)
{
    j->waiters = xrealloc(j->waiters, j->waiting + 1, sizeof(*j->waiters));
    j->waiters[j->waiting++] = (struct waiter){ done, context };
    timer_ensure(&j->sync, j->synced + SPACING - clock_steady());
}

size_t journal_bytes(const struct journal *j)
{
    return store_bytes(j->store);
}
