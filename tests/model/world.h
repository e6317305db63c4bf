/* world.h - one managed object, the planner that drives it, strangers, and a model of AWS, in simulated time.
 * A history is a function of its seed. It has a storm, in which mishaps strike between any two effects, and then a
 * calm, in which the object must converge. Only the step function and the kind tables are the product's own. */
#pragma once
#include "common/schema/object.h"
#include "common/util/clock.h"
#include "common/util/text.h"
#include "planner/step/step.h"

#define SETTLE MINUTE
#define CALL_TIMEOUT (20 * SECOND)
#define POLL (10 * MINUTE)
/* The promises hold while reads lag by less than this, and no call lands after its deadline. */
#define LAG_BOUND (SETTLE / 2)
/* Beyond that a twin may appear, and is removed if lag and lateness together stay below this. */
#define TWIN_BOUND (5 * MINUTE)

#define BINDING "trimtab/binding"
#define REPLACE "trimtab/replace"
#define PAUSED "crossplane.io/paused"
#define HOME "111111111111"
#define ELSEWHERE "222222222222"

/* What a run must reach, lest it pass by doing nothing. */
/* clang-format off */
#define SITUATIONS(X) \
    X(crash_before_patch) X(crash_after_patch) X(crash_before_call) X(crash_in_call) X(crash_after_call) \
    X(unsynced_change_lost) X(patch_conflict) X(patch_reply_lost) X(stale_object) X(old_reads) X(lagging_read) \
    X(denied_read) X(throttle) X(error_before_work) X(error_after_work) X(late_delivery) X(token_resent) \
    X(lost_create_found) X(journal_lost) X(journal_rolled_back) X(annotations_wiped) X(annotations_rolled_back) \
    X(name_overwritten) X(both_copies_lost) X(drift_mended) X(made_again) X(ordered_replacement) \
    X(unasked_replacement) X(immutable_reported) X(twin_removed) X(deleted_with_open_intent) X(deleted) X(orphaned) \
    X(late_orphan_or_pause) X(imported) X(import_not_found) X(rebound) X(only_observed) X(other_account) \
    X(key_taken) X(owed_step) X(converged) X(namesake_refused) X(namesake_in_our_place) X(unlike_observed) \
    X(copy_left_alone) X(copy_taken) X(rival_in_scope) X(rival_in_other_scope) X(older_rival) X(rival_gave_way) \
    X(rival_deleted) X(rival_restored_first) X(forged_binding) X(own_binding_forged) X(restored) X(restored_stale) \
    X(restored_without_binding) X(successor_found) X(uninstalled) X(deleted_unseen) X(held_by_freeze) \
    X(withheld_by_freeze)
/* clang-format on */

#define AS_ENUM(name) SAW_##name,
enum situation { SITUATIONS(AS_ENUM) SITUATION_COUNT };

/* A field under its three names: in the spec, in a call and in a reply. */
struct trait {
    const char *field, *param, *path, *values[3];
};

/* What the model knows of a kind. It is written from AWS's API, and not taken from the kind's table. */
struct subject {
    const char *type, *prefix, *id_path, *id_param, *reply_path;
    const char *create, *delete, *missing;
    const char *taken; /* the error if @fixed is in use; NULL where two may share it */
    struct trait fixed, mutable;
    const char *spec, *item; /* the constant part of each */
    bool keyed;              /* no id and no tags: @fixed is all there is to know it by */
    bool named;              /* its id is a name that the user chooses, and AWS's own id is only for tags */
};

extern const struct subject subjects[5];

enum { MOST_THINGS = 32, MOST_VERSIONS = 64, MOST_IN_FLIGHT = 32 };

/* A resource in AWS, and the truth about it that the planner cannot see. */
struct thing {
    char id[32], serial[32];
    const char *account, *fixed;
    json_t *request; /* the parameters of our create; NULL if somebody else made it */
    struct {
        int64_t at;
        json_t *item; /* NULL once deleted */
    } versions[MOST_VERSIONS];
    int count;
    bool offered;  /* somebody else's, which the object may take */
    bool held;     /* it has been the bound resource */
    bool released; /* left alone by a rebinding */
    bool guarded;  /* an older object manages it */
    bool answered; /* the reply to its create arrived */
    bool seen;     /* a stored binding has said that a read showed it */
    bool drifted;
    bool copy;    /* somebody made it from one of ours, tags and all */
    bool given;   /* the user has set the external name to it */
    bool taken;   /* it was bound while the object was not being deleted */
    bool sought;  /* a rival has claimed it */
    bool unknown; /* ours, and not in the backup that was restored */
};

struct rival {
    const struct api_type *type;
    json_t *object, *journal, *memory; /* @object is NULL while there is no rival */
    const struct thing *thing;
};

struct flight {
    int64_t at;
    json_t *call;
    const char *account;
};

struct world {
    const struct subject *subject;
    const struct api_type *type;
    struct step_settings settings;
    uint64_t random;
    int64_t now;
    bool tracing;
    char *broken; /* the first promise that was */
    bool saw[SITUATION_COUNT];

    bool storm, slow; /* slow: AWS exceeds LAG_BOUND */
    int mishaps_left, fault_percent;
    int64_t favourites[3]; /* the mishaps that this history has most of, so that rare pairs meet */
    int64_t lag;

