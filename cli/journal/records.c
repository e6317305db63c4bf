#include "cli/journal/records.h"

#include "cli/shared/causes.h"
#include "cli/shared/terminal.h"
#include "common/journal/store.h"
#include "common/schema/registry.h"
#include "common/util/clock.h"

#include <unistd.h>

static void store_closep(struct store **s)
{
    store_close(*s);
}

char *records_folder(const char *state_dir)
{
    AUTO_FREE char *data = xasprintf("%s/data.mdb", state_dir);

    return access(data, F_OK) == 0 ? xstrdup(state_dir) : store_folder(state_dir);
}

static void add_keyed(void *context, const char *key, json_t *value)
{
    json_object_set(context, key, value);
}

static void add_numbered(void *context, const char *key, json_t *value)
{
    tree_put(value, "seq", json_integer(strtoll(key, NULL, 10)));
    json_array_append(context, value);
}

json_t *records_copy(const char *folder, struct error *err)
{
    json_auto_t *copy = json_pack("{s:i, s:{}, s:{}, s:[]}", "format", STORE_FORMAT, "bindings", "reports", "history");
    CLEANUP(store_closep) struct store *s = store_check(folder, err) < 0 ? NULL : store_open(folder, STORE_READ, err);

    if (!s || store_each(s, STORE_BINDINGS, add_keyed, tree_get(copy, "bindings"), err) < 0 ||
        store_each(s, STORE_REPORTS, add_keyed, tree_get(copy, "reports"), err) < 0 ||
        store_each(s, STORE_HISTORY, add_numbered, tree_get(copy, "history"), err) < 0)
        return NULL;
    return TAKE(copy);
}

json_t *records_since(const char *folder, int64_t after, struct error *err)
{
    CLEANUP(store_closep) struct store *s = store_open(folder, STORE_READ, err);
    json_auto_t *entries = json_array();

    return s && store_since(s, (uint64_t)after, add_numbered, entries, err) == 0 ? TAKE(entries) : NULL;
}

static const char *state_of(const json_t *binding, const json_t *report)
{
    const char *action = text_or(tree_text(report, "action"), "none");

    if (tree_get(binding, "intent"))
        return "open";
    if (tree_true(report, "frozen"))
        return "paused";
    if (text_among(action, "paused blocked"))
        return action;
    if (text_equal(action, "wait"))
        return "waiting";
    if (!text_equal(action, "none"))
        return "changing";
    if (tree_get(report, "drift") && tree_is(report, "ready", "Available"))
        return "drifted";
    if (tree_get(report, "pending") && tree_is(report, "ready", "Available"))
        return "pending";
    return report ? "unavailable" : "ok";
}

static json_t *awaited_changes(const json_t *report)
{
    CLEANUP(buffer_free) struct buffer fields = { 0 };
    json_t *change;

    TREE_EACH(change, tree_get(report, "pending"))
        buffer_printf(&fields, "%s%s", fields.length ? ", " : "", text_or(tree_text(change, "field"), "?"));
    return fields.length ? tree_sprintf("AWS to apply %s", fields.data) : NULL;
}

static json_t *waiting_for(const json_t *binding, const json_t *report)
{
    const char *call = tree_text(report, "call");
    const char *words = text_or(tree_text(report, "problem"), call ? NULL : tree_text(report, "waiting"));

    if (words)
        return json_string(words);
    if (call)
        return tree_sprintf("the outcome of %s", call);
    if (tree_get(binding, "intent"))
        return json_string("the outcome of a create");
    return tree_is(report, "action", "wait") ? json_string("AWS to finish, or to show the last write")
                                             : awaited_changes(report);
}

static json_t *stamp(const json_t *record, const char *path)
{
    return tree_int(record, path) ? json_string(clock_format(tree_int(record, path), 0).text) : NULL;
}

static json_t *summarise(const char *uid, const json_t *binding, const json_t *report)
{
    static const char *const shown[] = { "changes", "drift", "pending", "harms", "principals", "causes" };
    const json_t *named = binding ? binding : report;
    json_t *summary =
        json_pack("{s:s, s:s, s:s, s:s, s:s*, s:s*, s:s*, s:s*, s:s*, s:o*, s:o*, s:o*}", "uid", uid, "kind",
                  text_or(tree_text(named, "kind"), "?"), "name", text_or(tree_text(named, "name"), "?"), "state",
                  state_of(binding, report), "id", tree_text(binding, "id"), "account", tree_text(binding, "account"),
                  "region", tree_text(binding, "region"), "origin", tree_text(binding, "origin"), "proof",
                  text_or(tree_text(binding, "proof"), tree_text(report, "proof")), "boundAt", stamp(binding, "at"),
                  "intentDeadline", stamp(binding, "intent.deadline"), "waitingFor", waiting_for(binding, report));

    for (size_t i = 0; i < ARRAY_LEN(shown); i++)
        tree_put(summary, shown[i], json_incref(tree_get(report, shown[i])));
    return summary;
}

json_t *records_objects(const json_t *copy)
{
    json_t *bindings = tree_get(copy, "bindings"), *reports = tree_get(copy, "reports"), *record;
    json_auto_t *objects = json_array(), *listed = json_array();
    const char *uid;

    json_object_foreach(reports, uid, record)
        json_array_append(listed, record);
    causes_attach(listed);
    json_object_foreach(bindings, uid, record)
        json_array_append_new(objects, summarise(uid, record, json_object_get(reports, uid)));
    json_object_foreach(reports, uid, record)
        if (!json_object_get(bindings, uid))
            json_array_append_new(objects, summarise(uid, NULL, record));
    return terminal_sorted(objects);
}

json_t *records_entry(const json_t *entry)
{
    json_t *copy = tree_copy(entry);

    tree_put_text(copy, "time", clock_format(tree_int(entry, "time"), 3).text);
    return copy;
}

bool records_match(const json_t *record, const char *subject)
{
    const struct api_type *type = registry_find(tree_text(record, "kind"));
    const char *slash = strchr(subject, '/');
    AUTO_FREE char *kind = xstrndup(subject, strcspn(subject, "/"));

    return tree_is(record, "uid", subject) || tree_is(record, "id", subject) || tree_is(record, "name", subject) ||
           (slash && type && registry_matches(type, kind) && tree_is(record, "name", slash + 1));
}
