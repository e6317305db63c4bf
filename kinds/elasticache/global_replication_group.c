#include "common/engine/listing.h"
#include "kinds/elasticache/hooks.h"

#include <strings.h>

#define MEMBERS "Members.GlobalReplicationGroupMember"

json_t *elasticache_read_suffix(json_t *found, UNUSED const struct scope *s)
{
    const char *dash = strchr(text_or(json_string_value(found), ""), '-');

    return dash ? json_string(dash + 1) : NULL;
}

json_t *elasticache_read_primary(json_t *found, UNUSED const struct scope *s)
{
    return json_incref(tree_get(tree_find(found, "Role", "PRIMARY"), "ReplicationGroupId"));
}

/* After a failover, the group that it was made from is a secondary. */
bool elasticache_same_member(json_t *want, UNUSED json_t *have, const struct scope *s)
{
    AUTO_FREE char *name = text_lower(json_string_value(want));

    return tree_find(tree_get(s->raw, MEMBERS), "ReplicationGroupId", name) != NULL;
}

/* Every region lists every datastore, and names are unique only within a region. */
static json_t *own_primary(const json_t *item, const struct scope *s)
{
    json_t *primary = tree_find(tree_get(item, MEMBERS), "Role", "PRIMARY");

    return tree_is(primary, "ReplicationGroupRegion", s->region) ? tree_get(primary, "ReplicationGroupId") : NULL;
}

static bool has_key(const json_t *value, const char *name, const struct scope *s)
{
    return json_is_string(value) && strcasecmp(json_string_value(value), text_or(tree_text(s->key, name), "")) == 0;
}

json_t *elasticache_pick_by_primary(json_t *item, const struct scope *s)
{
    json_auto_t *suffix = elasticache_read_suffix(tree_get(item, "GlobalReplicationGroupId"), s);

    if (!has_key(suffix, "globalReplicationGroupIdSuffix", s))
        return NULL;
    return has_key(own_primary(item, s), "primaryReplicationGroupId", s) ? json_incref(item) : NULL;
}

void elasticache_list_own_datastore(json_t *names, json_t *item, const struct scope *s)
{
    listing_add(names, json_incref(tree_get(item, "GlobalReplicationGroupId")),
                own_primary(item, s) ? NULL : LISTING_FOREIGN);
}

json_t *elasticache_read_failover(json_t *found, const struct scope *s)
{
    return found ? read_enabled(tree_item(found, 0), s) : NULL;
}

/* AWS takes a parameter group only with another engine or major version. */
int elasticache_shape_upgrade(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    bool major = strtol(text_or(tree_text(params, "EngineVersion"), ""), NULL, 10) !=
                 strtol(text_or(tree_text(s->raw, "EngineVersion"), ""), NULL, 10);

    if (major || !tree_equal(tree_get(params, "Engine"), tree_get(s->have, "engine")))
        tree_put_text(params, "CacheParameterGroupName", text_or(tree_text(s->have, "parameterGroupName"), NULL));
    return 0;
}

/* The shards that AWS lists last go, and their keys move to the others. */
int elasticache_plan_global_shards(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    json_auto_t *ids = tree_collect(s->raw, "GlobalNodeGroups.GlobalNodeGroup.GlobalNodeGroupId");
    int64_t count = tree_int(change->want, "");
    json_t *params = json_pack("{s:I}", "NodeGroupCount", (json_int_t)count);

    for (int64_t i = 0; i < count && json_array_size(ids); i++)
        json_array_remove(ids, 0);
    if (!json_array_size(ids))
        return call_plan(&change->update->op, params, s, call, err);
    tree_put(params, "GlobalNodeGroupsToRemove.GlobalNodeGroupId[]", TAKE(ids));
    return call_plan(CALL("DecreaseNodeGroupsInGlobalReplicationGroup"), params, s, call, err);
}
