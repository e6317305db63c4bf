/* IAM reports a device's path and name only within its serial number. */
#include "kinds/iam/hooks.h"

#define BEFORE_PATH ":mfa"

static const char *path_and_name(const json_t *serial)
{
    const char *start = strstr(text_or(json_string_value(serial), ""), BEFORE_PATH "/");

    return start ? start + strlen(BEFORE_PATH) : "/";
}

json_t *iam_read_device_name(json_t *serial, UNUSED const struct scope *s)
{
    return json_string(strrchr(path_and_name(serial), '/') + 1);
}

json_t *iam_read_device_path(json_t *serial, UNUSED const struct scope *s)
{
    const char *path = path_and_name(serial);

    return json_stringn(path, (size_t)(strrchr(path, '/') + 1 - path));
}

json_t *iam_pick_device(json_t *item, const struct scope *s)
{
    AUTO_FREE char *wanted = xasprintf("%s%s", text_or(tree_text(s->key, "path"), "/"),
                                       text_or(tree_text(s->key, "virtualMfaDeviceName"), ""));

    return text_equal(path_and_name(tree_get(item, "SerialNumber")), wanted) ? json_incref(item) : NULL;
}

void iam_add_seed(json_t *details, UNUSED const json_t *held, const struct scope *s, UNUSED int64_t *again)
{
    json_object_set_new(details, "attribute.base_32_string_seed", read_blob(tree_get(s->names, "revealed.seed"), s));
    /* Whoever enabled the device had its seed, so it is never made again for want of that. */
    if (tree_text(s->raw, "User.UserName") && !tree_get(s->names, "revealed"))
        json_object_del(details, "id");
}
