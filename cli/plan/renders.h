/* renders.h - sorts the rendered resources among the manifests by composite, and pairs each with the live resource that
 * Crossplane would apply it to. It changes nothing. */
#pragma once
#include "cli/plan/lineage.h"
#include "cli/plan/manifests.h"

struct rendered {
    struct composed own;
    struct render *render;
    const struct composed *live; /* NULL if it is new */
    const struct composed *left; /* a live one of another kind that has its place, or NULL */
    char *doubt;                 /* why it cannot be paired, or NULL */
};

/* What one run of `crossplane render` printed. */
struct render {
    char *name; /* "Kind.group/name" or "Kind.group/namespace/name" */
    struct portrait portrait;
    struct map resources;          /* struct rendered, by their names in the Composition */
    json_t *heads;                 /* the entries of the manifests that are the composite itself */
    struct rendered *as_resource;  /* one of those, if another render has it as a resource */
    const struct composed *member; /* any live resource of the composite, or NULL */
    char *doubt;                   /* why nothing of it can be paired, or NULL */
    json_t *unread;                /* its keys are the kinds that a survey must list before its deletes are known */
    bool settled;
};

struct renders {
    struct lineage lineage;
    struct rendered *resources;
    size_t count;
    struct map all; /* struct render, by name */
};

/* Everything is borrowed. @survey is the planner's (docs/messages.md), and @listed the array of the kinds that it was
 * asked to list. @namespace is for a namespaced composite or a claim that names none. */
void renders_open(struct renders *r, const struct manifests *manifests, json_t *survey, const json_t *listed,
                  const char *namespace);
void renders_close(struct renders *r);
