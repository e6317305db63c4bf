#include "planner/step/publish.h"

#include "planner/step/naming.h"
#include "planner/step/private_values.h"

static void set_annotation(json_t *object, const char *key, const char *value)
{
    json_object_set_new(tree_get(object, "metadata.annotations"), key, json_string(value));
}

static void set_finalizer(json_t *object, bool present)
{
    json_t *list = tree_get(object, "metadata.finalizers");

    for (size_t i = json_array_size(list); i-- > 0 && !present;)
        if (tree_is(json_array_get(list, i), "", FINALIZER))
            json_array_remove(list, i);
    if (present && !object_has_finalizer(object, FINALIZER))
        json_array_append_new(list, json_string(FINALIZER));
}

static void note_path(json_t *noted, const json_t *spec, const char *path)
{
    if (tree_get(spec, path) && !text_starts(path, "forProvider.tags"))
        json_object_set_new(noted, path, json_string(tree_digest(tree_get(spec, path)).text));
}

/* Lists what only a provider will have written once the patch has gone through. */
static void note_filled(const struct pass *p, json_t *after)
{
    json_t *old = tree_get(p->in->object, "spec"), *spec = tree_get(after, "spec"), *value;
    json_auto_t *noted = json_object();
    const char *key;

    TREE_EACH(value, tree_get(p->in->object, "metadata.filled"))
        note_path(noted, spec ? spec : old, text_or(json_string_value(value), NOWHERE));
    json_object_foreach(spec ? tree_get(p->in->links, "values") : NULL, key, value)
        if (!tree_equal(tree_get(old, key), value))
            note_path(noted, spec, key);
    json_object_foreach(tree_get(spec, "forProvider"), key, value) {
        AUTO_FREE char *path = xasprintf("forProvider.%s", key);

        if (!tree_get(old, path))
            note_path(noted, spec, path);
    }
    AUTO_FREE char *text = tree_dump(noted);

    if (json_object_size(noted) || object_annotation(p->in->object, ANNOTATION_FILLED))
        set_annotation(after, ANNOTATION_FILLED, text);
}

/* Keeps in @wanted each value of @spec that has been overwritten in the same way before, and so put back by its author.
 * Returns the new record of overwrites, or NULL; @earlier is the last. A list is one value. */
static json_t *yield_to_author(const json_t *spec, json_t *wanted, const json_t *earlier)
{
    json_auto_t *record = json_object();
    const char *key;
    json_t *value;

    json_object_foreach(wanted, key, value) {
        json_t *old = json_object_get(spec, key), *entry = json_object_get(earlier, key);

        if (json_is_object(old) && json_is_object(value)) {
            json_auto_t *inner = yield_to_author(old, value, entry);

            if (inner)
                json_object_set(record, key, inner);
        } else if (entry && tree_is(entry, "", tree_digest(value).text)) {
            json_object_set(record, key, entry);
            if (old)
                json_object_set(wanted, key, old);
        } else if (old && !tree_equal(old, value)) {
            json_object_set_new(record, key, json_string(tree_digest(value).text));
        }
    }
    return json_object_size(record) ? TAKE(record) : NULL;
}

/* A write-back that is refused, or that somebody reverts, is not repeated: the values are known without it. */
static void write_back(struct pass *p, json_t *before, json_t *after)
{
    json_t *spec = tree_get(p->in->object, "spec");

    if (object_deleting(p->in->object) || p->policy.paused || tree_equal(spec, p->want.spec))
        return;
    json_auto_t *wanted = tree_copy(p->want.spec), *overwrote = yield_to_author(spec, wanted, p->binding.overwrote);
    json_auto_t *changes = tree_merge_patch(spec, wanted);

    if (!json_object_size(changes) || text_is(p->binding.echoed, tree_digest(changes).text))
        return;
    member_set_text(&p->binding.echoed, tree_digest(changes).text);
    member_set_tree(&p->binding.overwrote, overwrote);
    if (tree_text(p->in->memory, "specRefused")) {
        decision_event(p->out, "Warning", "CannotUpdateSpec",
                       "Values were not written back to the spec, and are used without that: %s",
                       tree_text(p->in->memory, "specRefused"));
        json_object_del(p->in->memory, "specRefused");
        return;
    }
    /* Only the next pass can tell that what was withdrawn has left the spec. */
    if (json_object_size(p->want.removals.left))
        pass_wake(p, p->in->now);
    json_object_set(before, "spec", spec);
    json_object_set(after, "spec", wanted);
    if (tree_get(p->in->links, "resolved")) {
        AUTO_FREE char *digests = tree_dump(tree_get(p->in->links, "resolved"));

        set_annotation(after, ANNOTATION_RESOLVED, digests);
    }
}

