#include "cli/import/summary.h"

#include "cli/import/coverage.h"
#include "cli/import/resource.h"

enum detail { DETAIL_NONE, DETAIL_SERVICES, DETAIL_KINDS, DETAIL_COUNTS };

struct reason {
    const char *word, *text;
    enum detail detail;
};

static const struct reason resource_reasons[] = {
    { LEFT_UNREADABLE, "could not be read", DETAIL_COUNTS },
    { LEFT_MANAGED, "managed already", DETAIL_COUNTS },
    { LEFT_OUTSIDE, "outside --vpc", DETAIL_COUNTS },
    { LEFT_UNTAGGED, "without --tag", DETAIL_COUNTS },
    { LEFT_OTHER_KIND, "not named by --kind", DETAIL_COUNTS },
    { LISTING_INLINE, "held inline by another resource", DETAIL_COUNTS },
    { LEFT_TWICE, "counted under another kind too", DETAIL_COUNTS },
    { LISTING_AWS, "AWS's own", DETAIL_COUNTS },
    { LISTING_SERVICE, "made by a service", DETAIL_COUNTS },
    { LISTING_FOREIGN, "owned by another account or region", DETAIL_COUNTS },
    { LISTING_ENDED, "ended, failed or unconfirmed", DETAIL_COUNTS },
    { LEFT_ABSENT, "deleted or not set when read", DETAIL_COUNTS },
    { LISTING_UNSERVED, "of a sort that no kind covers", DETAIL_COUNTS },
};

static const struct reason kind_reasons[] = {
    { KIND_FAILED, "failed, in whole or in part", DETAIL_KINDS },
    { KIND_UNLISTABLE, "never listed by an import", DETAIL_KINDS },
    { KIND_INACTIVE, "optional, and neither active in the cluster nor named by --kind", DETAIL_SERVICES },
    { KIND_NO_VPC, "never in a VPC", DETAIL_NONE },
    { KIND_UNNAMED, "not named by --kind", DETAIL_NONE },
};

/* @tally has, by reason and then by the id of a kind, a count. */
static void count(json_t *tally, const char *word, const char *kind)
{
    if (!json_object_get(tally, word))
        json_object_set_new(tally, word, json_object());
    json_t *kinds = json_object_get(tally, word);

    json_object_set_new(kinds, kind, json_integer(json_integer_value(json_object_get(kinds, kind)) + 1));
}

/* Returns how many the line accounts for. */
static size_t add_line(json_t *lines, const struct reason *reason, json_t *kinds)
{
    CLEANUP(buffer_free) struct buffer list = { 0 };
    json_auto_t *services = json_object();
    size_t total = 0;
    const char *id;
    json_t *number;

    json_object_foreach(kinds, id, number) {
        const char *from = reason->detail == DETAIL_SERVICES ? strchr(id, '.') + 1 : id;

        total += (size_t)json_integer_value(number);
        if (reason->detail == DETAIL_NONE || json_object_get(services, from))
            continue;
        json_object_set_new(services, from, json_true());
        buffer_text(&list, list.length ? ", " : ": ");
        if (reason->detail == DETAIL_COUNTS)
            buffer_printf(&list, "%lld ", json_integer_value(number));
        buffer_add(&list, from, strlen(from) - strlen("." IMPORT_FAMILY));
    }
    if (total)
        json_array_append_new(lines, tree_sprintf("  %zu %s%s", total, reason->text, text_or(list.data, "")));
    return total;
}

static size_t add_lines(json_t *lines, const struct reason *reasons, size_t reason_count, const json_t *tally)
{
    size_t total = 0;

    for (size_t i = 0; i < reason_count; i++)
        total += add_line(lines, &reasons[i], json_object_get(tally, reasons[i].word));
    return total;
}

static void add_misses(json_t *lines, json_t *listed)
{
    size_t place = 0;
    const char *id;
    json_t *number;

    json_object_foreach(listed, id, number)
        if (kind_find(id)->listing.misses)
            json_array_insert_new(lines, place++,
                                  tree_sprintf("%.*s is listed without %s",
                                               (int)(strlen(id) - strlen("." IMPORT_FAMILY)), id,
                                               kind_find(id)->listing.misses));
}

json_t *summary_lines(json_t *resources, size_t printed, json_t *coverage)
{
    json_auto_t *left = json_object(), *kinds = json_object();
    json_t *lines = json_array(), *each;
    const char *id;

    json_object_foreach(coverage, id, each)
        count(kinds, json_string_value(each), id);
    TREE_EACH(each, resources)
        if (tree_text(each, "leftOut"))
            count(left, tree_text(each, "leftOut"), tree_text(each, "kind"));
    size_t skipped = add_lines(lines, kind_reasons, ARRAY_LEN(kind_reasons), kinds), middle = json_array_size(lines);
    size_t left_out = add_lines(lines, resource_reasons, ARRAY_LEN(resource_reasons), left);

    json_array_insert_new(
        lines, middle,
        tree_sprintf("%zu seen: %zu printed, %zu left out", json_array_size(resources), printed, left_out));
    json_array_insert_new(lines, 0,
                          tree_sprintf("%zu kinds: %zu listed, %zu not listed", json_object_size(coverage),
                                       json_object_size(json_object_get(kinds, KIND_COVERED)), skipped));
    add_misses(lines, json_object_get(kinds, KIND_COVERED));
    return lines;
}
