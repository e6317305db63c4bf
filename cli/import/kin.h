/* kin.h - which kinds, of any family and also of other providers, stand for the resources that `trimtab import` lists.
 * Kinds are given by their ids. A target is a kind of aws.upbound.io. */
#pragma once
#include "cli/import/site.h"

/* Resources of the kind @target whose field @parent names an object's resource, and that the object manages inline. */
struct inlined {
    const char *holder, *field, *unless, *target, *parent;
};

/* A list in a target's spec that is printed whole, unless objects of the kind @part name the resource as their @parent.
 * @target and @part lack the family. */
struct gathered {
    const char *target, *field, *part, *parent;
};

/* Ends with { 0 }. */
extern const struct gathered kin_gathered[];

/* A new array of the targets whose resources an object of @kind may stand for. */
json_t *kin_targets(const char *kind);
/* A new array of the kinds, in every family, that may manage resources of the array @targets, or parts of them. */
json_t *kin_managers(const json_t *targets);
/* A new copy of @object's forProvider, in which fields that identify a resource also have their targets' names. */
json_t *kin_values(const json_t *object);

/* The rows of what can be managed inline, which end with { 0 }. A row's @target lacks the family. */
extern const struct inlined kin_inlined[];
/* Whether @object, of @kind, manages what @row describes. */
bool kin_inlines(const struct inlined *row, const char *kind, const json_t *object);
