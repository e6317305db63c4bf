#include "planner/step/report_change.h"

#include "common/engine/diff.h"

enum { LONGEST_VALUE = 2000 };

static json_t *shown(const struct field *field, const json_t *plain)
{
    json_auto_t *value = diff_redact(field, plain);
    AUTO_FREE char *text = value ? tree_plain(value) : NULL;
    AUTO_FREE char *cut = text && strlen(text) > LONGEST_VALUE ? text_valid(text, LONGEST_VALUE) : NULL;

    return cut ? json_string(cut) : json_incref(value);
}

json_t *report_change(const struct change *change)
{
    bool hidden = change->field && (change->field->flags & FIELD_PRIVATE);

    return json_pack("{s:s, s:o*, s:o*, s:o*, s:o*, s:o*}", "field", change->path, "from",
                     hidden ? NULL : shown(change->field, change->have), "to",
                     hidden ? NULL : shown(change->field, change->want), "hidden", hidden ? json_true() : NULL,
                     "immutable", change->immutable ? json_true() : NULL, "cleared",
                     change->removed ? json_true() : NULL);
}

void report_tags(json_t *changes, json_t *keys, json_t *want, json_t *have)
{
    const char *key;
    json_t *value;

    json_object_foreach(keys, key, value)
        json_array_append_new(changes, json_pack("{s:s+, s:O*, s:O*}", "field", "tags.", key, "from",
                                                 json_object_get(have, key), "to", json_object_get(want, key)));
}
