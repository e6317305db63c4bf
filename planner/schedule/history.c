/* A resource's blame has the "principals", when the last was named ("at"), and whether a pass has since "found" a
 * difference. */
#include "planner/schedule/history.h"

#include "common/util/clock.h"
#include "common/util/log.h"

enum { MOST_PRINCIPALS = 4, LONGEST_PRINCIPAL = 512 };
/* Container runtimes split a line of 16 KiB, and the parts are no longer JSON. */
enum { LONGEST_LOGGED_CHANGES = 8192 };

/* A read can lag the event, so one that finds nothing clears nobody until reads have had time to catch up. */
static void lapse_blame(struct resource *r)
{
    if (tree_true(r->blame, "cleared") && clock_wall() > tree_int(r->blame, "at") + (2 * r->planner->settings.settle))
        json_decref(TAKE(r->blame));
}

void history_blame(struct resource *r, const char *principal)
{
    if (text_empty(principal))
        return;
    AUTO_FREE char *name = text_valid(principal, LONGEST_PRINCIPAL);

    lapse_blame(r);
    if (!r->blame)
        r->blame = json_pack("{s:[]}", "principals");
    json_t *principals = tree_get(r->blame, "principals");

    if (!tree_find(principals, "", name))
        json_array_append_new(principals, json_string(name));
    if (json_array_size(principals) > MOST_PRINCIPALS)
        json_array_remove(principals, 0);
    tree_put(r->blame, "at", json_integer(clock_wall()));
    json_object_del(r->blame, "cleared");
}

static void weigh_blame(struct driver *d, json_t *report)
{
    struct resource *r = d->resource;
    bool differs = tree_get(report, "drift") || text_among(tree_text(report, "reason"), "drift missing");

    lapse_blame(r);
    if (differs && r->blame) {
        tree_put(report, "principals", json_copy(tree_get(r->blame, "principals")));
        tree_put(r->blame, "found", json_integer(d->asked));
        json_object_del(r->blame, "cleared");
    } else if (tree_is(report, "action", "none") && d->asked >= tree_int(r->blame, "at")) {
        if (tree_int(r->blame, "found") >= tree_int(r->blame, "at"))
            json_decref(TAKE(r->blame));
        else
            tree_put(r->blame, "cleared", json_true());
    }
}

void history_report(struct driver *d)
{
    json_t *report = d->decision.report;
    bool in_order = tree_is(report, "action", "none") && tree_is(report, "ready", "Available") &&
                    !tree_get(report, "drift") && !tree_get(report, "pending");

    if (!report)
        return;
    weigh_blame(d, report);
    tree_put_text(report, "kind", d->resource->type->id);
    tree_put_text(report, "name", d->name);
    journal_report(d->planner->journal, d->resource->uid, in_order ? NULL : report);
}

static void copy_members(json_t *to, const json_t *from, const char *names)
{
    json_auto_t *list = tree_split(names, " ");
    json_t *name;

    TREE_EACH(name, list)
        tree_put(to, json_string_value(name), json_incref(tree_get(from, json_string_value(name))));
}

/* All of the entry that is known before the result. */
static json_t *entry_for(const struct driver *d)
{
    const struct resource *r = d->resource;
    const json_t *call = d->decision.call;
    json_auto_t *binding = journal_binding(d->planner->journal, r->uid);
    json_t *entry =
        json_pack("{s:I, s:s, s:s, s:s, s:s*}", "time", (json_int_t)clock_wall(), "kind", r->type->id, "name", d->name,
                  "uid", r->uid, "id", text_or(tree_text(call, "note.target"), tree_text(binding, "id")));

    copy_members(entry, call, "action");
    copy_members(entry, tree_get(call, "note"), "purpose field reason proof changes manager source");
    copy_members(entry, d->decision.report, "principals");
    return entry;
}

/* The same changes with only their fields, as many as fit. */
static json_t *abridged(const json_t *changes)
{
    json_t *fields = json_array(), *change;
    size_t length = 0;

    TREE_EACH(change, changes) {
        length += sizeof("{\"field\":\"\"},") + json_string_length(tree_get(change, "field"));
        if (length <= LONGEST_LOGGED_CHANGES / 4)
            json_array_append_new(fields, json_pack("{s:O*}", "field", tree_get(change, "field")));
    }
    return fields;
}

static void log_entry(const char *message, json_t *entry)
{
    json_auto_t *members = json_copy(entry);

    json_object_del(members, "time");
    if (json_dumpb(tree_get(entry, "changes"), NULL, 0, JSON_COMPACT | JSON_ENSURE_ASCII) > LONGEST_LOGGED_CHANGES) {
        tree_put(members, "changes", abridged(tree_get(entry, "changes")));
        tree_put(members, "abridged", json_true());
    }
    log_record(LEVEL_INFO, message, members);
}

static void enter(struct journal *j, json_t *entry)
{
    journal_record(j, entry);
    log_entry("called AWS", entry);
}

void history_begin(struct driver *d)
{
    json_auto_t *entry = entry_for(d), *report = json_copy(d->decision.report);

    json_object_set(report, "sending", entry);
    if (d->resource->entry)
        journal_report(d->planner->journal, d->resource->uid, report);
    log_entry("calling AWS", entry);
}

void history_end(struct driver *d, const json_t *result)
{
    json_auto_t *entry = result ? entry_for(d) : NULL;

    if (d->resource->entry)
        journal_report(d->planner->journal, d->resource->uid, d->decision.report);
    if (!entry)
        return;
    copy_members(entry, result, "outcome code requestId executor call");
    enter(d->planner->journal, entry);
}

static void gather_interrupted(void *context, const char *uid, json_t *report)
{
    if (json_is_object(tree_get(report, "sending")))
        json_object_set(context, uid, report);
}

void history_recover(struct journal *j)
{
    json_auto_t *reports = json_object();
    const char *uid;
    json_t *report;

    journal_each_report(j, gather_interrupted, reports);
    json_object_foreach(reports, uid, report) {
        json_t *entry = tree_get(report, "sending");

        tree_put_text(entry, "outcome", "unknown");
        tree_put_text(entry, "code", "Interrupted");
        enter(j, entry);
        json_object_del(report, "sending");
        journal_report(j, uid, report);
    }
}
