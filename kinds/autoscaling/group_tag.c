/* A form has only top-level fields, and the tag's key is in a block. */
#include "kinds/autoscaling/hooks.h"

char *autoscaling_tag_id(const json_t *key)
{
    const char *group = tree_text(key, "autoscalingGroupName"), *name = tree_text(key, "tag.key");

    return text_empty(group) || text_empty(name) ? NULL : xasprintf("%s,%s", group, name);
}

json_t *autoscaling_parse_tag_id(const char *text)
{
    const char *comma = strchr(text, ',');

    if (!comma || comma == text || !comma[1])
        return NULL;
    return json_pack("{s:s%, s:{s:s}}", "autoscalingGroupName", text, (size_t)(comma - text), "tag", "key", comma + 1);
}
