#include "cli/journal/journal.h"

#include "cli/journal/records.h"
#include "cli/shared/causes.h"
#include "cli/shared/terminal.h"
#include "common/ipc/stage.h"
#include "common/schema/registry.h"
#include "common/util/clock.h"

#include <stdio.h>
#include <unistd.h>

#define COMMAND "trimtab journal"
enum { FOLLOW_MICROSECONDS = 250000, RECENT_WRITES = 5, WIDEST_CELL = 100 };

static const char summary[] = "Reads the journal, also beside a running planner or from a copy. OBJECT is KIND/NAME, a "
                              "name, a UID or an AWS id.\n\n"
                              "Commands:\n"
                              "  list      every object: its resource, its state and what it waits for\n"
                              "  show      one OBJECT in full, with its last difference and its last writes\n"
                              "  history   each write to AWS, or those for one OBJECT\n"
                              "  verify    checks that every record can be read\n"
                              "  export    all that is stored, as JSON";

struct query {
    const struct options *options;
    const char *folder;
    json_t *copy;
    int64_t since;
    bool json;
};

/* A new array of the @records that the command line asks for. */
static json_t *sift(const struct query *q, const json_t *records)
{
    const struct options *o = q->options;
    json_t *kept = json_array(), *record;

    TREE_EACH(record, records) {
        const struct api_type *type = registry_find(tree_text(record, "kind"));
        bool of_kind = !o->kind.count;

        for (size_t i = 0; type && i < o->kind.count; i++)
            of_kind = of_kind || registry_matches(type, o->kind.items[i]);
        if (of_kind && (!o->subject || records_match(record, o->subject)) &&
            (!o->state || tree_is(record, "state", o->state)) && tree_int(record, "time") >= q->since)
            json_array_append(kept, record);
    }
    return kept;
}

static json_t *brief(const char *text)
{
    AUTO_FREE char *cut = text ? text_valid(text, WIDEST_CELL) : NULL;

    return cut ? json_string(cut) : json_null();
}

static int list(const struct query *q, UNUSED struct error *err)
{
    json_auto_t *all = records_objects(q->copy), *objects = sift(q, all);
    json_auto_t *whole = json_pack("{s:O}", "objects", objects);
    json_auto_t *rows = json_pack("[[s, s, s, s, s]]", "OBJECT", "ID", "REGION", "STATE", "WAITING FOR");
    json_t *object;

    TREE_EACH(object, objects) {
        AUTO_FREE char *name = terminal_object(object);

        json_array_append_new(rows,
                              json_pack("[s, s?, s?, s, o]", name, tree_text(object, "id"), tree_text(object, "region"),
                                        tree_text(object, "state"), brief(tree_text(object, "waitingFor"))));
    }
    if (q->json)
        terminal_json(whole, true);
    else
        terminal_table(rows, NULL);
    return 0;
}

/* Who is behind a write or a drift, as new text, or NULL. */
static char *behind(const json_t *record)
{
    struct buffer names = { 0 };
    const char *manager = tree_text(record, "manager"), *source = tree_text(record, "source");
    json_t *principal;

    if (manager || source)
        buffer_printf(&names, "%s%s%s", text_or(manager, ""), manager && source ? " via " : "", text_or(source, ""));
    TREE_EACH(principal, tree_get(record, "principals"))
        buffer_printf(&names, "%s%s", names.length ? " " : "", text_or(json_string_value(principal), "?"));
    return names.data;
}

static json_t *history_row(const json_t *entry)
{
    CLEANUP(buffer_free) struct buffer fields = { 0 };
    AUTO_FREE char *name = terminal_object(entry), *by = behind(entry);
    json_t *changes = tree_is(entry, "purpose", "create") && !tree_is(entry, "reason", "replacement")
                          ? NULL
                          : tree_get(entry, "changes");
    json_t *change;

    TREE_EACH(change, changes)
        buffer_printf(&fields, "%s%s", fields.length ? "," : "", text_or(tree_text(change, "field"), "?"));
    return json_pack("[s, s, s?, s?, o, s?, s?, s?, s?, s?, s?]", clock_format(tree_int(entry, "time"), 0).text, name,
                     tree_text(entry, "action"), tree_text(entry, "reason"), brief(fields.data),
                     text_or(tree_text(entry, "code"), tree_text(entry, "outcome")), by, tree_text(entry, "id"),
                     tree_text(entry, "requestId"), tree_text(entry, "executor"), tree_text(entry, "proof"));
}

static void print_history(const json_t *entries, bool json, json_t *widths)
{
    json_auto_t *rows = json_array();
    json_t *entry;

    if (!json_array_size(widths))
        json_array_append_new(rows, json_pack("[s, s, s, s, s, s, s, s, s, s, s]", "TIME", "OBJECT", "CALL", "REASON",
                                              "FIELDS", "OUTCOME", "BY", "ID", "REQUEST", "EXECUTOR", "PROOF"));
    TREE_EACH(entry, entries) {
        json_auto_t *line = json ? records_entry(entry) : NULL;

        if (line)
            terminal_json(line, false);
        else
            json_array_append_new(rows, history_row(entry));
    }
    if (!json)
        terminal_table(rows, widths);
}

