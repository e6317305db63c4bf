#include "cli/switch/steps.h"

#include "common/schema/handover.h"
#include "common/schema/object.h"

/* The second renewal began after the first was seen, and so after the group could know of a withdrawal. */
enum { TELLING_RENEWALS = 2 };

void step_free(struct step *step)
{
    free(step->text);
    json_decref(step->writes);
}

/* Takes @patch. */
static void add_write(struct step *step, const char *collection, const json_t *object, json_t *patch)
{
    tree_put_text(patch, "metadata.resourceVersion", tree_text(object, "metadata.resourceVersion"));
    json_array_append_new(
        step->writes,
        json_pack("{s:o, s:o}", "path", tree_sprintf("%s/%s", collection, object_name(object)), "patch", patch));
}

/* These return whether @step is the next. */
static bool is_doing(struct step *step, const char *text)
{
    if (json_array_size(step->writes))
        step->text = xstrdup(text);
    return step->text != NULL;
}

static bool is_waiting(struct step *step, const char *what, const char *name)
{
    step->text = xasprintf("Waiting for %s %s", what, name);
    return true;
}

/* Without a @direction it lifts the pause. */
static json_t *pause_patch(const char *direction)
{
    return json_pack("{s:{s:{s:s?, s:s?}}}", "metadata", "annotations", ANNOTATION_PAUSED, direction ? "true" : NULL,
                     ANNOTATION_SWITCH, direction);
}

static bool pause_each(struct step *step, const char *collection, const json_t *objects, const char *direction,
                       const char *text)
{
    json_t *object;

    TREE_EACH(object, objects)
        if (!object_paused(object) || !text_equal(object_annotation(object, ANNOTATION_SWITCH), direction))
            add_write(step, collection, object, pause_patch(direction));
    return is_doing(step, text);
}

static bool owns_itself(const json_t *object)
{
    return object_uid(object) && tree_find(tree_get(object, "metadata.ownerReferences"), "uid", object_uid(object));
}

/* Returns @patch, which then also leaves @object free for Crossplane to own again. */
static json_t *with_release(json_t *patch, const json_t *object)
{
    if (owns_itself(object))
        json_object_set_new(tree_get(patch, "metadata"), "ownerReferences", json_null());
    return patch;
}

static bool resume_each(struct step *step, const char *collection, const json_t *objects, const char *text)
{
    json_t *object;

    TREE_EACH(object, objects)
        if (object_annotation(object, ANNOTATION_SWITCH) || owns_itself(object))
            add_write(step, collection, object, with_release(pause_patch(NULL), object));
    return is_doing(step, text);
}

static bool shows_pause(const json_t *object)
{
    return tree_is(object_condition(object, "Synced"), "reason", "ReconcilePaused");
}

/* A pass that began before the pause could still make a revision, or write over a definition. */
static bool await_pause(struct step *step, const json_t *objects)
{
    json_t *object;

    TREE_EACH(object, objects)
        if (!shows_pause(object))
            return is_waiting(step, "Crossplane to notice the pause of", object_name(object));
    return false;
}

/* The garbage collector never removes what owns itself, and Crossplane starts no pod for a revision while one of its
 * definitions has another controller. So these outlive their package, and no upgrade or new install can take them. */
static bool detach(struct step *step, const char *collection, const json_t *definitions, const char *text)
{
    json_t *each;

    TREE_EACH(each, definitions)
        if (!owns_itself(each) || tree_count(tree_get(each, "metadata.ownerReferences")) > 1)
            add_write(step, collection, each,
                      json_pack("{s:{s:[{s:s*, s:s*, s:s, s:s, s:b}]}}", "metadata", "ownerReferences", "apiVersion",
                                tree_text(each, "apiVersion"), "kind", tree_text(each, "kind"), "name",
                                object_name(each), "uid", object_uid(each), "controller", true));
    return is_doing(step, text);
}

static bool stop(struct step *step, const struct package *package)
{
    json_t *deployment;

    TREE_EACH(deployment, package->deployments) {
        AUTO_FREE char *collection = xasprintf("/apis/apps/v1/namespaces/%s/deployments", object_namespace(deployment));

        if (tree_int(deployment, "spec.replicas"))
            add_write(step, collection, deployment, json_pack("{s:{s:i}}", "spec", "replicas", 0));
    }
    return is_doing(step, "Stopping upstream") ||
           (!package_is_stopped(package) && is_waiting(step, "the end of every pod of", package->name));
}

static bool is_trimtabs(const json_t *crd)
{
    return package_has_category(crd, OPTIONAL_CATEGORY) || package_has_category(crd, OFFERED_CATEGORY);
}

/* A patch that gives @crd the category @ours, or none of trimtab's. */
static json_t *category_patch(const json_t *crd, const char *ours, const char *direction)
{
    json_t *categories = json_array(), *category;

    TREE_EACH(category, tree_get(crd, "spec.names.categories"))
        if (!text_among(json_string_value(category), OPTIONAL_CATEGORY " " OFFERED_CATEGORY))
            json_array_append(categories, category);
    if (ours)
        json_array_append_new(categories, json_string(ours));
    return json_pack("{s:{s:{s:s?}}, s:{s:{s:o}}}", "metadata", "annotations", ANNOTATION_SWITCH, direction, "spec",
                     "names", "categories", categories);
}