/* Annotations that were wiped or overwritten are put back once. */
static void restore(struct pass *p, const json_t *stored)
{
    json_auto_t *annotated = tree_load(object_annotation(p->in->object, ANNOTATION_BINDING));
    const char *id = p->binding.bound.id;

    if (!p->identified || object_deleting(p->in->object) ||
        (tree_equal(annotated, stored) && (!id || naming_matches(p))))
        return;
    if (!p->binding.restored) {
        p->binding.restored = true;
    } else if (!tree_true(p->in->memory, "warned")) {
        tree_put(p->in->memory, "warned", json_true());
        decision_event(p->out, "Warning", "ExternalNameOverwritten",
                       "Something keeps overwriting the annotations " ANNOTATION_EXTERNAL_NAME " or " ANNOTATION_BINDING
                       ". trimtab goes on managing %s; patch single annotations, not the whole map",
                       text_or(id, "the resource"));
    }
}

static void write_marks(struct pass *p, json_t *after)
{
    const char *id = p->binding.bound.id;
    int64_t pending = clock_parse(object_annotation(p->in->object, ANNOTATION_PENDING));
    bool succeeded = p->binding.outcome == OUTCOME_SUCCEEDED;
    /* Upstream reads a create as open only while "pending" is strictly the latest mark. */
    int64_t settled = max64(clock_parse(object_annotation(p->in->object, ANNOTATION_SUCCEEDED)),
                            clock_parse(object_annotation(p->in->object, ANNOTATION_FAILED)));

    if (p->binding.outcome) {
        settled = max64(p->in->now, pending);
        set_annotation(after, succeeded ? ANNOTATION_SUCCEEDED : ANNOTATION_FAILED, clock_format(settled, 0).text);
    }
    if (p->opened)
        set_annotation(after, ANNOTATION_PENDING, clock_format(max64(p->in->now, settled + SECOND), 0).text);
    if (succeeded)
        decision_event(p->out, "Normal", "CreatedExternalResource", "Created %s", id);
    /* A name that has not been looked into may be somebody's request to rebind. */
    if (id && !naming_matches(p) &&
        (p->identified || succeeded || !p->external_name || text_is(p->binding.former, p->external_name)))
        set_annotation(after, ANNOTATION_EXTERNAL_NAME, id);
    p->binding.outcome = OUTCOME_NONE;
}

static void write_binding(struct pass *p, json_t *after)
{
    write_marks(p, after);
    p->binding.unpublished = false;
    p->binding.seq++;
    p->out->binding = binding_encode(&p->binding);
    AUTO_FREE char *text = tree_dump(p->out->binding);

    set_annotation(after, ANNOTATION_BINDING, text);
    note_filled(p, after);
    set_finalizer(after, true);
}

static void store_binding(struct pass *p, json_t *after)
{
    json_auto_t *stored = binding_encode(&p->stored), *present = binding_encode(&p->binding);
    bool due = p->binding.unpublished || p->stored.amended || !object_has_finalizer(p->in->object, FINALIZER) ||
               !tree_equal(present, stored);

    if (!due)
        restore(p, stored);
    if (due || p->binding.restored != p->stored.restored)
        write_binding(p, after);
    else if (!tree_equal(present, p->in->binding))
        p->out->binding = TAKE(present);
}

/* Whether the result of a create can stay in the journal alone while the next call sets the resource up. The object
 * still has the intent, and the resource its tag, so a lost journal leads to the same resource and the same set-up.
 * Each write to an object counts against Crossplane's circuit breaker for its composite. */
static bool result_can_wait(const struct pass *p)
{
    const struct binding *b = &p->binding;

    if (!tree_is(p->out->call, "note.purpose", "update") || p->guard || !binding_is_fresh(b) || !b->unpublished ||
        b->outcome != OUTCOME_SUCCEEDED || !kind_tags_at_create(p->kind) || b->bound.bare)
        return false;
    json_auto_t *annotated = tree_load(object_annotation(p->in->object, ANNOTATION_BINDING));

    return tree_get(annotated, "intent") && !tree_get(annotated, "id") && !json_object_size(b->progress) &&
           !b->moving && !b->doubt && object_has_finalizer(p->in->object, FINALIZER);
}

static void journal_only(struct pass *p)
{
    p->binding.seq++;
    p->out->binding = binding_encode(&p->binding);
}

static json_t *metadata_of(const json_t *object)
{
    json_t *annotations = tree_get(object, "metadata.annotations"), *list = tree_get(object, "metadata.finalizers");

    return json_pack("{s:{s:o, s:o}}", "metadata", "annotations",
                     json_is_object(annotations) ? json_copy(annotations) : json_object(), "finalizers",
                     json_is_array(list) ? json_copy(list) : json_array());
}

void publish(struct pass *p)
{
    json_auto_t *before = metadata_of(p->in->object), *after = metadata_of(p->in->object);
    bool bound = p->source == BINDING_FOUND || p->binding.bound.id || p->binding.intent || p->binding.outcome;

    if (p->release) {
        set_finalizer(after, false);
    } else if (result_can_wait(p)) {
        journal_only(p);
    } else if (bound) {
        if (tree_text(p->out->call, "note.once"))
            tree_put_text(p->binding.progress, UNANSWERED, tree_text(p->out->call, "note.once"));
        private_withhold(p->kind, &p->binding, p->in->memory);
        write_back(p, before, after);
        store_binding(p, after);
    }
    if (p->guard || !tree_equal(before, after))
        p->out->patch = json_pack("{s:O, s:O}", "before", before, "after", after);
}
