#include "cli/shared/terminal.h"

#include "common/schema/image.h"
#include "common/schema/object.h"
#include "common/schema/registry.h"

#include <stdio.h>
#include <unistd.h>

enum { GUTTER = 3, LAST_SGR = 37 };

/* The code point at @at, which is valid UTF-8, if it would steer a terminal or turn text around; otherwise -1. */
static int harmful(const unsigned char *at, size_t *length)
{
    static const int ranges[][2] = { { 0, 0x1f },        { 0x7f, 0x9f },     { 0x61c, 0x61c },
                                     { 0x200e, 0x200f }, { 0x2028, 0x202e }, { 0x2066, 0x2069 } };

    *length = *at < 0x80 ? 1 : *at < 0xe0 ? 2 : *at < 0xf0 ? 3 : 4;
    int point = *length == 1 ? *at : *at & (0x7f >> *length);

    for (size_t i = 1; i < *length; i++)
        point = (point << 6) | (at[i] & 0x3f);
    for (size_t i = 0; i < ARRAY_LEN(ranges); i++)
        if (point >= ranges[i][0] && point <= ranges[i][1])
            return point;
    return -1;
}

char *terminal_safe(const char *text)
{
    AUTO_FREE char *valid = text_valid(text_or(text, ""), SIZE_MAX);
    struct buffer safe = { 0 };
    size_t length = 0;

    for (const char *at = valid; *at; at += length) {
        int point = harmful((const unsigned char *)at, &length);

        if (point < 0)
            buffer_add(&safe, at, length);
        else
            buffer_printf(&safe, "\\u%04x", (unsigned)point);
    }
    return buffer_take(&safe);
}

void terminal_complain(const char *command, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    AUTO_FREE char *text = xvasprintf(format, arguments);
    va_end(arguments);
    AUTO_FREE char *safe = terminal_safe(text);

    fprintf(stderr, "%s: %s\n", command, safe);
}

const char *terminal_colour(int code)
{
    static char sequences[LAST_SGR + 1][8];

    if (!isatty(STDOUT_FILENO) || !text_empty(getenv("NO_COLOR")) || text_equal(getenv("TERM"), "dumb"))
        return "";
    snprintf(sequences[code], sizeof(sequences[code]), "\033[%dm", code % (LAST_SGR + 1));
    return sequences[code];
}

static json_int_t width_of(const char *text)
{
    json_int_t width = 0;

    for (; *text; text++)
        width += (*text & 0xc0) != 0x80;
    return width;
}

static char *cell_of(const json_t *row, size_t column)
{
    return terminal_safe(text_or(json_string_value(json_array_get(row, column)), "-"));
}

void terminal_table(const json_t *rows, json_t *widths)
{
    json_auto_t *own = widths ? json_incref(widths) : json_array();
    json_t *row;

    TREE_EACH(row, rows) {
        for (size_t i = 0; i < json_array_size(row); i++) {
            AUTO_FREE char *cell = cell_of(row, i);

            if (i == json_array_size(own))
                json_array_append_new(own, json_integer(0));
            json_integer_set(json_array_get(own, i), max64(width_of(cell), json_integer_value(json_array_get(own, i))));
        }
    }
    TREE_EACH(row, rows) {
        for (size_t i = 0; i < json_array_size(row); i++) {
            AUTO_FREE char *cell = cell_of(row, i);
            json_int_t room = json_integer_value(json_array_get(own, i)) - width_of(cell) + GUTTER;

            printf("%s%*s", cell, i + 1 < json_array_size(row) ? (int)room : 0, "");
        }
        putchar('\n');
    }
}

void terminal_json(const json_t *value, bool indented)
{
    json_dumpf(value, stdout, JSON_ENSURE_ASCII | JSON_SORT_KEYS | (indented ? JSON_INDENT(2) : JSON_COMPACT));
    putchar('\n');
}

static char *show(const json_t *value)
{
    if (!value)
        return xstrdup("(none)");
    return text_starts(json_string_value(value), UNKNOWN_MARK) ? tree_plain(value) : tree_dump(value);
}

char *terminal_change(const json_t *change, bool from_nothing)
{
    const char *field = text_or(tree_text(change, "field"), "?");
    AUTO_FREE char *from = show(tree_get(change, "from"));
    AUTO_FREE char *to = show(tree_get(change, "to"));

    if (tree_true(change, "hidden"))
        return xasprintf("%s: (not shown)", field);
    return from_nothing ? xasprintf("%s: %s", field, to) : xasprintf("%s: %s -> %s", field, from, to);
}

/* Whether the bare name of @type would be taken for another kind. A kind of the default set keeps its name. */
static bool has_namesake(const struct api_type *type)
{
    for (size_t i = 0; i < kind_count - classic_kind_count; i++)
        if (i != type->number && (type->optional || !kind_entries[i].optional) &&
            text_equal(schema_text + kind_entries[i].name, type->name))
            return true;
    return false;
}

char *terminal_object(const json_t *record)
{
    const char *kind = text_or(tree_text(record, "kind"), "?"), *name = text_or(tree_text(record, "name"), "?");
    const struct api_type *type = registry_find(kind);
    bool plain = schema_of(type) && !(schema_of(type)->flags & KIND_CLASSIC) && !has_namesake(type);

    return xasprintf("%s/%s", plain ? type->name : kind, name);
}

static int by_object(const void *a, const void *b)
{
    const json_t *left = *(json_t *const *)a, *right = *(json_t *const *)b;
    int order = strcmp(tree_text(left, "kind"), tree_text(right, "kind"));

    return order ? order : strcmp(tree_text(left, "name"), tree_text(right, "name"));
}

json_t *terminal_sorted(const json_t *records)
{
    size_t count = json_array_size(records);
    AUTO_FREE json_t **order = xalloc((count + 1) * sizeof(json_t *));
    json_t *sorted = json_array();

    for (size_t i = 0; i < count; i++)
        order[i] = json_array_get(records, i);
    qsort(order, count, sizeof(json_t *), by_object);
    for (size_t i = 0; i < count; i++)
        json_array_append(sorted, order[i]);
    return sorted;
}

const char *terminal_proof(const json_t *record)
{
    static const char *const phrases[][2] = {
        { "created", "trimtab created it" },
        { "tag", "it has this object's trimtab-uid tag" },
        { "tags", "it has this object's crossplane-* tags" },
        { "status", "the previous provider left its id in the status" },
        { "name", "the external name names it" },
        { "consent", "the annotation trimtab/adopt names it" },
        { "setting", "it is a setting of its parent" },
        { "parent", "its parent was taken back by its tags" },
        { "claimed", "the external name names it, but it has not been seen to match the spec" },
        { "none", "none, so it is only observed" },
    };

    for (size_t i = 0; i < ARRAY_LEN(phrases); i++)
        if (tree_is(record, "proof", phrases[i][0]))
            return phrases[i][1];
    return tree_text(record, "proof");
}