static json_t *last_of(const json_t *list)
{
    return json_array_get(list, json_array_size(list) - 1);
}

static int history(const struct query *q, struct error *err)
{
    json_auto_t *entries = json_incref(tree_get(q->copy, "history")), *widths = json_array();

    for (int64_t last = 0; entries; entries = records_since(q->folder, last, err)) {
        json_auto_t *wanted = sift(q, entries);

        print_history(wanted, q->json, widths);
        last = max64(last, tree_int(last_of(entries), "seq"));
        if (!q->options->follow || fflush(stdout) != 0)
            return 0;
        json_decref(entries);
        usleep(FOLLOW_MICROSECONDS);
    }
    return -1;
}

static void add_changes(json_t *rows, const char *title, const json_t *changes)
{
    json_t *change;

    TREE_EACH(change, changes) {
        AUTO_FREE char *text = terminal_change(change, false);

        json_array_append_new(rows, json_pack("[s, s]", change_index ? " " : title, text));
    }
}

static void add_causes(json_t *rows, const json_t *causes)
{
    json_t *cause;

    TREE_EACH(cause, causes) {
        AUTO_FREE char *text = causes_describe(cause);
        bool first = cause_index + 1 == json_array_size(causes);

        json_array_append_new(rows, json_pack("[s, s]", first ? "First cause:" : "Because:", text));
    }
}

static void print_object(const json_t *object)
{
    static const char *const lines[][2] = {
        { "Kind:", "kind" },
        { "Name:", "name" },
        { "UID:", "uid" },
        { "AWS id:", "id" },
        { "Account:", "account" },
        { "Region:", "region" },
        { "Origin:", "origin" },
        { "Proof:", "proof" },
        { "Bound at:", "boundAt" },
        { "State:", "state" },
        { "Create sent by:", "intentDeadline" },
        { "Waiting for:", "waitingFor" },
    };
    json_auto_t *rows = json_array();
    AUTO_FREE char *by = behind(object);
    json_t *harm;

    for (size_t i = 0; i < ARRAY_LEN(lines); i++) {
        const char *text = text_equal(lines[i][1], "proof") ? terminal_proof(object) : tree_text(object, lines[i][1]);

        if (text)
            json_array_append_new(rows, json_pack("[s, s]", lines[i][0], text));
    }
    add_causes(rows, tree_get(object, "causes"));
    add_changes(rows, "Drift:", tree_get(object, "drift"));
    if (by)
        json_array_append_new(rows, json_pack("[s, s]", "Changed by:", by));
    add_changes(rows, "Pending:", tree_get(object, "pending"));
    TREE_EACH(harm, tree_get(object, "harms"))
        json_array_append_new(rows, json_pack("[s, s?]", harm_index ? " " : "Warning:", tree_text(harm, "text")));
    if (!tree_get(object, "drift"))
        add_changes(rows, "Last diff:", tree_get(object, "changes"));
    terminal_table(rows, NULL);
}

/* Of an object that is gone, the history still knows the name. */
static json_t *from_history(const json_t *entry)
{
    return json_pack("{s:O*, s:O*, s:O*, s:O*, s:O*, s:s}", "uid", tree_get(entry, "uid"), "kind",
                     tree_get(entry, "kind"), "name", tree_get(entry, "name"), "id", tree_get(entry, "id"), "proof",
                     tree_get(entry, "proof"), "state", "gone");
}

static json_t *find_object(const struct query *q, struct error *err)
{
    json_auto_t *all = records_objects(q->copy), *found = sift(q, all), *past = sift(q, tree_get(q->copy, "history"));
    CLEANUP(buffer_free) struct buffer names = { 0 };
    json_t *object = tree_find(all, "uid", text_or(tree_text(last_of(past), "uid"), ""));

    if (json_array_size(found) == 1)
        return json_incref(last_of(found));
    if (!json_array_size(found) && last_of(past))
        return object ? json_incref(object) : from_history(last_of(past));
    TREE_EACH(object, found)
        buffer_printf(&names, "%s%s/%s", names.length ? ", " : "", tree_text(object, "kind"),
                      tree_text(object, "name"));
    if (names.length)
        error_format(err, ERR_INVALID, "\"%s\" could be any of %s", q->options->subject, names.data);
    else
        error_format(err, ERR_MISSING, "the journal knows no \"%s\"; see `" COMMAND " list`", q->options->subject);
    return NULL;
}

static int show(const struct query *q, struct error *err)
{
    json_auto_t *object = find_object(q, err), *writes = json_array(), *shown = json_array();
    json_t *entry, *changes = NULL;

    if (!object)
        return -1;
    TREE_EACH(entry, tree_get(q->copy, "history")) {
        if (!tree_is(entry, "uid", tree_text(object, "uid")))
            continue;
        changes = tree_get(entry, "changes") ? tree_get(entry, "changes") : changes;
        json_array_append(writes, entry);
        if (json_array_size(writes) > RECENT_WRITES)
            json_array_remove(writes, 0);
    }
    if (!tree_get(object, "changes"))
        tree_put(object, "changes", json_incref(changes));
    TREE_EACH(entry, writes)
        json_array_append_new(shown, records_entry(entry));
    json_object_set(object, "history", shown);
    if (q->json) {
        terminal_json(object, true);
        return 0;
    }
    print_object(object);
    if (json_array_size(writes)) {
        putchar('\n');
        print_history(writes, false, NULL);
    }
    return 0;
}

