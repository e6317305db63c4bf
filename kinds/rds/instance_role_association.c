#include "kinds/rds/hooks.h"

void rds_list_roles(json_t *names, json_t *item, UNUSED const struct scope *s)
{
    json_auto_t *roles = tree_collect(item, "AssociatedRoles.DBInstanceRole.RoleArn");
    json_t *role;

    TREE_EACH(role, roles)
        json_array_append_new(names, tree_sprintf("%s,%s", text_or(tree_text(item, "DBInstanceIdentifier"), ""),
                                                  text_or(json_string_value(role), "")));
}