    struct thing things[MOST_THINGS];
    struct flight flights[MOST_IN_FLIGHT];
    int thing_count, flight_count;
    const char *account; /* where the credentials lead */

    json_t *object; /* never changed in place; NULL once it is gone */
    json_t *last;   /* as it was when it went */
    json_t *old_annotations, *old_journal, *backup;
    struct rival rival;
    int restores;
    bool uninstalling;    /* the CRD is being deleted */
    bool freezes, frozen; /* in this history the user may pause the ProviderConfig; it is paused */
    json_t *journal, *synced;
    json_t *view, *memory; /* the planner's */
    bool dirty, renewed;
    int64_t asked;
    int writes; /* to AWS or Kubernetes, events included */

    json_t *checked;           /* the object that the present decision's patch was accepted against */
    json_t *claimed;           /* the values of @fixed that a create was ever recorded for */
    int tamperings, renamings; /* of the annotations: the harmful changes, and all that touch the external name */
    bool journal_harmed, moved, ever_orphan, ever_bound, ever_created, rebinding;
};

/* ---- world.c ---- */

int64_t roll(struct world *w, int64_t bound);
bool chance(struct world *w, int percent);
/* Whether a fault strikes: never in the calm. */
bool fault(struct world *w);
PRINTF(2, 3) void trace(const struct world *w, const char *format, ...);
void trace_tree(const struct world *w, const char *label, const json_t *tree);
PRINTF(3, 4) void require(struct world *w, bool holds, const char *format, ...);
/* Makes @place a new reference to @value. */
void hold(json_t **place, json_t *value);
/* Lets time pass, and calls in flight land. */
void elapse(struct world *w, int64_t duration);
/* Runs the history of @seed. The caller frees @w->broken. */
void world_run(struct world *w, uint64_t seed, bool tracing);

/* ---- aws.c ---- */

/* NOLINTNEXTLINE(bugprone-macro-parentheses): @t is being declared */
#define THING_EACH(t, w) for (struct thing *t = (w)->things; t < (w)->things + (w)->thing_count; t++)

/* Its present state, or NULL if it is deleted. */
json_t *thing_item(const struct thing *t);
/* @name is for a named subject. */
struct thing *thing_add(struct world *w, const char *account, const char *fixed, const char *name);
/* Takes @item. */
void thing_set(struct world *w, struct thing *t, json_t *item);
/* The newest with that id, dead or alive, or NULL. */
struct thing *thing_named(struct world *w, const char *account, const char *id);
struct thing *thing_at(struct world *w, const char *account, const char *fixed);
/* The value of @fixed in a create's parameters, as one of the subject's own texts. */
const char *aws_fixed(const struct world *w, const json_t *params);
struct thing *aws_target(struct world *w, const json_t *call, const char *account);
json_t *aws_read(struct world *w, const json_t *request, const char *account);
/* Executes @call now, and returns an executor's result. */
json_t *aws_write(struct world *w, const json_t *call, const char *account);

/* ---- cluster.c ---- */

/* Takes @object as the next version. */
void cluster_store(struct world *w, json_t *object);
/* Whether the API server accepts @after from a writer that last saw @base. */
bool cluster_patch(struct world *w, const json_t *base, const json_t *after);
/* A NULL @value removes it. */
void cluster_annotate(struct world *w, const char *key, const char *value);
void cluster_edit(struct world *w, const char *field, const char *value);
const char *cluster_wanted(const json_t *object, const struct trait *trait);

/* ---- planner.c ---- */

/* Runs one pass, and returns when the next is due. */
int64_t planner_pass(struct world *w);
void planner_crash(struct world *w);

/* ---- mishaps.c ---- */

void mishaps_begin(struct world *w);
void mishap(struct world *w, bool in_pass);
/* The user sets Orphan or a pause, or takes it back. */
void mishap_second_thoughts(struct world *w);
/* The user puts right what only a user can. */
void mishaps_end(struct world *w);
/* If the object has stopped at a resource that it never saw, the user does as Synced says. Returns whether it had. */
bool mishaps_order_another(struct world *w);

/* ---- rival.c and restore.c ---- */

void rival_appear(struct world *w);
void rival_delete(struct world *w);
void rival_vanish(struct world *w);
void rival_pass(struct world *w);
/* Adds @object, which may be NULL, to @others if it makes @claim. */
void rival_claim(json_t *others, const char *claim, const struct api_type *type, const json_t *object,
                 const json_t *journal);
/* Whether the backup is bound to another resource than the object is now. */
bool restore_is_stale(const struct world *w);
void restore_cluster(struct world *w);

/* ---- promises.c ---- */

/* A new tree: the newer of the two stored bindings, or NULL. */
json_t *stored_binding(const struct world *w);
bool is_ours(const struct thing *t);
void promises_on_store(struct world *w, const json_t *binding);
void promises_on_call(struct world *w, const json_t *call, const char *account);
void promises_on_change(struct world *w);
/* The object refuses to create another, since it never saw @t, which may be NULL. */
void promises_on_stop(struct world *w, const struct thing *t);
void promises_at_end(struct world *w);
