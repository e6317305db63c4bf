#include "kinds/dynamodb/attribute.h"

#include "common/util/text.h"

#define DIGITS "0123456789"

enum { LARGEST_EXPONENT = 200 }; /* beyond what DynamoDB stores */

int attributes_check(json_t *item, struct error *err)
{
    const char *name;
    json_t *value;

    if (!json_is_object(item))
        return error_set(err, ERR_INVALID, "must be a JSON object, such as {\"id\": {\"S\": \"a\"}}");
    json_object_foreach(item, name, value)
        if (json_object_size(value) != 1 ||
            !text_among(json_object_iter_key(json_object_iter(value)), "S N B SS NS BS M L NULL BOOL"))
            return error_set(err, ERR_INVALID, "\"%s\" needs its value under one type, as in {\"S\": \"a\"}", name);
    return 0;
}

/* AWS keeps 38 digits, which no double holds, and drops the exponent and needless zeros. Anything else is copied. */
static char *plain_number(const char *text)
{
    const char *whole = text + (*text == '-' || *text == '+'), *dot = whole + strspn(whole, DIGITS);
    const char *fraction = dot + (*dot == '.'), *end = fraction + strspn(fraction, DIGITS);
    AUTO_FREE char *digits = xasprintf("%.*s%.*s", (int)(dot - whole), whole, (int)(end - fraction), fraction);
    char *rest = NULL;
    long exponent = *end == 'e' || *end == 'E' ? strtol(end + 1, &rest, 10) : 0;

    if (!*digits || *(rest ? rest : end) || exponent > LARGEST_EXPONENT || exponent < -LARGEST_EXPONENT)
        return xstrdup(text);
    long point = (dot - whole) + exponent, first = (long)strspn(digits, "0"), last = (long)strlen(digits);
    struct buffer plain = { 0 };

    while (last > first && digits[last - 1] == '0')
        last--;
    if (first == last)
        return xstrdup("0");
    buffer_text(&plain, *text == '-' ? "-" : "");
    for (long i = min64(first, point - 1); i < max64(last, point); i++)
        buffer_printf(&plain, "%s%c", i == point ? "." : "", i >= first && i < last ? digits[i] : '0');
    return buffer_take(&plain);
}

static char *plain(const json_t *value, bool number)
{
    return number && json_is_string(value) ? plain_number(json_string_value(value)) : tree_plain(value);
}

/* A set becomes an object with its items as keys. */
static json_t *normal_set(const json_t *set, bool numbers)
{
    json_t *items = json_object();

    for (size_t i = 0; i < json_array_size(set); i++) {
        AUTO_FREE char *item = plain(json_array_get(set, i), numbers);

        json_object_set_new(items, item, json_true());
    }
    return items;
}

static void normalise(json_t *value)
{
    const char *name;
    json_t *inner;

    if (tree_get(value, "N")) {
        AUTO_FREE char *number = plain(tree_get(value, "N"), true);

        tree_put_text(value, "N", number);
    }
    json_object_foreach(value, name, inner)
        if (text_among(name, "SS NS BS"))
            json_object_set_new(value, name, normal_set(inner, text_equal(name, "NS")));
    json_object_foreach(tree_get(value, "M"), name, inner)
        normalise(inner);
    for (size_t i = 0; i < json_array_size(tree_get(value, "L")); i++)
        normalise(json_array_get(tree_get(value, "L"), i));
}

json_t *attributes_normal(const char *text)
{
    json_auto_t *item = tree_load(text);
    const char *name;
    json_t *value;

    json_object_foreach(item, name, value)
        normalise(value);
    return json_is_object(item) ? TAKE(item) : NULL;
}

char *attribute_key_text(const json_t *value)
{
    if (tree_text(value, "N"))
        return plain_number(tree_text(value, "N"));
    return xstrdup(text_or(tree_text(value, "S"), tree_text(value, "B")));
}
