#include "kinds/autoscaling/hooks.h"

char *autoscaling_attachment_id(const json_t *key)
{
    const char *group = tree_text(key, "autoscalingGroupName");
    const char *target = text_or(tree_text(key, "lbTargetGroupArn"), tree_text(key, "elb"));

    return text_empty(group) || text_empty(target) ? NULL : xasprintf("%s/%s", group, target);
}

/* A group's name may have slashes but no colon, and a classic load balancer's has neither. */
json_t *autoscaling_parse_attachment_id(const char *text)
{
    const char *arn = strstr(text, "/arn:"), *slash = arn ? arn : strrchr(text, '/');

    if (!slash || slash == text || !slash[1])
        return NULL;
    return json_pack("{s:s%, s:s}", "autoscalingGroupName", text, (size_t)(slash - text),
                     arn ? "lbTargetGroupArn" : "elb", slash + 1);
}

const char *autoscaling_attach_by(const json_t *want)
{
    return tree_count(tree_get(want, "elb")) ? "AttachLoadBalancers" : NULL;
}

void autoscaling_list_attachments(json_t *names, json_t *item, UNUSED const struct scope *s)
{
    json_auto_t *targets = tree_collect(item, "TargetGroupARNs"), *classic = tree_collect(item, "LoadBalancerNames");
    json_t *target;

    json_array_extend(targets, classic);
    TREE_EACH(target, targets)
        json_array_append_new(names, tree_sprintf("%s/%s", text_or(tree_text(item, "AutoScalingGroupName"), ""),
                                                  text_or(json_string_value(target), "")));
}
