#include "kinds/autoscaling/hooks.h"

#include <openssl/sha.h>

enum { HASH_DIGITS = 2 * SHA_DIGEST_LENGTH };

static char *hash_of(const char *bytes, size_t length)
{
    unsigned char digest[SHA_DIGEST_LENGTH];

    return length && SHA1((const unsigned char *)bytes, length, digest) ? text_hex(digest, sizeof(digest)) : NULL;
}

static char *hash_of_decoded(const char *base64)
{
    size_t length = 0;
    AUTO_FREE char *bytes = text_unbase64(text_or(base64, ""), &length);

    return bytes ? hash_of(bytes, length) : NULL;
}

json_t *autoscaling_read_user_data(json_t *found, UNUSED const struct scope *s)
{
    AUTO_FREE char *hash = hash_of_decoded(json_string_value(found));

    return json_string(hash);
}

/* Upstream copies the hash into a spec, and sends text that is valid base64 as it is. */
bool autoscaling_same_user_data(json_t *want, json_t *have, UNUSED const struct scope *s)
{
    const char *text = text_or(json_string_value(want), ""), *held = json_string_value(have);
    AUTO_FREE char *plain = hash_of(text, strlen(text)), *decoded = hash_of_decoded(text);

    return text_equal(held, plain) || text_is(held, decoded) || text_is(held, text);
}

/* AWS has one list for the three sorts of device, and takes nothing beside NoDevice. */
int autoscaling_shape_configuration(json_t *params, const struct scope *s, struct error *err)
{
    const char *data = text_or(tree_text(s->want, "userData"), "");
    json_auto_t *devices = tree_collect(params, "BlockDeviceMappings");
    json_t *device;

    if (strlen(data) == HASH_DIGITS && strspn(data, "0123456789abcdef") == HASH_DIGITS)
        return error_set(err, ERR_INVALID,
                         "userData looks like the hash that another provider leaves in a spec: give the data itself");
    tree_put_text(tree_get(params, "Root"), "DeviceName", tree_text(s->raw, "image.0.rootDeviceName"));
    json_array_append(devices, tree_get(params, "Root"));
    json_array_extend(devices, tree_get(params, "Ephemeral"));
    TREE_EACH(device, devices) {
        if (!tree_true(device, "NoDevice"))
            continue;
        json_object_del(device, "Ebs");
        json_object_del(device, "VirtualName");
    }
    json_object_del(params, "Root");
    json_object_del(params, "Ephemeral");
    tree_put(params, "BlockDeviceMappings", json_array_size(devices) ? TAKE(devices) : NULL);
    return 0;
}
