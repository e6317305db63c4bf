/* registry.h - every Kubernetes type that trimtab serves. A type's id is "Kind.group". All of it lives for ever.
 * A kind of upstream's is two types, one cluster-scoped and one namespaced, which share its table.
 *
 * A type takes memory from the first time that a function returns it, so a stage never walks through them all.
 * --kinds chooses types, and a group manages those that are selected. A chosen type is selected from the start, unless
 * it is a candidate: an optional type that was chosen only as one of many. A later release may add such a type while
 * another provider serves it, so it is selected only once its CRD is known to be trimtab's. */
#pragma once
#include "common/schema/schema.h"

#define FIRST_VERSION "v1beta1"
#define ALPHA_VERSION "v1alpha1"
/* The CRDs of optional types have this category. It shows in discovery, which takes no right to read. */
#define OPTIONAL_CATEGORY "trimtab-optional"

enum type_role { TYPE_MANAGED, TYPE_CONFIG, TYPE_USAGE };

struct api_type {
    char id[96];
    const char *name, *group, *plural;
    const char *version; /* the one that is stored, and that the stages see */
    const char *older;   /* the others that are served, oldest first and parted by spaces, or NULL */
    enum type_role role;
    bool namespaced;
    bool optional; /* it is outside the default set */
    bool chosen, candidate, selected;
    bool lent;     /* beside upstream: a config or usage, whose CRD and upkeep are the family provider's */
    size_t number; /* TYPE_MANAGED: of its tables */
    const struct property *fields; /* TYPE_CONFIG: its spec */
    /* Of its family: the cluster-scoped ProviderConfig, the namespaced one if there is one, and the usage. */
    const struct api_type *config, *local_config, *usage;
};

size_t registry_count(void);
const struct api_type *registry_at(size_t index);
/* The first selected type from *@index on, which is then moved past it; or NULL. The second is for chosen ones. */
const struct api_type *registry_next_selected(size_t *index);
const struct api_type *registry_next_chosen(size_t *index);
/* NULL if trimtab does not serve @id. */
const struct api_type *registry_find(const char *id);
/* The schema of a managed type. NULL for any other, or for NULL. */
const struct schema *schema_of(const struct api_type *type);
/* Whether it does, and @id is selected. */
bool registry_manages(const char *id);

/* Whether @item names @type: as its service ("ec2"), its group or its family, or as its kind or plural. A kind may have
 * its service or group after a dot. Case does not matter. */
bool registry_matches(const struct api_type *type, const char *item);
/* Chooses the types that the items of the comma-separated @list match, and their families' ProviderConfigs. An item
 * that names no service matches no optional type. "default" and "all" are items too, and NULL stands for the first.
 * Until this is called, the default set is chosen. */
MUST_CHECK int registry_select(const char *list, struct error *err);
/* For --beside, after registry_select: makes a candidate of every chosen kind. */
void registry_stand_beside(void);
/* Whether that has been done. A candidate's CRD may then change hands either way. */
bool registry_is_beside(void);
/* A new object whose keys are the groups that have a candidate: beside upstream any, and otherwise one not selected. */
json_t *registry_candidate_groups(void);
/* Selects an optional type, or stops doing so. NULL, a type that --kinds named, and any other stay as they are. */
void registry_activate(const struct api_type *type, bool active);
/* A new array of the ids of the types that are selected in that way. The second makes them exactly @ids. */
json_t *registry_active(void);
void registry_set_active(const json_t *ids);

/* The id of the kind that a field's @ref means to an object of @type, whose scope it shares. */
char *registry_target(const struct api_type *type, const char *ref);
/* "kind/name" or "kind/namespace/name" of the ProviderConfig that @ref, which may be NULL, names for an object of @type
 * in @namespace. No namespace can name another's. */
char *registry_config_key(const struct api_type *type, const char *namespace, const json_t *ref);
