#include "planner/step/policy.h"

#include "common/schema/object.h"
#include "common/util/text.h"

enum { OBSERVE = 1, CREATE = 2, UPDATE = 4, DELETE = 8, LATE_INIT = 16, STAR = 32, ALL = 31 };

static unsigned actions_of(json_t *list)
{
    static const char *const names[] = { "Observe", "Create", "Update", "Delete", "LateInitialize", "*" };
    unsigned actions = list ? 0 : STAR;

    for (size_t i = 0; i < ARRAY_LEN(names); i++)
        if (tree_find(list, "", names[i]))
            actions |= 1U << i;
    return actions;
}

static bool is_supported(unsigned actions)
{
    if (actions == 0 || actions == STAR)
        return true;
    if ((actions & STAR) || !(actions & OBSERVE))
        return false;
    return (actions & CREATE) || !(actions & DELETE) || actions == (OBSERVE | DELETE);
}

struct policy policy_of(const json_t *object)
{
    unsigned listed = actions_of(tree_get(object, "spec.managementPolicies"));
    bool orphan = tree_is(object, "spec.deletionPolicy", "Orphan");
    unsigned actions = listed;

    if (listed == STAR)
        actions = orphan ? ALL & ~DELETE : ALL;
    return (struct policy){
        .valid = is_supported(listed),
        .paused = !listed || object_paused(object),
        .create = actions & CREATE,
        .update = actions & UPDATE,
        .delete = actions & DELETE,
        .late_init = actions & LATE_INIT,
        .observe_only = actions == OBSERVE,
        .writes = actions & (CREATE | UPDATE | DELETE),
        .orphan = orphan,
    };
}
