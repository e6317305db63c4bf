/* decision.h - what goes into one run of the step, and what comes out. step.h has the functions. */
#pragma once
#include "common/engine/kind.h"
#include "planner/step/tags.h"

#define FINALIZER "finalizer.managedresource.crossplane.io"

struct step_settings {
    int64_t poll, settle, call_timeout;
    bool skip_default_tags;
    struct tag_rules tags;
    bool reclaim; /* the cluster was lost: look for the crossplane-* tags before any first create */
    bool preview; /* for a plan: no connection Secret is read, and reports say more */
};

/* A read is a request of one of these forms, and its answer is { "error": text } or as shown:
 *   { "config": its key, "region" }        { "account", "partition", "backoff": { first, limit },
 *                                            "stale": why these are only the last good credentials,
 *                                            "frozen": whether the ProviderConfig is paused }
 *   { "claim": key }                       { "others": the other claimants (claim.h), "unlisted": a kind that may have
 *                                            more, "failure": why that cannot be listed }
 *   { "definition": true }                 { "going": whether the object's CRD is being deleted }
 *   { "digestKey": true }                  { "key": what digests of secret values are keyed by; a plan may have none }
 *   { "secret": { namespace, name },       { "object": the Secret, if it exists }
 *     "slot": which of the object's }
 *   what call_read gives, with "account"   { "items": [...] }; an error has "denied" if its code is one of those */
struct step_input {
    const struct api_type *type;
    const struct step_settings *settings;
    json_t *object, *links;
    json_t *binding; /* the journal's copy, or NULL */
    json_t *reads;   /* answers, by the tree_digest of the request */
    json_t *memory;  /* the step's own notes, never to be stored; it changes them, and may lose them at any time */
    int64_t now;
    const char *nonce; /* random text, used if a create needs a token */
    int64_t asked;     /* when the oldest of @reads was asked for: what they lack is no news from any later time */
};

/* Owns its trees, each of which may be NULL. With @reads, nothing else is set. */
struct decision {
    json_t *reads;
    json_t *patch; /* { before, after }; if they are equal it only checks the resourceVersion */
    json_t *binding;
    json_t *call; /* for an executor, or { "kube": a write for the watcher }; both have a "note" */
    json_t *status;
    json_t *events; /* [{ type, reason, message }] */
    json_t *report; /* what was found and chosen, for people */
    int64_t wake;   /* when to look again; 0 for the next poll */
    int64_t poll;   /* this object's poll interval; 0 for no polls */
};

void decision_free(struct decision *d);
PRINTF(4, 5) void decision_event(struct decision *d, const char *type, const char *reason, const char *format, ...);
