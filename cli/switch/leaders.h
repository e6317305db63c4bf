/* leaders.h - the trimtab groups that act in the cluster, as their Leases show them (handover.h). */
#pragma once
#include "cli/switch/apiserver.h"

struct leader {
    char *name;       /* NAMESPACE/NAME of the Lease */
    json_t *presence; /* NULL until the present holder has announced itself */
    bool held;        /* it has a holder, and has not run out */
    bool alive;       /* it is being renewed */
    int64_t renewals; /* seen since the first look, or since leaders_watch_anew */
    int64_t version, changed;
};

struct leaders {
    struct leader *items;
    size_t count;
};

#define LEADERS_EACH(leader, leaders) \
    for ((leader) = (leaders)->items; (leader) && (leader) != (leaders)->items + (leaders)->count; (leader)++)

/* Brings @leaders, which starts zeroed, up to date. */
MUST_CHECK int leaders_read(struct leaders *leaders, struct apiserver *api, struct error *err);
/* The same until each Lease that is held has been seen to be renewed, or ought to have been. */
MUST_CHECK int leaders_settle(struct leaders *leaders, struct apiserver *api, struct error *err);
/* Takes in a listing of Leases, made at the @steady and @wall times. Pure. */
void leaders_observe(struct leaders *leaders, const json_t *leases, int64_t steady, int64_t wall);
void leaders_watch_anew(struct leaders *leaders);
void leaders_free(struct leaders *leaders);

/* A new array of those of @crds that @leader's --kinds choose and that trimtab can serve. */
json_t *leader_choose(const struct leader *leader, const json_t *crds);
/* Whether it may write to AWS for the kind of @crd. */
bool leader_manages(const struct leader *leader, const json_t *crd);
