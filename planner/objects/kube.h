/* kube.h - the planner's way to Kubernetes, which is the watcher: writes, events, questions, Secrets and the Lease. */
#pragma once
#include "common/ipc/link.h"
#include "common/util/map.h"

/* @answer is a write.done body, with status 0 if the watcher went away. It is never called from inside kube_write. */
typedef void kube_done(void *context, json_t *answer);

struct kube {
    /* Set by the owner before kube_open. */
    void (*changed)(void *context); /* kube_usable may have changed */
    void (*secret_changed)(void *context, const char *user);
    void *context;

    struct link *link;
    struct peer *watcher;
    int64_t lease_until, last_id;
    struct map writes, questions;
    struct map secrets;      /* by "namespace/name" */
    struct map secret_users; /* an index by the same key */
    struct map user_secrets; /* by user and slot */
    int64_t last_slot;       /* the highest that anybody has used */
};

MUST_CHECK int kube_open(struct kube *k, const char *folder, struct error *err);
/* Calls no callback. */
void kube_close(struct kube *k);
/* Whether the watcher is there and holds the Lease. */
bool kube_usable(const struct kube *k);

/* Takes @write. False, with no callback to come, while the watcher is away. @done may be NULL. */
bool kube_write(struct kube *k, json_t *write, kube_done *done, void *context);
/* A new write that patches @object, or its @subresource, if it is still at its resourceVersion. */
json_t *kube_patch(const char *kind, const json_t *object, const char *subresource, json_t *before, json_t *after);
bool kube_succeeded(const json_t *answer);
/* @event has a type, a reason and a message. */
void kube_event(struct kube *k, const char *kind, const json_t *object, const json_t *event);

/* Takes @kinds, the ids for which a write to AWS may still follow. */
void kube_tell_kinds(struct kube *k, json_t *kinds);

/* These call @done once, with the answer that step.h gives for the read. While the watcher is away that is an error,
 * and it comes at once. */
/* Whether the CRD of @kind is going, as far as @object is concerned, which has been known to be deleted for @age. */
void kube_ask_definition(struct kube *k, const char *kind, const json_t *object, int64_t age, kube_done *done,
                         void *context);
void kube_ask_digest_key(struct kube *k, kube_done *done, void *context);
/* The same for the objects of other providers' @kinds, which is borrowed: { "objects": { kind: [JSON texts] } }.
 * Its "categories" and "namespaced" describe each kind among @described that the cluster serves. */
void kube_ask_census(struct kube *k, json_t *kinds, json_t *described, kube_done *done, void *context);

/* Makes the Secret at @place ({ namespace, name }) the one that @user watches in @slot; NULL is none. Returns its
 * borrowed state, a "secret" message, or NULL until that is known. @secret_changed then tells the user. */
json_t *kube_secret(struct kube *k, const char *user, int64_t slot, const json_t *place);
void kube_leave_secrets(struct kube *k, const char *user);
