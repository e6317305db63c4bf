#include "kinds/cognitoidp/hooks.h"

#define CUSTOM "custom:"
#define DEVELOPER "dev:"
#define STANDARD                                                                                             \
    "address birthdate email email_verified family_name gender given_name locale middle_name name nickname " \
    "phone_number phone_number_verified picture preferred_username profile sub updated_at website zoneinfo"
#define SET_BY_AWS "sub identities email_verified phone_number_verified"

char *cognitoidp_user_name_in(const char *id)
{
    const char *slash = strchr(id, '/');

    return xstrdup(slash && memchr(id, '_', (size_t)(slash - id)) ? slash + 1 : id);
}

static const char *unprefixed(const char *name)
{
    name += text_starts(name, DEVELOPER) ? strlen(DEVELOPER) : 0;
    return name + (text_starts(name, CUSTOM) ? strlen(CUSTOM) : 0);
}

/* AWS puts a prefix before the name of each attribute that is not a standard one. */
json_t *cognitoidp_read_attribute_name(json_t *found, UNUSED const struct scope *s)
{
    return json_is_string(found) ? json_string(unprefixed(json_string_value(found))) : NULL;
}

json_t *cognitoidp_read_attributes(json_t *found, UNUSED const struct scope *s)
{
    json_t *attributes = json_object(), *item;

    TREE_EACH(item, found)
        json_object_set_new(attributes, unprefixed(text_or(tree_text(item, "Name"), "")),
                            json_string(text_or(tree_text(item, "Value"), "")));
    return attributes;
}

json_t *cognitoidp_read_sub(json_t *found, UNUSED const struct scope *s)
{
    return json_incref(tree_get(tree_find(found, "Name", "sub"), "Value"));
}

/* The name that AWS knows @key by. Only a value that the user has already shows that it is a developer's attribute. */
static json_t *full_name(const char *key, const struct scope *s)
{
    json_t *item;

    TREE_EACH(item, tree_get(s->raw, "UserAttributes"))
        if (text_equal(unprefixed(text_or(tree_text(item, "Name"), "")), key))
            return json_incref(tree_get(item, "Name"));
    return tree_sprintf("%s%s", text_among(key, STANDARD) || unprefixed(key) != key ? "" : CUSTOM, key);
}

/* A spec may have copied sub, which AWS assigns. */
json_t *cognitoidp_write_attributes(json_t *value, const struct scope *s)
{
    json_t *list = json_array(), *text;
    const char *key;

    json_object_foreach(value, key, text)
        if (!text_equal(key, "sub") && !tree_is_zero(text))
            json_array_append_new(list, json_pack("{s:o, s:O}", "Name", full_name(key, s), "Value", text));
    return list;
}

static json_t *attributes_to_put(json_t *want, const json_t *have)
{
    json_t *put = json_object(), *value;
    const char *key;

    json_object_foreach(want, key, value)
        if (!text_equal(key, "sub") && !tree_is_zero(value) &&
            !tree_equal(value, json_object_get(have, unprefixed(key))))
            json_object_set(put, key, value);
    return put;
}

/* Where users sign in by email or phone, AWS makes the user's name that attribute. */
static json_t *attributes_to_drop(json_t *want, json_t *have, const struct scope *s)
{
    json_auto_t *surplus = json_copy(have);
    json_t *names = json_array(), *value;
    const char *key;

    json_object_foreach(want, key, value)
        if (!tree_is_zero(value))
            json_object_del(surplus, unprefixed(key));
    json_object_foreach(surplus, key, value) {
        bool is_name = text_among(key, "email phone_number") && tree_is(value, "", s->id);

        if (!text_among(key, SET_BY_AWS) && !is_name && !tree_is_zero(value))
            json_array_append_new(names, full_name(key, s));
    }
    return names;
}

bool cognitoidp_same_attributes(json_t *want, json_t *have, const struct scope *s)
{
    json_auto_t *put = attributes_to_put(want, have), *drop = attributes_to_drop(want, have, s);

    return tree_is_zero(put) && tree_is_zero(drop);
}

int cognitoidp_plan_attributes(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    json_auto_t *put = attributes_to_put(change->want, change->have);

    if (json_object_size(put))
        return call_plan(CALL("AdminUpdateUserAttributes"),
                         json_pack("{s:o}", "UserAttributes", cognitoidp_write_attributes(put, s)), s, call, err);
    return call_plan(CALL("AdminDeleteUserAttributes"),
                     json_pack("{s:o}", "UserAttributeNames", attributes_to_drop(change->want, change->have, s)), s,
                     call, err);
}