static int verify(const struct query *q, struct error *err)
{
    json_t *bindings = tree_get(q->copy, "bindings"), *binding;
    size_t open = 0, entries = json_array_size(tree_get(q->copy, "history"));
    const char *uid;

    json_object_foreach(bindings, uid, binding) {
        if (tree_int(binding, "v") < 1 || !tree_text(binding, "kind") || !tree_text(binding, "name"))
            return error_set(err, ERR_CORRUPT, "the binding of %s lacks its version or its owner", uid);
        open += tree_get(binding, "intent") != NULL;
    }
    json_auto_t *counts = json_pack("{s:O, s:I, s:I, s:I}", "format", tree_get(q->copy, "format"), "bindings",
                                    (json_int_t)json_object_size(bindings), "openIntents", (json_int_t)open, "history",
                                    (json_int_t)entries);

    if (q->json)
        terminal_json(counts, true);
    else
        printf("The journal is whole. Bindings: %zu; open intents: %zu; writes on record: %zu.\n",
               json_object_size(bindings), open, entries);
    return 0;
}

static int export(const struct query *q, UNUSED struct error *err)
{
    terminal_json(q->copy, true);
    return 0;
}

static const struct command {
    const char *name;
    int (*run)(const struct query *q, struct error *err);
    const char *takes;
} commands[] = {
    { "list", list, "OBJECT --kind --state" },
    { "show", show, "OBJECT --kind" },
    { "history", history, "OBJECT --kind --since --follow" },
    { "verify", verify, "" },
    { "export", export, "" },
};

json_t *journal_subcommands(void)
{
    json_t *names = json_array();

    for (size_t i = 0; i < ARRAY_LEN(commands); i++)
        json_array_append_new(names, json_string(commands[i].name));
    return names;
}

static int check_kinds(const struct words *kinds, struct error *err)
{
    for (size_t k = 0; k < kinds->count; k++) {
        size_t i = 0;

        while (i < registry_count() && !registry_matches(registry_at(i), kinds->items[k]))
            i++;
        if (i == registry_count())
            return error_set(err, ERR_INVALID, "--kind: there is no kind or service \"%s\"", kinds->items[k]);
    }
    return 0;
}

static int check(const struct command *command, struct query *q, struct error *err)
{
    const struct options *o = q->options;
    const char *given[] = { o->subject ? "OBJECT" : NULL, o->kind.count ? "--kind" : NULL, o->state ? "--state" : NULL,
                            o->since ? "--since" : NULL, o->follow ? "--follow" : NULL };
    int64_t ago = 0;

    for (size_t i = 0; i < ARRAY_LEN(given); i++)
        if (given[i] && !text_among(given[i], command->takes))
            return error_set(err, ERR_INVALID, "%s takes no %s", command->name, given[i]);
    if (command->run == show && !o->subject)
        return error_set(err, ERR_INVALID, "show needs an OBJECT, such as vpc/shop or an AWS id");
    json_auto_t *states = tree_split(OPTIONS_STATES, "|");

    if (o->state && !tree_find(states, "", o->state))
        return error_set(err, ERR_INVALID, "--state takes one of: " OPTIONS_STATES);
    q->since = clock_parse(o->since);
    if (o->since && !q->since && clock_duration(o->since, &ago, err) < 0)
        return error_set(err, ERR_INVALID,
                         "--since takes a duration such as 2h, or a time such as 2026-01-31T08:00:00Z");
    q->since = ago ? clock_wall() - ago : q->since;
    return check_kinds(&o->kind, err);
}

int journal_main(int argc, char **argv)
{
    const struct command *command = NULL;
    struct options options;
    struct query q = { &options };
    struct error err = { 0 };

    base_init();
    for (size_t i = 0; argc > 1 && i < ARRAY_LEN(commands); i++)
        command = text_equal(argv[1], commands[i].name) ? &commands[i] : command;
    int skip = command != NULL;
    int parsed = options_parse(&options, PROGRAM_JOURNAL, COMMAND, summary, argc - skip, argv + skip, &err);

    if (parsed > 0)
        return 0;
    if (!command)
        error_format(&err, ERR_INVALID, "begin with list, show, history, verify or export; see " COMMAND " --help");
    if (!command || parsed < 0 || check(command, &q, &err) < 0) {
        terminal_complain(COMMAND, "%s", err.text);
        return EXIT_CANNOT_START;
    }
    AUTO_FREE char *folder = records_folder(options.state_dir);
    json_auto_t *copy = records_copy(folder, &err);

    q = (struct query){ &options, folder, copy, q.since, text_equal(options.output, "json") };
    if (copy && command->run(&q, &err) == 0)
        return 0;
    terminal_complain(COMMAND, "%s", err.text);
    return EXIT_FAILURE;
}
