/* The connection Secret. Keys are added and changed, never removed. */
#include "common/kinds/template.h"
#include "planner/step/pass.h"

#define SECRET_TYPE "connection.crossplane.io/v1alpha1"

static json_t *details(const struct pass *p)
{
    struct scope s = pass_scope(p, &p->seen);
    json_auto_t *values = json_object();
    json_t *data = json_object(), *value;
    const char *key;
    struct error err;

    if (template_assign(values, p->kind->connection, &s, &err) < 0)
        return data;
    json_object_foreach(values, key, value) {
        AUTO_FREE char *text = tree_plain(value);
        AUTO_FREE char *encoded = text_base64(text, strlen(text));

        json_object_set_new(data, key, json_string(encoded));
    }
    return data;
}

static json_t *owner_reference(const struct pass *p)
{
    const struct api_type *type = p->in->type;

    return json_pack("{s:o, s:s, s:s, s:s, s:b, s:b}", "apiVersion", tree_sprintf("%s/%s", type->group, type->version),
                     "kind", type->name, "name", object_name(p->in->object), "uid", object_uid(p->in->object),
                     "controller", true, "blockOwnerDeletion", true);
}

/* The new write that brings @secret, which may be NULL, up to date; NULL if it is. */
static json_t *write_for(const struct pass *p, json_t *place, json_t *secret)
{
    json_auto_t *data = details(p);
    json_auto_t *before = json_pack("{s:{s:O*}, s:O*}", "metadata", "ownerReferences",
                                    tree_get(secret, "metadata.ownerReferences"), "data", tree_get(secret, "data"));
    json_auto_t *after = tree_copy(before), *write = tree_copy(place);

    if (json_object_size(data) && !tree_get(after, "data"))
        tree_put(after, "data", json_object());
    json_object_update(tree_get(after, "data"), data);
    if (!object_controller(secret) && !tree_get(after, "metadata.ownerReferences"))
        tree_put(after, "metadata.ownerReferences", json_array());
    if (!object_controller(secret))
        json_array_append_new(tree_get(after, "metadata.ownerReferences"), owner_reference(p));
    if (tree_equal(before, after))
        return NULL;
    tree_put_text(write, "kind", "Secret");
    tree_put_text(write, "verb", secret ? "patch" : "create");
    if (secret) {
        tree_put(write, "before", TAKE(before));
        tree_put_text(write, "resourceVersion", tree_text(secret, "metadata.resourceVersion"));
    } else {
        json_object_update(tree_get(after, "metadata"), place);
        tree_put_text(after, "type", SECRET_TYPE);
    }
    tree_put(write, "after", TAKE(after));
    return json_pack("{s:O}", "kube", write);
}

static json_t *secret_place(const struct pass *p)
{
    json_t *place = json_copy(tree_get(p->want.spec, "writeConnectionSecretToRef"));

    if (p->in->type->namespaced)
        tree_put_text(place, "namespace", object_namespace(p->in->object));
    return place;
}

enum flow connection_publish(struct pass *p)
{
    json_auto_t *place = secret_place(p);
    const char *name = text_or(tree_text(place, "name"), ""), *space = text_or(tree_text(place, "namespace"), "");
    json_t *answer = place ? pass_read(p, json_pack("{s:O}", "secret", place)) : NULL;
    json_t *secret = tree_get(answer, "object");
    const char *controller = object_controller(secret);

    if (tree_get(p->want.spec, "publishConnectionDetailsTo"))
        pass_report(p, PHASE_PUBLISH,
                    "spec.publishConnectionDetailsTo is not supported by trimtab: remove it, and use "
                    "spec.writeConnectionSecretToRef");
    if (!answer)
        return place ? STOP : GO_ON;
    if (tree_text(answer, "error"))
        return pass_fail(p, PHASE_PUBLISH, "cannot read Secret %s/%s: %s", space, name, tree_text(answer, "error"));
    if (controller ? !text_equal(controller, object_uid(p->in->object))
                   : secret && !tree_is(secret, "type", SECRET_TYPE))
        return pass_report(p, PHASE_PUBLISH,
                           "Secret %s/%s belongs to something else; choose another name in "
                           "spec.writeConnectionSecretToRef",
                           space, name);
    json_auto_t *call = write_for(p, place, secret);

    if (!call)
        return GO_ON;
    if (!attempt_held(p, "publish", PHASE_PUBLISH))
        attempt_make(p, "publish", PHASE_PUBLISH, TAKE(call), "the Secret does not show it");
    return STOP;
}
