/* composed.h - the marks that Crossplane puts on a composed resource, in the cluster and in the output of
 * `crossplane render` alike. */
#pragma once
#include "common/util/text.h"
#include "common/util/tree.h"

#define LABEL_COMPOSITE "crossplane.io/composite"

/* A text is NULL where its mark is absent or empty. All but @key and @owner_kind is borrowed. */
struct composed {
    json_t *source;   /* { kind, metadata }: a manifest's entry, or an object of a survey */
    const char *kind; /* "Kind.group" */
    char *key;        /* "kind/name" or "kind/namespace/name" */
    const char *name, *namespace, *uid;
    const char *resource; /* its name in the Composition */
    const char *root;     /* the name of the outermost composite */
    const char *claim, *claim_namespace;
    char *owner_kind; /* of its controller */
    const char *owner_name, *owner_uid;
    bool deleting;
};

void composed_read(struct composed *c, json_t *source);
void composed_clear(struct composed *c);
/* Whether its controller is the outermost composite. */
bool composed_is_outermost(const struct composed *c);
/* Whether Crossplane made the name, or will: it is absent, or made from the UID of the controller. */
bool composed_has_generated_name(const struct composed *c);

/* Whether @manifest is a function's Result or the Context, which `render` prints on request. */
bool composed_is_aside(const json_t *manifest);
/* If @manifest is a composed resource as `render` prints it, returns a new copy of its metadata, and then gives it the
 * name and the owner's UID that Crossplane would add, so that it can be checked. Otherwise NULL. */
json_t *composed_accept(json_t *manifest);
