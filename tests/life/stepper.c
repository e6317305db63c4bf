/* stepper - the step function and what it stands on, for tests/life/stepper.py. It reads one JSON order from each line
 * of standard input, and answers on one line. It keeps no object, binding or memory: each order brings its own.
 *
 *   { "do": "crd", "kind" }                                        the kind's CRD
 *   { "do": "store", "kind", "object" }                            the "object" at the stored version, and "problems"
 *   { "do": "decide", an object's state, "secrets", "others" }     the decision, "memory", "reads", "problems" of shape
 *   { "do": "call", "call", "account" }                            the executor's result
 *   { "do": "settle", an object's state, "call", "result" }        the "binding", the "events" and the "memory"
 *   { "do": "hear", an object's state, "events" }                  its "names", and which events have "named" it
 *   { "do": "list", "kind", "region", "account", "epoch" }         the "names" that `trimtab import` tries, and
 * "errors"
 *
 * An object's state is its "kind", the "object", the journal's "binding", the step's "memory", the "settings", "now",
 * and the "account" and "epoch" of cloud.h. */
#include "cli/plan/validate.h"
#include "common/engine/identity.h"
#include "common/engine/listing.h"
#include "common/schema/crd.h"
#include "common/schema/object.h"
#include "common/schema/view.h"
#include "common/util/log.h"
#include "planner/changes/name_index.h"
#include "planner/step/step.h"
#include "resolver/resolve.h"
#include "tests/life/cloud.h"
#include "watcher/client/strip_object.h"

#include <stdio.h>

enum { MOST_ROUNDS = 200 };

static json_t *crds; /* by kind */

static json_t *crd_of(const struct api_type *type)
{
    if (!json_object_get(crds, type->id))
        json_object_set_new(crds, type->id, crd_build(type, NULL));
    return json_object_get(crds, type->id);
}

static json_t *do_crd(const struct api_type *type, UNUSED json_t *order)
{
    return json_incref(crd_of(type));
}

/* A new array of what the API server would refuse in @object, or prune from it. */
static json_t *problems_of(const struct api_type *type, const char *version_name, const json_t *object)
{
    json_t *version = tree_find(tree_get(crd_of(type), "spec.versions"), "name", version_name);
    json_auto_t *copy = json_deep_copy(object);
    json_t *problems = json_array();

    validate(copy, tree_get(version, "schema.openAPIV3Schema"), "", problems);
    return problems;
}

static json_t *do_store(const struct api_type *type, json_t *order)
{
    json_t *object = tree_get(order, "object");
    AUTO_FREE char *version = xstrdup(strrchr(tree_text(object, "apiVersion"), '/') + 1);
    json_t *problems = problems_of(type, version, object);
    struct error err;

    if ((schema_of(type)->flags & KIND_LISTED) && text_among(version, type->older) &&
        view_inward(schema_of(type), version, object, &err) < 0)
        json_array_append_new(problems, json_string(err.text));
    json_object_set_new(object, "apiVersion", tree_sprintf("%s/%s", type->group, type->version));
    return json_pack("{s:O, s:o}", "object", object, "problems", problems);
}

static void ignore(UNUSED void *context, UNUSED const char *key)
{
}

static void know_all(void *context, const char *kind)
{
    graph_kind(context, kind)->whole = true;
}

/* What the resolver makes of the order's object among its "others", each of which has a "kind" and an "object". */
static json_t *links_of(const struct api_type *type, json_t *order)
{
    struct graph graph = { .touched = ignore, .needed = know_all, .context = &graph };
    json_t *object = tree_get(order, "object"), *other;
    AUTO_FREE char *name = object_key(object);

    TREE_EACH(other, tree_get(order, "others"))
        graph_put(&graph, tree_text(other, "kind"), tree_get(other, "object"));
    graph_put(&graph, type->id, object);
    json_t *links = resolve_links(&graph, map_get(&graph_kind(&graph, type->id)->nodes, name), object);

    graph_free(&graph);
    return links;
}

