#include "common/engine/shared.h"

#include "common/util/clock.h"

#include <arpa/inet.h>

json_t *read_tags(json_t *found, UNUSED const struct scope *s)
{
    json_t *tags = json_object(), *tag;

    TREE_EACH(tag, found) {
        const char *key = text_or(tree_text(tag, "key"), tree_text(tag, "Key"));

        if (key)
            json_object_set_new(tags, key,
                                json_string(text_or(tree_text(tag, "value"), text_or(tree_text(tag, "Value"), ""))));
    }
    return tags;
}

json_t *tags_as_pairs(json_t *tags)
{
    json_t *pairs = json_array(), *value;
    const char *key;

    json_object_foreach(tags, key, value)
        json_array_append_new(pairs, json_pack("{s:s, s:O}", "Key", key, "Value", value));
    return pairs;
}

json_t *tags_as_keys(json_t *tags)
{
    json_t *keys = json_array(), *value;
    const char *key;

    json_object_foreach(tags, key, value)
        json_array_append_new(keys, json_string(key));
    return keys;
}

json_t *read_enabled(json_t *found, UNUSED const struct scope *s)
{
    json_auto_t *state = normal_lower(found);

    return json_boolean(text_among(json_string_value(state), "enabled enabling updating"));
}

json_t *read_present(json_t *found, UNUSED const struct scope *s)
{
    return json_boolean(tree_count(found));
}

json_t *read_count(json_t *found, UNUSED const struct scope *s)
{
    return json_integer((json_int_t)tree_count(found));
}

bool same_kms_key(json_t *want, json_t *have, const struct scope *s)
{
    json_auto_t *wanted = normal_kms_key(want), *observed = normal_kms_key(have);

    if (tree_is_zero(want) || tree_equal(wanted, observed))
        return true;
    if (!text_starts(json_string_value(wanted), "alias/") || !strstr(text_or(json_string_value(have), ""), ":key/"))
        return false;
    json_auto_t *pair = json_pack("{s:O, s:O}", "alias", want, "arn", have);
    struct digest digest = tree_digest(pair);
    json_t *aliases = s ? s->aliases : NULL;

    if (!json_object_get(aliases, digest.text))
        json_object_set(aliases, digest.text, pair);
    return !tree_true(json_object_get(aliases, digest.text), "differs");
}

bool version_falls(const struct scope *s)
{
    const char *wanted = tree_text(s->names, "new"), *present = tree_text(s->names, "old");
    AUTO_FREE char *family = xasprintf("%s.", text_or(wanted, ""));

    return !text_empty(wanted) && present && !text_starts(present, family) && strverscmp(wanted, present) < 0;
}

bool is_deleting(const struct scope *s)
{
    return s->deleting;
}

json_t *write_unless_zero(json_t *value, UNUSED const struct scope *s)
{
    return tree_is_zero(value) ? NULL : json_incref(value);
}

json_t *normal_lower(json_t *value)
{
    AUTO_FREE char *lower = text_lower(json_string_value(value));

    return lower ? json_string(lower) : json_incref(value);
}

/* NULL unless @text is a block of @family. */
static json_t *canonical_cidr(const char *text, int family)
{
    const char *slash = text ? strchr(text, '/') : NULL;
    unsigned char bytes[sizeof(struct in6_addr)] = { 0 };
    char shortest[INET6_ADDRSTRLEN];

    if (!slash || !slash[1] || strspn(slash + 1, "0123456789") != strlen(slash + 1))
        return NULL;
    AUTO_FREE char *address = xstrndup(text, (size_t)(slash - text));
    unsigned long width = family == AF_INET ? 32 : 128, length = strtoul(slash + 1, NULL, 10);

    if (length > width || inet_pton(family, address, bytes) != 1)
        return NULL;
    for (unsigned long bit = length; bit < width; bit++)
        bytes[bit / 8] &= (unsigned char)~(0x80U >> (bit % 8));
    return tree_sprintf("%s/%lu", inet_ntop(family, bytes, shortest, sizeof(shortest)), length);
}

json_t *normal_cidr(json_t *value)
{
    const char *text = json_string_value(value);
    json_t *canonical = canonical_cidr(text, text && strchr(text, ':') ? AF_INET6 : AF_INET);

    return canonical ? canonical : json_incref(value);
}

int check_cidr(const json_t *want, const char *name, int family, struct error *err)
{
    const char *text = tree_text(want, name);
    json_auto_t *canonical = canonical_cidr(text, family);

    if (text_empty(text) || canonical)
        return 0;
    return error_set(err, ERR_INVALID, "%s is \"%s\", which is not a CIDR block such as %s", name, text,
                     family == AF_INET ? "10.0.0.0/16" : "2001:db8::/56");
}

int check_cidr4(const json_t *want, const char *name, struct error *err)
{
    return check_cidr(want, name, AF_INET, err);
}

int check_cidr6(const json_t *want, const char *name, struct error *err)
{
    return check_cidr(want, name, AF_INET6, err);
}

int check_any_cidr(const json_t *want, const char *name, struct error *err)
{
    return check_cidr(want, name, strchr(text_or(tree_text(want, name), ""), ':') ? AF_INET6 : AF_INET, err);
}

json_t *normal_kms_key(json_t *value)
{
    const char *text = json_string_value(value);

    if (!text_starts(text, "arn:"))
        return json_incref(value);
    const char *resource = strrchr(text, ':') + 1;

    return json_string(text_starts(resource, "key/") ? resource + strlen("key/") : resource);
}

json_t *take_attributes(json_t *params, const char *others)
{
    json_t *attributes = json_object(), *value;
    const char *name;
    void *next;

    json_object_foreach_safe(params, next, name, value) {
        if (text_among(name, others))
            continue;
        AUTO_FREE char *text = tree_plain(value);

        tree_put_text(attributes, name, text);
        json_object_del(params, name);
    }
    return attributes;
}

bool same_always(UNUSED json_t *want, UNUSED json_t *have, UNUSED const struct scope *s)
{
    return true;
}

char *after_colon(const char *id)
{
    const char *colon = strrchr(id, ':');

    return xstrdup(colon ? colon + 1 : id);
}

json_t *read_after_colon(json_t *value, UNUSED const struct scope *s)
{
    AUTO_FREE char *name = json_is_string(value) ? after_colon(json_string_value(value)) : NULL;

    return json_string(name);
}
