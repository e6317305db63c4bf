#include "kinds/elasticache/hooks.h"

/* A new object of the bounds of the limit @name. One that the spec does not speak of stays, and 0 removes one. */
static json_t *bounds(const json_t *limits, const char *name, const struct scope *s)
{
    static const char *const names[][2] = { { "minimum", "Minimum" }, { "maximum", "Maximum" } };
    json_t *asked = json_object_get(tree_item(limits, 0), name), *wanted = tree_item(asked, 0);
    json_t *present = tree_item(tree_get(tree_item(tree_get(s->have, "cacheUsageLimits"), 0), name), 0);
    bool removed = !tree_count(limits) || (asked && tree_is_zero(asked));
    json_auto_t *params = json_object();

    for (size_t i = 0; i < ARRAY_LEN(names); i++) {
        const json_t *source = tree_get(wanted, names[i][0]) ? wanted : present;

        if (removed ? present != NULL : tree_get(source, names[i][0]) != NULL)
            tree_put(params, names[i][1], json_integer(removed ? 0 : tree_int(source, names[i][0])));
    }
    if (json_object_size(params) && text_equal(name, "dataStorage"))
        tree_put_text(params, "Unit", text_or(tree_text(wanted, "unit"), "GB"));
    return json_object_size(params) ? TAKE(params) : NULL;
}

json_t *elasticache_write_limits(json_t *value, const struct scope *s)
{
    return json_pack("{s:o*, s:o*}", "DataStorage", bounds(value, "dataStorage", s), "ECPUPerSecond",
                     bounds(value, "ecpuPerSecond", s));
}

/* They are the same if a request would only repeat what AWS has, in which 0 and no bound are alike. */
bool elasticache_same_limits(json_t *want, json_t *have, const struct scope *s)
{
    static const char *const paths[] = { "DataStorage.Minimum", "DataStorage.Maximum", "ECPUPerSecond.Minimum",
                                         "ECPUPerSecond.Maximum" };
    json_auto_t *wanted = elasticache_write_limits(want, s), *present = elasticache_write_limits(have, s);

    for (size_t i = 0; i < ARRAY_LEN(paths); i++)
        if (tree_int(wanted, paths[i]) != tree_int(present, paths[i]))
            return false;
    return true;
}
