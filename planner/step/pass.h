/* pass.h - the state of one run of step_decide, and what every phase does with it.
 * A phase returns GO_ON, or STOP once it has asked for a read, chosen the call, begun to wait or met a problem. */
#pragma once
#include "common/engine/call.h"
#include "common/engine/identity.h"
#include "common/engine/shared.h"
#include "common/schema/object.h"
#include "common/util/clock.h"
#include "planner/step/load.h"
#include "planner/step/permit.h"
#include "planner/step/wanted.h"

#define ANNOTATION_PENDING "crossplane.io/external-create-pending"
#define ANNOTATION_SUCCEEDED "crossplane.io/external-create-succeeded"
#define ANNOTATION_FAILED "crossplane.io/external-create-failed"
#define ANNOTATION_REPLACE "trimtab/replace"
#define ANNOTATION_GENERATE "trimtab/generate-password"

/* How long AWS honours a signature, and so how late a lost request could still take effect. */
#define SIGNATURE_LIFE (5 * MINUTE)
/* A resource that has never been read is given this many settle windows to appear. */
#define UNSEEN_WINDOWS 5

enum flow { STOP, GO_ON };

/* A phase gives a problem its opening words in Synced, and its event. */
enum phase {
    PHASE_READ,
    PHASE_POLICY,
    PHASE_RESOLVE,
    PHASE_CONNECT,
    PHASE_OBSERVE,
    PHASE_CREATE,
    PHASE_UPDATE,
    PHASE_DELETE,
    PHASE_PUBLISH,
    PHASE_STORE,
    PHASE_FROZEN
};

enum resource_state { STATE_ABSENT, STATE_ENDED, STATE_DELETING, STATE_BUSY, STATE_FAILED, STATE_USABLE };

/* One resource as just read. STATE_ENDED is an absence that AWS states outright. */
struct sighting {
    enum resource_state state;
    char *id;
    json_t *key, *raw, *have;
};

struct pass {
    const struct step_input *in;
    struct decision *out;
    const struct kind *kind;
    struct policy policy;
    struct wanted want;

    enum binding_source source;
    struct binding stored, binding; /* as loaded; as it is becoming */
    bool restored;                  /* the object has a new UID, and has not had its resource in hand since */
    json_t *names;
    json_t *secrets; /* the values of seals, by digest */
    const char *digest_key;
    json_t *withheld; /* the place of a Secret that lacks a generated password, and so must not be made */
    const char *account, *region;
    char *external_name; /* trimmed, or NULL */

    struct sighting seen; /* the bound resource */
    bool identified;      /* @seen is settled, and so is what the external name means */

    json_t *consulted; /* the attempts that still matter */
    json_t *changes;   /* every difference that was found, as in a report */
    json_t *drift;     /* those that will not be mended; NULL if they will be, or the resource was not compared */
    char *drift_message;
    json_t *harms; /* of the updates or the replacement in view, as in a report */
    char *problem;
    enum phase problem_phase;
    bool problem_scheduled; /* an attempt's back-off governs the retry, or nothing but a change can help */
    const char *ready;      /* the Ready condition's reason, or NULL to leave it */
    char *ready_message;
    int64_t recheck; /* when to look again, though the pass counts as finished */
    bool converged;
    bool frozen;      /* the ProviderConfig is paused */
    bool guard;       /* the object's resourceVersion is checked before the call, even with nothing to patch */
    bool release;     /* the finalizer is to be removed */
    bool hushed;      /* no status is written yet: a new object is waiting for a reference */
    bool unproven;    /* the resource is only observed, for want of proof */
    bool updating;    /* AWS is still carrying out an update, so the resource is only read */
    bool undelivered; /* the resource is to be made again, since its secret was lost */
    bool opened;      /* this pass sends a create, and marks it as pending */
};

static inline bool sighting_exists(const struct sighting *s)
{
    return s->state > STATE_ENDED;
}

/* The value of one of its tags, or NULL. */
static inline const char *sighting_tag(const struct sighting *s, const char *key)
{
    return json_string_value(json_object_get(tree_get(s->have, "tags"), key));
}

/* How long the objects of one restore may take to come back. */
static inline int64_t pass_restore_time(const struct pass *p)
{
    return 60 * p->in->settings->settle;
}

/* Takes @request. The answer, or NULL after asking for it. */
json_t *pass_read(struct pass *p, json_t *request);
/* Only the first problem of a pass is reported. pass_fail retries with a back-off; pass_report leaves that to the
 * caller, the next poll or a change. */
PRINTF(3, 4) enum flow pass_fail(struct pass *p, enum phase phase, const char *format, ...);
PRINTF(3, 4) enum flow pass_report(struct pass *p, enum phase phase, const char *format, ...);
enum flow pass_wake(struct pass *p, int64_t when);
/* Looks again soon, and less often the longer it has waited. */
enum flow pass_wait(struct pass *p);
/* Takes @message, which may be NULL. */
void pass_ready(struct pass *p, const char *reason, char *message);
/* A scope for @sighting, which may be NULL, with the wanted values that are enforced. */
struct scope pass_scope(const struct pass *p, const struct sighting *sighting);
/* Learns the account, and refuses to go on if it or the region is not the binding's. */
enum flow pass_connect(struct pass *p);

/* The answer to the read of who else claims @found, or NULL after asking for it. */
json_t *pass_claims(struct pass *p, const struct sighting *found);
/* Whether a freeze holds every write to AWS back. A plan shows the write that would follow once it ends. */
static inline bool pass_is_frozen(const struct pass *p)
{
    return p->frozen && !p->in->settings->preview;
}

/* Whether the policies let the object's resource be changed. */
bool pass_may_update(const struct pass *p);
/* Brings the binding's record of the fields that the user has set up to date. @diff is as for removals_record. */
void pass_record_set_fields(struct pass *p, const struct diff *diff, bool tags_differ);
/* Whether the annotation names the bound resource, and has not been acted on. */
bool pass_replace_is_ordered(const struct pass *p);
