#include "cli/switch/review.h"

#include "cli/plan/choice.h"
#include "cli/plan/tally.h"
#include "cli/shared/preview_run.h"
#include "cli/switch/fields.h"
#include "cli/switch/rights.h"
#include "common/schema/handover.h"
#include "common/schema/object.h"

#include <signal.h>

struct review {
    const struct package *package;
    const struct leader *taker;
    json_t *tree, *obstacles; /* the second is within the first */
    json_t *used;             /* the CRDs that have objects and that trimtab can serve */
    json_t *synced;           /* its keys are "kind/name" of the objects that are Synced now */
};

#define ADD_OBSTACLE(obstacles, ...) json_array_append_new(obstacles, tree_sprintf(__VA_ARGS__))

const struct leader *review_taker(const struct package *package, const struct leaders *leaders, json_t *obstacles)
{
    const struct leader *leader, *taker = NULL;
    size_t earlier = json_array_size(obstacles);

    LEADERS_EACH(leader, leaders) {
        json_auto_t *chosen = leader_choose(leader, package->crds);

        if (!leader->alive || !json_array_size(chosen))
            continue;
        if (!tree_true(leader->presence, "beside"))
            ADD_OBSTACLE(obstacles, "The trimtab with the Lease %s runs without --beside (the chart's `beside`)",
                         leader->name);
        else if (!tree_is(leader->presence, "version", TRIMTAB_VERSION))
            ADD_OBSTACLE(obstacles, "The trimtab with the Lease %s is not at this command's version, " TRIMTAB_VERSION,
                         leader->name);
        else if (taker)
            ADD_OBSTACLE(obstacles, "The trimtabs with the Leases %s and %s have both chosen these kinds", taker->name,
                         leader->name);
        taker = leader;
    }
    if (!taker)
        ADD_OBSTACLE(obstacles,
                     "No trimtab is there to take over: run one with --beside, and with %s among its --kinds",
                     text_or(package->service, "the services"));
    return json_array_size(obstacles) > earlier ? NULL : taker;
}

/* The way back would lift a pause that is not ours. */
static void judge_pauses(struct review *r, const char *kind, const json_t *objects)
{
    json_t *object;

    TREE_EACH(object, objects)
        if (object_paused(object) && !object_annotation(object, ANNOTATION_SWITCH))
            ADD_OBSTACLE(r->obstacles, "Somebody has paused the %s %s", kind, object_name(object));
}

static void judge_package(struct review *r)
{
    const struct package *package = r->package;
    const json_t *current = tree_find(package->revisions, "metadata.name",
                                      text_or(tree_text(package->provider, "status.currentRevision"), ""));

    if (!package->service)
        ADD_OBSTACLE(r->obstacles,
                     "This package has several services, and cannot be stopped for one: move to upstream's "
                     "family of packages first");
    if (object_deleting(package->provider) || !tree_is(current, "spec.desiredState", "Active") ||
        !tree_count(tree_get(current, "status.objectRefs")))
        ADD_OBSTACLE(r->obstacles, "The package is being installed, upgraded or removed");
    judge_pauses(r, "Provider", package->provider);
    judge_pauses(r, "ProviderRevision", package->revisions);
    judge_pauses(r, "ManagedResourceDefinition", package->mrds);
}

static void judge_kind(struct review *r, json_t *crd, const json_t *objects)
{
    AUTO_FREE char *id = package_kind(crd);
    const struct api_type *type = package_type(crd);
    json_auto_t *unknown = type ? fields_unknown(type, objects) : NULL;
    json_auto_t *chosen = r->taker ? leader_choose(r->taker, crd) : NULL;
    json_t *object;

    json_array_append_new(
        tree_get(r->tree, "kinds"),
        json_pack("{s:s, s:I, s:b}", "kind", id, "objects", (json_int_t)json_array_size(objects), "served", !!type));
    json_array_extend(tree_get(r->tree, "refused"), unknown);
    if (type)
        json_array_append(r->used, crd);
    if (!registry_find(id))
        ADD_OBSTACLE(r->obstacles, "%s is in use, and trimtab does not serve it", id);
    else if (!type)
        ADD_OBSTACLE(r->obstacles,
                     "%s is in use, and has other versions in this package than in trimtab, whose newest is %s", id,
                     registry_find(id)->version);
    else if (r->taker && !json_array_size(chosen))
        ADD_OBSTACLE(r->obstacles, "%s is in use, and is not among the --kinds of the trimtab with the Lease %s", id,
                     r->taker->name);
    TREE_EACH(object, objects) {
        AUTO_FREE char *name = object_key(object);
        AUTO_FREE char *key = xasprintf("%s/%s", id, name);

        if (tree_is(object_condition(object, "Synced"), "status", "True"))
            json_object_set_new(r->synced, key, json_true());
    }
}

/* Returns whether every kind could be listed. Halfway through a switch, one may lack its conversion. */
static bool judge_kinds(struct review *r, struct apiserver *api, json_t *all)
{
    bool listed = true;
    struct error err;
    json_t *crd;

    TREE_EACH(crd, r->package->crds) {
        json_auto_t *objects = package_objects(api, crd, &err);

        if (!objects)
            ADD_OBSTACLE(r->obstacles, "%s", err.text);
        if (json_array_size(objects))
            judge_kind(r, crd, objects);
        json_array_extend(all, objects);
        listed = listed && objects;
    }
    return listed;
}

