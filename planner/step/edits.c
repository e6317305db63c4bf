/* memory.edited is the time of the last Synced condition from before the edit. */
#include "planner/step/edits.h"

#include "planner/step/secrets.h"

void edits_track(struct pass *p)
{
    const json_t *synced = object_condition(p->in->object, "Synced");
    int64_t handled = tree_int(synced, "observedGeneration");
    bool edited = handled && handled != tree_int(p->in->object, "metadata.generation");

    if (p->converged)
        json_object_del(p->in->memory, "edited");
    else if (edited && !tree_get(p->in->memory, "edited"))
        tree_put(p->in->memory, "edited", json_integer(clock_parse(tree_text(synced, "lastTransitionTime"))));
}

/* The site of a secret that the call carries, and that is not the one last sent. */
static const struct secret_site *rotated_secret(const struct pass *p)
{
    SITE_EACH(site, &p->want.sites) {
        json_t *sent = json_object_get(tree_get(p->out->call, "note.kept"), site->name);
        json_t *held = json_object_get(p->binding.kept, site->name);

        if (sent && secrets_is_seal(held) && !tree_equal(sent, held))
            return site;
    }
    return NULL;
}

bool edits_explain_call(const struct pass *p)
{
    return tree_get(p->in->memory, "edited") || rotated_secret(p) ||
           !tree_equal(p->want.spec, tree_get(p->in->object, "spec"));
}

/* The latest editor who holds @field, which may be NULL for any. A sole editor's fields are not listed. */
static const json_t *holder_of(const json_t *object, const char *field)
{
    const json_t *latest = NULL;
    json_t *editor;

    TREE_EACH(editor, tree_get(object, "metadata.editors"))
        if ((!field || !tree_get(editor, "fields") || tree_find(tree_get(editor, "fields"), "", field)) &&
            (!latest || tree_int(editor, "time") >= tree_int(latest, "time")))
            latest = editor;
    return latest;
}

static void attribute_to_secret(struct pass *p, const struct secret_site *site)
{
    json_auto_t *sources = secrets_source(p, site);
    const json_t *source = tree_item(sources, 0);

    /* One seal stands for a whole list, and does not tell which of its Secrets changed. */
    if (tree_count(sources) != 1) {
        tree_put_text(p->out->call, "note.source", "Secret");
        return;
    }
    const json_t *secret = tree_get(secrets_ask(p, site, source), "object");

    tree_put(p->out->call, "note.source",
             tree_sprintf("Secret %s/%s", tree_text(source, "namespace"), tree_text(source, "name")));
    tree_put_text(p->out->call, "note.manager", tree_text(holder_of(secret, tree_text(source, "key")), "manager"));
}

/* The change that the call is for: an update's first, or the one that needs a new resource. NULL for a first create. */
static const json_t *leading_change(const struct pass *p)
{
    json_t *change;

    if (tree_text(p->out->call, "note.field"))
        return tree_get(p->out->call, "note.changes.0");
    TREE_EACH(change, p->changes)
        if (tree_true(change, "immutable"))
            return change;
    return NULL;
}

static bool comes_from_reference(const struct pass *p, const char *field)
{
    AUTO_FREE char *path = xasprintf("forProvider.%s", field);

    return json_object_get(tree_get(p->in->links, "values"), path) != NULL;
}

void edits_attribute(struct pass *p)
{
    const struct secret_site *site = rotated_secret(p);
    const json_t *change = leading_change(p), *since = tree_get(p->in->memory, "edited");
    const char *path = tree_text(change, "field");
    AUTO_FREE char *field = path ? xstrndup(path, strcspn(path, ".")) : NULL;
    bool referred = field && comes_from_reference(p, field);

    if (site && !since) {
        attribute_to_secret(p, site);
        return;
    }
    /* Kubernetes records who holds a field, and not who removed one. Nor does a user hold what a reference gave. The
     * latest editor is named then only if they are known to have written since AWS last matched. */
    bool held = !referred && !tree_true(change, "cleared") && (field || !p->stored.bound.id);
    const json_t *editor = holder_of(p->in->object, held ? field : NULL);

    if (held || (since && tree_int(editor, "time") > json_integer_value(since)))
        tree_put_text(p->out->call, "note.manager", tree_text(editor, "manager"));
    if (referred)
        tree_put_text(p->out->call, "note.source", "reference");
}
