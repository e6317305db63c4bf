/* The shared hooks between text in a spec and the other types of AWS's models. */
#include "common/engine/shared.h"
#include "common/util/clock.h"

json_t *read_epoch(json_t *found, UNUSED const struct scope *s)
{
    if (!json_is_number(found))
        return json_is_string(found) ? json_incref(found) : NULL;
    return json_string(clock_format(tree_int(found, "") * SECOND, 0).text);
}

json_t *write_epoch(json_t *value, UNUSED const struct scope *s)
{
    return tree_is_zero(value) ? NULL : json_integer(clock_parse(json_string_value(value)) / SECOND);
}

json_t *normal_time(json_t *value)
{
    int64_t time = clock_parse(json_string_value(value));

    return time ? json_integer(time / SECOND) : json_incref(value);
}

int check_time(const json_t *want, const char *name, struct error *err)
{
    if (text_empty(tree_text(want, name)) || clock_parse(tree_text(want, name)))
        return 0;
    return error_set(err, ERR_INVALID, "%s must be a time such as 2030-01-31T12:00:00Z", name);
}

/* Bytes that are no text stay in base64. */
json_t *read_blob(json_t *found, UNUSED const struct scope *s)
{
    size_t length = 0;
    AUTO_FREE char *bytes = json_is_string(found) ? text_unbase64(json_string_value(found), &length) : NULL;
    json_t *text = bytes && strlen(bytes) == length ? json_string(bytes) : NULL;

    return text || !json_is_string(found) ? text : json_incref(found);
}

json_t *write_blob(json_t *value, UNUSED const struct scope *s)
{
    if (tree_true(value, "sealed")) {
        json_t *seal = json_copy(value);

        tree_put(seal, "base64", json_true());
        return seal;
    }
    AUTO_FREE char *encoded = text_base64(text_or(json_string_value(value), ""), json_string_length(value));

    return json_string(encoded);
}

json_t *write_number(json_t *value, UNUSED const struct scope *s)
{
    json_auto_t *number = json_is_string(value) ? tree_load(json_string_value(value)) : json_incref(value);

    if (json_is_real(number) && json_real_value(number) == (double)tree_int(number, ""))
        return json_integer(tree_int(number, ""));
    return json_is_number(number) ? TAKE(number) : NULL;
}

/* It stays text, since "0" is a value and "" is none. */
json_t *normal_number(json_t *value)
{
    json_auto_t *number = write_number(value, NULL);
    AUTO_FREE char *text = number ? tree_plain(number) : NULL;

    return text ? json_string(text) : json_incref(value);
}

int check_number(const json_t *want, const char *name, struct error *err)
{
    json_auto_t *number = write_number(tree_get(want, name), NULL);

    return number || text_empty(tree_text(want, name)) ? 0 : error_set(err, ERR_INVALID, "%s must be a number", name);
}

json_t *read_json(json_t *found, UNUSED const struct scope *s)
{
    AUTO_FREE char *text = found ? tree_dump(found) : NULL;

    return json_string(text);
}

json_t *write_json(json_t *value, UNUSED const struct scope *s)
{
    return tree_load(json_string_value(value));
}

int check_json(const json_t *want, const char *name, struct error *err)
{
    json_auto_t *tree = write_json(tree_get(want, name), NULL);

    return tree || text_empty(tree_text(want, name)) ? 0 : error_set(err, ERR_INVALID, "%s must be JSON", name);
}
