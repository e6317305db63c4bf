/* tags.h - which tags are trimtab's to set and to remove. */
#pragma once
#include "common/util/options.h"

/* Each tree may be NULL. */
struct tag_rules {
    json_t *defaults;                   /* a map, under every object's own tags */
    json_t *foreign, *foreign_prefixes; /* lists: somebody else sets these */
};

/* Call tag_rules_free afterwards, also on failure. */
MUST_CHECK int tag_rules_read(struct tag_rules *rules, const struct options *options, struct error *err);
void tag_rules_free(struct tag_rules *rules);

/* A new map of the tags in @want over the defaults, which its overrideProvider may turn off. */
json_t *tags_with_defaults(const struct tag_rules *rules, json_t *want);
/* Such a tag is never removed, and is set only by a spec that names it. */
bool tag_is_foreign(const struct tag_rules *rules, const char *key);
