/* lineage.h - the cluster's composed resources, by who controls them. A composite is known through its resources, so
 * it need not be read unless it may be nested in another. */
#pragma once
#include "cli/plan/composed.h"
#include "common/util/map.h"

/* Each index of map.h holds struct composed. */
struct lineage {
    struct composed *all;
    size_t count;
    struct map by_key;
    struct map by_owner;      /* index: the controller's UID */
    struct map by_owner_name; /* index */
    struct map by_resource;   /* index: see lineage_slot */
    struct map by_root;       /* index */
    struct map by_claim;      /* index: the claim's name */
};

/* A composite as a render describes it. @namespace is NULL if it has none. */
struct portrait {
    const struct composed *sample; /* one of its rendered resources */
    const char *namespace;
    const char *claim_namespace;
    bool is_placed; /* the composite that it is nested in is rendered too, and has no live one in its place */
};

/* @objects is a survey's, and is borrowed. */
void lineage_open(struct lineage *l, json_t *objects);
void lineage_close(struct lineage *l);

/* The resources that the composite @uid has under the name @resource. With a NULL @uid, those that have the label of
 * the composite @root and have lost their controller. */
const struct map *lineage_slot(const struct lineage *l, const char *uid, const char *root, const char *resource);
/* A live resource of the composite in @portrait, or NULL if it has none. If it cannot be told which composite is meant,
 * @doubt is set to new text that says why. */
const struct composed *lineage_identify(const struct lineage *l, const struct portrait *portrait, char **doubt);
/* Adds, as keys of @kinds, the kinds of the composites that may be nested in that of @portrait. @member is what
 * lineage_identify gave. */
void lineage_nested_kinds(const struct lineage *l, const struct portrait *portrait, const struct composed *member,
                          json_t *kinds);
