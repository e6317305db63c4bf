#include "planner/step/private_values.h"

#include "common/engine/unreadable.h"

bool private_is_withheld(const struct field *field)
{
    return field->type == FIELD_STRING && (field->flags & FIELD_PRIVATE) && (field->flags & FIELD_UNREADABLE);
}

/* Another spelling of the same value has the same digest. */
static json_t *digest_of(const struct field *field, json_t *text)
{
    json_auto_t *normal = field->normal ? field->normal(text) : NULL;
    AUTO_FREE char *spelling = normal ? tree_dump(normal) : NULL;
    json_auto_t *one = spelling ? json_string(spelling) : json_incref(text);

    return unreadable_digest(one);
}

static void withhold(const struct field *field, json_t *kept, json_t *memory)
{
    json_t *text = json_object_get(kept, field->name);
    AUTO_FREE char *path = xasprintf("private.%s", field->name);

    if (!json_string_length(text) || unreadable_is_digest(text))
        return;
    tree_put(memory, path, json_incref(text));
    json_object_set_new(kept, field->name, digest_of(field, text));
}

void private_withhold(const struct kind *kind, struct binding *b, json_t *memory)
{
    FIELD_EACH(field, kind->fields) {
        if (!private_is_withheld(field))
            continue;
        /* A call keeps values of its reply in progress. */
        if (tree_text(b->progress, field->name)) {
            b->kept = b->kept ? b->kept : json_object();
            json_object_set(b->kept, field->name, tree_get(b->progress, field->name));
            json_object_del(b->progress, field->name);
        }
        withhold(field, b->kept, memory);
        withhold(field, b->intent ? b->intent->kept : NULL, memory);
    }
}

/* A long text has become a digest earlier, as it was spelled. */
static bool stands_for(const json_t *kept, const struct field *field, json_t *text)
{
    json_auto_t *digest = json_is_string(text) ? digest_of(field, text) : NULL;
    json_auto_t *spelled = field->normal ? unreadable_kept(text) : NULL;

    return digest && (json_equal(kept, digest) || json_equal(kept, spelled));
}

json_t *private_recall(const struct pass *p, const struct field *field, json_t *kept)
{
    json_t *shown = tree_get(tree_get(p->in->object, "status.atProvider"), field->name);
    json_t *memory = tree_get(p->in->memory, "private");

    if (json_equal(shown, tree_get(memory, field->name)))
        json_object_del(memory, field->name);
    json_t *sources[] = { tree_get(p->want.setup, field->name), shown, tree_get(memory, field->name) };

    /* What another provider's call returned is only in the status. */
    if (!kept && (field->flags & FIELD_STATUS) && !binding_is_fresh(&p->binding))
        return json_incref(shown);
    if (!unreadable_is_digest(kept))
        return json_incref(kept);
    for (size_t i = 0; i < ARRAY_LEN(sources); i++)
        if (stands_for(kept, field, sources[i]))
            return json_incref(sources[i]);
    return field->flags & FIELD_STATUS ? NULL : json_incref(kept);
}
