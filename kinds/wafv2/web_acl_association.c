#include "kinds/wafv2/hooks.h"

/* A resource has one web ACL, so two objects for it are rivals whichever they name. */
char *wafv2_protected_resource(const struct scope *s)
{
    return xstrdup(tree_text(s->key, "resourceArn"));
}

/* WAF lists a web ACL's resources one type at a time. */
void wafv2_add_resource_types(json_t *names, json_t *item, UNUSED const struct scope *s)
{
    static const char *const types[] = {
        "APPLICATION_LOAD_BALANCER", "API_GATEWAY",        "APPSYNC",
        "COGNITO_USER_POOL",         "APP_RUNNER_SERVICE", "VERIFIED_ACCESS_INSTANCE"
    };

    for (size_t i = 0; i < ARRAY_LEN(types) && tree_text(item, "ARN"); i++)
        json_array_append_new(names, tree_sprintf("%s:%s", tree_text(item, "ARN"), types[i]));
}
