/* A spec names a setting by its path or its ARN, and the id is always the ARN. */
#include "kinds/ssm/hooks.h"

#include "common/util/partition.h"

char *ssm_setting_arn(const json_t *key)
{
    const char *id = tree_text(key, "settingId"), *region = tree_text(key, "region");

    if (text_starts(id, "arn:"))
        return xstrdup(id);
    if (text_empty(id) || !region || !tree_text(key, "account"))
        return NULL;
    return xasprintf("arn:%s:ssm:%s:%s:servicesetting%s", partition_of(region)->id, region, tree_text(key, "account"),
                     id);
}

json_t *ssm_parse_setting_arn(const char *text)
{
    return text_starts(text, "arn:") || text_starts(text, "/ssm/") ? json_pack("{s:s}", "settingId", text) : NULL;
}

json_t *ssm_normal_setting(json_t *value)
{
    const char *path = strchr(text_or(json_string_value(value), ""), '/');

    return path ? json_string(path) : json_incref(value);
}