static bool offer(struct step *step, const struct leader *taker, const json_t *chosen)
{
    json_t *crd;

    TREE_EACH(crd, chosen)
        if (!is_trimtabs(crd))
            add_write(step, CRDS_PATH, crd, category_patch(crd, OFFERED_CATEGORY, NULL));
    if (is_doing(step, "Offering the CRDs to trimtab"))
        return true;
    TREE_EACH(crd, chosen)
        if (!package_has_category(crd, OPTIONAL_CATEGORY) || !taker->presence || !leader_manages(taker, crd))
            return is_waiting(step, "the CRDs to be taken by the trimtab with the Lease", taker->name);
    return false;
}

/* A paused Provider is not upgraded, and a paused revision leaves its Deployment and its definitions alone. */
static bool go_forward(struct step *step, const struct package *p, const struct leader *taker, const json_t *chosen)
{
    return pause_each(step, PROVIDERS_PATH, p->provider, TO_TRIMTAB, "Pausing the Provider") ||
           await_pause(step, p->provider) ||
           pause_each(step, REVISIONS_PATH, p->revisions, TO_TRIMTAB, "Pausing its revisions") ||
           await_pause(step, p->revisions) ||
           pause_each(step, MRDS_PATH, p->mrds, TO_TRIMTAB, "Pausing its ManagedResourceDefinitions") ||
           detach(step, CRDS_PATH, p->crds, "Detaching the CRDs from the package") ||
           detach(step, MRDS_PATH, p->mrds, "Detaching its ManagedResourceDefinitions") || stop(step, p) ||
           offer(step, taker, chosen);
}

struct step step_forward(const struct package *package, const struct leader *taker, const json_t *chosen)
{
    struct step step = { .writes = json_array() };

    go_forward(&step, package, taker, chosen);
    return step;
}

static bool withdraw(struct step *step, const json_t *crds)
{
    json_t *crd;

    TREE_EACH(crd, crds)
        if (is_trimtabs(crd) || owns_itself(crd))
            add_write(step, CRDS_PATH, crd, with_release(category_patch(crd, NULL, TO_UPSTREAM), crd));
    step->withdraws = is_doing(step, "Taking the CRDs from trimtab");
    return step->withdraws;
}

static bool await_release(struct step *step, const struct package *package, const struct leaders *leaders)
{
    const struct leader *leader;
    bool withheld = false;
    json_t *item;

    /* If upstream runs or is on its way, trimtab has let go or never began. */
    TREE_EACH(item, package->revisions)
        withheld = withheld || object_annotation(item, ANNOTATION_SWITCH);
    if (!withheld || !package_is_stopped(package))
        return false;
    LEADERS_EACH(leader, leaders) {
        json_auto_t *chosen = leader_choose(leader, package->crds);
        bool busy = leader->held && json_array_size(chosen) && leader->renewals < TELLING_RENEWALS;

        TREE_EACH(item, package->crds)
            busy = busy || leader_manages(leader, item);
        if (busy)
            return is_waiting(step, "the kinds to be given up by the trimtab with the Lease", leader->name);
    }
    return false;
}

/* Crossplane 2 applies a CRD, and an apply cannot put a Service in the place of somebody else's URL. */
static bool return_conversion(struct step *step, const struct package *package)
{
    json_t *crd;

    TREE_EACH(crd, package->crds) {
        const json_t *theirs = tree_get(tree_find(package->mrds, "metadata.name", object_name(crd)), "spec.conversion");

        if (theirs && tree_get(crd, "spec.conversion.webhook.clientConfig.url"))
            add_write(step, CRDS_PATH, crd,
                      json_pack("{s:{s:o}}", "spec", "conversion",
                                tree_merge_patch(tree_get(crd, "spec.conversion"), theirs)));
    }
    return is_doing(step, "Pointing conversion at upstream");
}

/* Crossplane does not come for a CRD that only an older revision had, or whose definition is not active. */
static bool is_wanted(const struct package *package, const json_t *crd)
{
    const json_t *active = tree_find(package->revisions, "spec.desiredState", "Active");
    const json_t *mrd = tree_find(package->mrds, "metadata.name", object_name(crd));

    return tree_find(tree_get(active, "status.objectRefs"), "name", object_name(crd)) &&
           (!mrd || tree_is(mrd, "spec.state", "Active"));
}

static bool await_upstream(struct step *step, const struct package *package)
{
    bool available = false;
    json_t *item;

    TREE_EACH(item, package->crds)
        if (!object_controller(item) && is_wanted(package, item))
            return is_waiting(step, "Crossplane to take the CRDs of", package->name);
    TREE_EACH(item, package->deployments)
        available = available || (tree_int(item, "spec.replicas") && tree_int(item, "status.availableReplicas"));
    return !available && is_waiting(step, "a running pod of", package->name);
}

/* The Provider is the last to lose its mark, which says that there is work left. */
static bool go_back(struct step *step, const struct package *p, const struct leaders *leaders)
{
    return pause_each(step, PROVIDERS_PATH, p->provider, TO_UPSTREAM, "Marking the Provider") ||
           withdraw(step, p->crds) || await_release(step, p, leaders) || return_conversion(step, p) ||
           resume_each(step, MRDS_PATH, p->mrds, "Resuming its ManagedResourceDefinitions") ||
           resume_each(step, REVISIONS_PATH, p->revisions, "Resuming its revisions") || await_upstream(step, p) ||
           resume_each(step, PROVIDERS_PATH, p->provider, "Resuming the Provider");
}

struct step step_back(const struct package *package, const struct leaders *leaders)
{
    struct step step = { .writes = json_array() };

    if (package_direction(package))
        go_back(&step, package, leaders);
    return step;
}