/* No other object claims the resource, and the CRD stays. */
static json_t *answer(json_t *order, json_t *request)
{
    if (tree_get(request, "config"))
        return json_pack("{s:O, s:s}", "account", tree_get(order, "account.id"), "partition", "aws");
    if (tree_get(request, "claim"))
        return json_pack("{s:[]}", "others");
    if (tree_get(request, "definition"))
        return json_pack("{s:b}", "going", false);
    if (tree_get(request, "digestKey"))
        return json_pack("{s:s}", "key", "the cluster's digest key");
    if (!tree_get(request, "secret"))
        return cloud_read(request, tree_get(order, "account"), tree_int(order, "epoch"));
    AUTO_FREE char *key = object_key_of(tree_text(request, "secret.namespace"), tree_text(request, "secret.name"));

    return json_pack("{s:O*}", "object", json_object_get(tree_get(order, "secrets"), key));
}

static struct step_settings settings_of(const json_t *order)
{
    return (struct step_settings){ .poll = tree_int(order, "settings.poll"),
                                   .settle = tree_int(order, "settings.settle"),
                                   .call_timeout = tree_int(order, "settings.callTimeout"),
                                   .tags.defaults = tree_get(order, "settings.defaultTags"),
                                   .preview = tree_true(order, "settings.preview") };
}

static struct step_input input_of(const struct api_type *type, json_t *order, const struct step_settings *settings)
{
    strip_object(schema_of(type), tree_get(order, "object"));
    return (struct step_input){ .type = type,
                                .settings = settings,
                                .object = tree_get(order, "object"),
                                .binding = tree_get(order, "binding"),
                                .memory = tree_get(order, "memory"),
                                .now = tree_int(order, "now"),
                                .asked = tree_int(order, "now") };
}

static json_t *outcome(const struct decision *d, const struct step_input *in)
{
    json_t *patch = d->patch ? tree_merge_patch(tree_get(d->patch, "before"), tree_get(d->patch, "after")) : NULL;

    tree_put(patch, "metadata.filled", NULL);
    return json_pack("{s:o?, s:O?, s:O?, s:O?, s:O?, s:O?, s:I, s:I, s:O}", "patch", patch, "binding", d->binding,
                     "call", d->call, "status", d->status, "events", d->events, "report", d->report, "wake",
                     (json_int_t)d->wake, "poll", (json_int_t)d->poll, "memory", in->memory);
}

/* A new array with an item for each read that went to AWS: its error, or null. */
static json_t *summary_of(json_t *reads)
{
    json_t *summary = json_array(), *read;
    const char *digest;

    json_object_foreach(reads, digest, read)
        if (tree_get(read, "items") || tree_get(read, "error"))
            json_array_append(summary, tree_get(read, "error") ? tree_get(read, "error") : json_null());
    return summary;
}

static json_t *do_decide(const struct api_type *type, json_t *order)
{
    json_auto_t *problems = problems_of(type, type->version, tree_get(order, "object"));
    struct step_settings settings = settings_of(order);
    struct step_input in = input_of(type, order, &settings);
    json_auto_t *links = links_of(type, order), *reads = json_object();
    AUTO_FREE char *nonce = text_random(18);
    CLEANUP(decision_free) struct decision d = { 0 };
    json_t *request;
    int rounds = 0;

    in.links = links;
    in.reads = reads;
    in.nonce = nonce;
    if (tree_true(order, "renewed"))
        step_retry_now(in.memory);
    for (step_decide(&in, &d); d.reads; step_decide(&in, &d)) {
        if (++rounds > MOST_ROUNDS)
            return json_pack("{s:s}", "failure", "the step does not stop asking for reads");
        TREE_EACH(request, d.reads)
            json_object_set_new(reads, tree_digest(request).text, answer(order, request));
        decision_free(&d);
    }
    json_t *reply = outcome(&d, &in);

    json_object_set(reply, "problems", problems);
    json_object_set_new(reply, "reads", summary_of(reads));
    return reply;
}

static json_t *do_call(UNUSED const struct api_type *type, json_t *order)
{
    return cloud_call(tree_get(order, "call"), tree_get(order, "account"));
}

static json_t *do_settle(const struct api_type *type, json_t *order)
{
    struct step_settings settings = settings_of(order);
    struct step_input in = input_of(type, order, &settings);
    CLEANUP(decision_free) struct decision d = { 0 };

    step_settle(&in, tree_get(order, "call"), tree_get(order, "result"), &d);
    return outcome(&d, &in);
}

