#include "kinds/ec2/hooks.h"

/* A form cannot fill the field "key", since a template's {key} is the whole key. */
char *ec2_tag_id(const json_t *key)
{
    const char *resource = tree_text(key, "resourceId"), *name = tree_text(key, "key");

    return text_empty(resource) || text_empty(name) ? NULL : xasprintf("%s,%s", resource, name);
}
