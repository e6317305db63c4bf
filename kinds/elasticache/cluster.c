#include "kinds/elasticache/hooks.h"

/* One of AWS's states is a phrase, and a description names states by one word. */
json_t *elasticache_pick_cluster(json_t *item, const struct scope *s)
{
    json_t *cluster = elasticache_pick_group(item, s);

    if (text_starts(tree_text(cluster, "CacheClusterStatus"), "rebooting "))
        tree_put_text(cluster, "CacheClusterStatus", "rebooting");
    return cluster;
}

json_t *elasticache_read_zone_mode(json_t *found, UNUSED const struct scope *s)
{
    return found ? json_string(tree_is(found, "", "Multiple") ? "cross-az" : "single-az") : NULL;
}

/* The nodes that AWS lists last go. New ones are placed by what is left of the spec's zones. */
int elasticache_plan_nodes(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    json_auto_t *ids = tree_collect(s->raw, "CacheNodes.CacheNode.CacheNodeId");
    json_auto_t *zones = tree_collect(s->want, "preferredAvailabilityZones");
    int64_t count = tree_int(change->want, ""),
            placed = max64((int64_t)json_array_size(ids), tree_int(change->have, ""));

    if (count > placed && json_array_size(zones) && (int64_t)json_array_size(zones) != count)
        return error_set(err, ERR_INVALID, "preferredAvailabilityZones needs a zone for each of the %lld nodes",
                         (long long)count);
    json_t *params = json_pack("{s:I}", "NumCacheNodes", (json_int_t)count);

    for (int64_t i = 0; i < count && json_array_size(ids); i++)
        json_array_remove(ids, 0);
    for (int64_t i = 0; i < placed && json_array_size(zones); i++)
        json_array_remove(zones, 0);
    if (json_array_size(ids))
        tree_put(params, "CacheNodeIdsToRemove.CacheNodeId[]", TAKE(ids));
    if (count > placed)
        json_object_set(params, "AZMode", tree_get(s->want, "azMode"));
    if (count > placed && json_array_size(zones))
        tree_put(params, "NewAvailabilityZones.PreferredAvailabilityZone[]", TAKE(zones));
    return call_plan(&change->update->op, params, s, call, err);
}
