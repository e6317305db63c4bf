#include "cli/switch/leaders.h"

#include "cli/switch/package.h"
#include "common/schema/handover.h"
#include "common/schema/object.h"
#include "common/util/clock.h"

#include <unistd.h>

/* Twice the interval at which a holder renews. */
#define FRESH (10 * SECOND)
/* No clock is thought to be further off. */
#define ANCIENT (5 * MINUTE)
enum { PAUSE_MICROSECONDS = 250000 };

static struct leader *find_or_add(struct leaders *leaders, const json_t *lease, int64_t steady)
{
    AUTO_FREE char *name = object_key(lease);
    struct leader *leader;

    LEADERS_EACH(leader, leaders)
        if (text_equal(leader->name, name))
            return leader;
    leaders->items = xrealloc(leaders->items, leaders->count + 1, sizeof(*leaders->items));
    leaders->items[leaders->count] = (struct leader){ TAKE(name), .version = object_version(lease), .changed = steady };
    return &leaders->items[leaders->count++];
}

/* A holder does not know at once that its Lease was deleted, so one that is gone runs out like any other. */
void leaders_observe(struct leaders *leaders, const json_t *leases, int64_t steady, int64_t wall)
{
    struct leader *leader;
    json_t *lease;

    LEADERS_EACH(leader, leaders) {
        leader->held = leader->held && steady - leader->changed < 3 * FRESH;
        leader->alive = false;
    }
    TREE_EACH(lease, leases) {
        const char *holder = tree_text(lease, "spec.holderIdentity");
        int64_t age = wall - clock_parse(tree_text(lease, "spec.renewTime"));

        leader = find_or_add(leaders, lease, steady);
        if (leader->version != object_version(lease)) {
            leader->version = object_version(lease);
            leader->changed = steady;
            leader->renewals++;
        }
        json_decref(leader->presence);
        leader->presence = tree_load(object_annotation(lease, ANNOTATION_PRESENCE));
        if (!tree_is(leader->presence, "holder", text_or(holder, "")))
            json_decref(TAKE(leader->presence));
        leader->held = !text_empty(holder) && (age < ANCIENT || leader->renewals) &&
                       steady - leader->changed < tree_int(lease, "spec.leaseDurationSeconds") * SECOND;
        leader->alive = leader->held && (leader->renewals ? steady - leader->changed : llabs(age)) <= FRESH;
    }
}

int leaders_read(struct leaders *leaders, struct apiserver *api, struct error *err)
{
    json_auto_t *leases = apiserver_list(api, "/apis/coordination.k8s.io/v1/leases", LABEL_LEASE, LIST_WHOLE, err);

    if (!leases)
        return -1;
    leaders_observe(leaders, leases, clock_steady(), clock_wall());
    return 0;
}

static bool is_in_doubt(const struct leaders *leaders)
{
    const struct leader *leader;

    LEADERS_EACH(leader, leaders)
        if (leader->held && !(leader->alive && leader->presence))
            return true;
    return false;
}

int leaders_settle(struct leaders *leaders, struct apiserver *api, struct error *err)
{
    for (int64_t deadline = clock_steady() + FRESH;; usleep(PAUSE_MICROSECONDS)) {
        if (leaders_read(leaders, api, err) < 0)
            return -1;
        if (!is_in_doubt(leaders) || clock_steady() > deadline)
            return 0;
    }
}

void leaders_watch_anew(struct leaders *leaders)
{
    struct leader *leader;

    LEADERS_EACH(leader, leaders)
        leader->renewals = 0;
}

void leaders_free(struct leaders *leaders)
{
    struct leader *leader;

    LEADERS_EACH(leader, leaders) {
        free(leader->name);
        json_decref(leader->presence);
    }
    free(leaders->items);
}

json_t *leader_choose(const struct leader *leader, const json_t *crds)
{
    json_t *chosen = json_array(), *crd;
    struct error err;

    /* A later release may know kinds that this one does not, so it could have chosen any. */
    if (!leader->presence ||
        (registry_select(tree_text(leader->presence, "kinds"), &err) < 0 && registry_select("all", &err) < 0))
        return chosen;
    TREE_EACH(crd, crds) {
        const struct api_type *type = package_type(crd);

        if (type && type->chosen)
            json_array_append(chosen, crd);
    }
    return chosen;
}

bool leader_manages(const struct leader *leader, const json_t *crd)
{
    if (!leader->held)
        return false;
    if (!leader->presence)
        return true;
    if (tree_true(leader->presence, "beside"))
        return tree_find(json_object_get(tree_get(leader->presence, "manages"), tree_text(crd, "spec.group")), "",
                         tree_text(crd, "spec.names.kind")) != NULL;
    json_auto_t *chosen = leader_choose(leader, crd);

    /* Without --beside, only a candidate goes by its CRD. */
    return json_array_size(chosen) && (!package_type(crd)->candidate || package_has_category(crd, OPTIONAL_CATEGORY));
}
