#include "kinds/elasticache/hooks.h"

#define NO_PASSWORD "no-password-required"

/* AWS reports this type by a shorter name than it takes. */
json_t *elasticache_normal_login_type(json_t *value)
{
    return tree_is(value, "", "no-password") ? json_string(NO_PASSWORD) : json_incref(value);
}

json_t *elasticache_read_login_type(json_t *found, UNUSED const struct scope *s)
{
    return elasticache_normal_login_type(found);
}

/* AWS does not tell the passwords, but does tell when a user has none. */
bool elasticache_same_passwords(json_t *want, json_t *have, const struct scope *s)
{
    return tree_equal(want, have) && tree_is(s->raw, "Authentication.Type", "password");
}

static json_t *wanted_passwords(const json_t *want)
{
    static const char *const places[] = { "authenticationMode.passwordsSecretRef", "passwordsSecretRef",
                                          "passwordsWoSecretRef" };

    for (size_t i = 0; i < ARRAY_LEN(places); i++)
        if (tree_get(want, places[i]))
            return json_pack("[O]", tree_get(want, places[i]));
    return NULL;
}

/* Four fields can say how a user signs in, and a request says it in one way. */
int elasticache_shape_credentials(json_t *params, const struct scope *s, struct error *err)
{
    json_auto_t *type = elasticache_normal_login_type(tree_get(s->want, "authenticationMode.type"));
    json_auto_t *passwords = wanted_passwords(s->want);
    bool open = tree_true(s->want, "noPasswordRequired");

    json_object_del(params, "AuthenticationMode");
    json_object_del(params, "Passwords");
    json_object_del(params, "NoPasswordRequired");
    if (!passwords && !open && !text_among(json_string_value(type), "iam " NO_PASSWORD))
        return error_set(err, ERR_MISSING,
                         "the user needs a way to sign in: give passwordsSecretRef, an authenticationMode with "
                         "passwords or of the type iam, or noPasswordRequired: true");
    if (type)
        tree_put(params, "AuthenticationMode", json_pack("{s:O, s:O*}", "Type", type, "Passwords", passwords));
    else
        tree_put(params, open ? "NoPasswordRequired" : "Passwords", open ? json_true() : TAKE(passwords));
    return 0;
}

enum rule_class { SWITCH, KEYS, CHANNELS, COMMANDS, OTHER, CLASSES };

static enum rule_class class_of(const char *rule)
{
    if (text_among(rule, "on off"))
        return SWITCH;
    if (*rule == '~' || *rule == '%' || text_equal(rule, "resetkeys"))
        return KEYS;
    if (*rule == '&' || text_equal(rule, "resetchannels"))
        return CHANNELS;
    return *rule == '+' || *rule == '-' ? COMMANDS : OTHER;
}

/* AWS groups the rules, and spells out that a user starts off and with no rights. Order counts only within a group. */
json_t *elasticache_normal_access(json_t *value)
{
    json_auto_t *rules = tree_split(json_string_value(value), " "), *groups = json_array();
    json_t *rule;

    for (int i = 0; i < CLASSES; i++)
        json_array_append_new(groups, json_array());
    TREE_EACH(rule, rules) {
        const char *text = json_string_value(rule);
        json_t *group = json_array_get(groups, class_of(text));

        if (json_array_size(group) || !text_among(text, "off resetkeys resetchannels -@all"))
            json_array_append(group, rule);
    }
    /* A selector in brackets, or a word such as allkeys, ties rules of several groups together. */
    return json_array_size(json_array_get(groups, OTHER)) ? TAKE(rules) : TAKE(groups);
}