static void note_found(void *context, UNUSED void *owner)
{
    *(bool *)context = true;
}

static json_t *do_hear(const struct api_type *type, json_t *order)
{
    CLEANUP(names_free) struct names names;
    struct name_index index = { 0 };
    json_t *named = json_array(), *text;

    names_read(&names, type, tree_get(order, "object"), tree_get(order, "binding"));
    struct indexed *indexed = name_index_add(&index, &names, order);

    TREE_EACH(text, tree_get(order, "events")) {
        CLEANUP(event_free) struct event event;
        bool found = false;

        event_read(&event, json_string_value(text), json_string_length(text));
        name_index_find(&index, &event, note_found, &found);
        json_array_append_new(named, json_boolean(found));
    }
    name_index_remove(&index, indexed);
    return json_pack("{s:O, s:o}", "names", names.list, "named", named);
}

/* Appends { name, spec } to @names for each resource of @kind, looking under each one of its listing's parent. */
static void list_names(const struct kind *kind, json_t *order, json_t *names, json_t *errors)
{
    const struct kind *above = kind->listing.parent;
    json_auto_t *parents = above ? json_array() : json_pack("[{}]");
    json_auto_t *variables = json_pack("{s:s}", "partition", "aws");
    json_t *parent, *name;

    if (above)
        list_names(above, order, parents, errors);
    TREE_EACH(parent, parents) {
        json_auto_t *key = above ? identity_parse(above, tree_text(parent, "name")) : NULL;
        json_t *outer = identity_outer(kind) ? tree_get(parent, "spec") : NULL;
        struct scope scope = { .kind = kind,
                               .id = tree_text(parent, "name"),
                               .key = key ? key : outer,
                               .region = tree_text(order, "region"),
                               .account = tree_text(order, "account.id"),
                               .names = variables };
        struct error err;
        json_auto_t *request = listing_request(&scope, &err);
        json_auto_t *reply = request ? answer(order, request) : json_pack("{s:s}", "error", err.text);
        json_auto_t *found = listing_names(tree_get(reply, "items"), &scope, NULL);

        if (tree_get(reply, "error"))
            json_array_append(errors, tree_get(reply, "error"));
        TREE_EACH(name, found) {
            json_t *spec = outer ? json_copy(outer) : json_object();

            if (kind->within)
                tree_put_text(spec, kind->within, scope.id);
            json_array_append_new(names, json_pack("{s:O, s:o}", "name", name, "spec", spec));
        }
    }
}

static json_t *do_list(const struct api_type *type, json_t *order)
{
    json_t *names = json_array(), *errors = json_array();

    list_names(kind_of(type), order, names, errors);
    return json_pack("{s:o, s:o}", "names", names, "errors", errors);
}

static json_t *obey(json_t *order)
{
    static const struct {
        const char *name;
        json_t *(*run)(const struct api_type *type, json_t *order);
    } verbs[] = {
        { "crd", do_crd },       { "store", do_store }, { "decide", do_decide }, { "call", do_call },
        { "settle", do_settle }, { "list", do_list },   { "hear", do_hear },
    };
    const struct api_type *type = registry_find(text_or(tree_text(order, "kind"), ""));

    if (!type || type->role != TYPE_MANAGED)
        return json_pack("{s:s}", "failure", "there is no such managed kind");
    for (size_t i = 0; i < ARRAY_LEN(verbs); i++)
        if (tree_is(order, "do", verbs[i].name))
            return verbs[i].run(type, order);
    return json_pack("{s:s}", "failure", "there is no such order");
}

int main(void)
{
    AUTO_FREE char *line = NULL;
    size_t capacity = 0;

    base_init();
    log_init("stepper", false);
    cloud_open();
    crds = json_object();
    while (getline(&line, &capacity, stdin) > 0) {
        json_auto_t *order = tree_load(line);
        json_auto_t *reply = obey(order);
        AUTO_FREE char *text = json_dumps(reply, JSON_COMPACT);

        if (puts(text) < 0 || fflush(stdout) != 0)
            break;
    }
    json_decref(crds);
    cloud_close();
    return 0;
}