static int judge_rights(struct review *r, struct apiserver *api, struct error *err)
{
    json_t *user = tree_get(r->tree, "rights.user"), *trimtab = tree_get(r->tree, "rights.trimtab");
    json_t *identity = r->taker ? tree_get(r->taker->presence, "user") : NULL;

    if (rights_of_user(api, r->package, user, err) < 0)
        return -1;
    json_array_extend(user, api->refusals);
    if (json_array_size(user) || !identity)
        tree_put(r->tree, "rights.trimtab", json_null());
    else if (rights_of_trimtab(api, identity, r->used, trimtab, err) < 0)
        return -1;
    if (json_array_size(user) || json_array_size(tree_get(r->tree, "rights.trimtab")))
        ADD_OBSTACLE(r->obstacles, "Kubernetes rights are missing");
    return 0;
}

static bool mentions(const char *text, const char *words)
{
    json_auto_t *each = tree_split(words, "|");
    json_t *word;

    TREE_EACH(word, each)
        if (text && strstr(text, json_string_value(word)))
            return true;
    return false;
}

/* What fails under upstream too is no reason to stay there. */
static void judge_reports(struct review *r, const json_t *reports)
{
    size_t harmed = 0;
    json_t *report;

    TREE_EACH(report, reports) {
        const char *problem = tree_text(report, "problem");
        AUTO_FREE char *key = xasprintf("%s/%s", tree_text(report, "kind"), tree_text(report, "name"));
        json_auto_t *brief = json_pack("{s:O, s:O, s:s*}", "kind", tree_get(report, "kind"), "name",
                                       tree_get(report, "name"), "problem", problem);

        if (mentions(problem, "is not supported"))
            json_array_append(tree_get(r->tree, "refused"), brief);
        else if (mentions(problem, "AccessDenied|UnauthorizedOperation|AuthorizationError"))
            json_array_append(tree_get(r->tree, "rights.aws"), brief);
        harmed += tree_is(report, "action", "blocked") && json_object_get(r->synced, key);
    }
    if (harmed)
        ADD_OBSTACLE(r->obstacles, "Objects that are Synced now would be blocked: %zu", harmed);
}

static json_t *run_plan(const struct review *r, const struct options *given, struct error *err)
{
    CLEANUP(buffer_free) struct buffer kinds = { 0 };
    struct options options = *given;
    json_auto_t *order = json_object();
    json_t *crd;

    TREE_EACH(crd, r->used)
        buffer_printf(&kinds, "%s%s", kinds.length ? "," : "", package_type(crd)->id);
    if (!kinds.length)
        return json_array();
    options.kinds = kinds.data;
    json_auto_t *findings = preview_run(&options, order, "Reading AWS", err);

    /* A preview catches these to clean up after itself. */
    signal(SIGINT, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
    signal(SIGHUP, SIG_DFL);
    if (findings && tree_get(findings, "failures.0"))
        error_format(err, ERR_SYSTEM, "%s", tree_text(findings, "failures.0"));
    else if (findings)
        return choice_make(findings, &(struct manifests){ 0 }, &options, NULL);
    return NULL;
}

static int judge_plan(struct review *r, const struct options *options, bool readable, struct error *err)
{
    if (json_array_size(tree_get(r->tree, "refused")))
        ADD_OBSTACLE(r->obstacles, "Objects have fields that would be dropped");
    if (!readable)
        return 0;
    json_t *reports = run_plan(r, options, err);

    if (!reports)
        return -1;
    judge_reports(r, reports);
    tree_put(r->tree, "plan", json_pack("{s:o, s:o}", "objects", reports, "summary", tally_counts(reports)));
    return 0;
}

static const char *state_of(const struct package *package)
{
    bool taken = false;
    json_t *crd;

    if (!text_equal(package_direction(package), TO_TRIMTAB))
        return package_direction(package) ? "returning" : "upstream";
    TREE_EACH(crd, package->crds) {
        if (package_has_category(crd, OFFERED_CATEGORY))
            return "switching";
        taken = taken || package_has_category(crd, OPTIONAL_CATEGORY);
    }
    return taken && package_is_stopped(package) ? "trimtab" : "switching";
}

static int judge(struct review *r, struct apiserver *api, const struct options *options, json_t *objects,
                 struct error *err)
{
    judge_package(r);
    bool listed = judge_kinds(r, api, objects);

    if (judge_rights(r, api, err) < 0)
        return -1;
    return judge_plan(r, options, listed && !json_array_size(api->refusals), err);
}

json_t *review_make(struct apiserver *api, struct package *package, struct leaders *leaders,
                    const struct options *options, json_t *objects, struct error *err)
{
    api->refusals = json_array();
    if (package_read(package, api, err) < 0 || leaders_settle(leaders, api, err) < 0)
        return NULL;
    json_auto_t *used = json_array(), *synced = json_object();
    json_auto_t *tree =
        json_pack("{s:s?, s:s, s:O?, s:s, s:[], s:[], s:{s:[], s:[], s:[]}, s:[]}", "service", package->service,
                  "provider", package->name, "package", tree_get(package->provider, "spec.package"), "state",
                  state_of(package), "kinds", "refused", "rights", "user", "trimtab", "aws", "obstacles");
    struct review r = { package, NULL, tree, tree_get(tree, "obstacles"), used, synced };

    r.taker = review_taker(package, leaders, r.obstacles);
    int result = judge(&r, api, options, objects, err);

    json_decref(TAKE(api->refusals));
    return result < 0 ? NULL : TAKE(tree);
}
