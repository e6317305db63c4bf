#include "watcher/write/request.h"

#include "common/util/clock.h"
#include "watcher/client/path.h"
#include "watcher/client/strip_object.h"

#define AS_MANAGER "?fieldManager=" FIELD_MANAGER

static const struct api_type secret_type = {
    .name = "Secret", .group = "", .version = "v1", .plural = "secrets", .namespaced = true
};

void request_clear(struct request *request)
{
    free(TAKE(request->path));
    json_decref(TAKE(request->body));
}

static json_t *api_version(const struct api_type *type)
{
    return tree_sprintf("%s%s%s", type->group, *type->group ? "/" : "", type->version);
}

static json_t *outward_copy(const json_t *object)
{
    json_t *copy = object ? tree_copy(object) : json_object();

    tree_put(copy, "metadata.filled", NULL);
    tree_put(copy, "metadata.editors", NULL);
    return copy;
}

static json_t *patch_body(const json_t *write)
{
    json_auto_t *before = outward_copy(tree_get(write, "before"));
    json_auto_t *after = outward_copy(tree_get(write, "after"));
    json_t *patch = tree_merge_patch(before, after);

    tree_put_text(patch, "metadata.resourceVersion", text_or(tree_text(write, "resourceVersion"), NULL));
    return patch;
}

static json_t *create_body(const struct api_type *type, const json_t *write, const char *name)
{
    json_t *object = outward_copy(tree_get(write, "after"));

    tree_put(object, "apiVersion", api_version(type));
    tree_put_text(object, "kind", type->name);
    tree_put_text(object, "metadata.name", name);
    return object;
}

static json_t *delete_body(const json_t *write)
{
    json_t *options = json_pack("{s:s, s:s}", "apiVersion", "v1", "kind", "DeleteOptions");

    tree_put_text(options, "preconditions.uid", text_or(tree_text(write, "uid"), NULL));
    return options;
}

int request_for_write(struct request *request, const json_t *write, struct error *err)
{
    const char *kind = text_or(tree_text(write, "kind"), ""), *verb = text_or(tree_text(write, "verb"), "");
    const char *name = text_or(tree_text(write, "name"), text_or(tree_text(write, "after.metadata.name"), ""));
    const char *namespace = text_or(tree_text(write, "namespace"), NULL);
    const char *subresource = text_or(tree_text(write, "subresource"), NULL);
    const struct api_type *type = text_equal(kind, "Secret") ? &secret_type : registry_find(kind);

    if (!type)
        return error_set(err, ERR_INVALID, "trimtab does not write objects of the kind \"%s\"", kind);
    AUTO_FREE char *path =
        path_build(type->group, type->version, namespace, type->plural, text_equal(verb, "create") ? NULL : name);

    if (!path || !path_is_name(name) || type->namespaced != (namespace != NULL))
        return error_set(err, ERR_INVALID, "Kubernetes allows no %s named \"%s\" in the namespace \"%s\"", type->name,
                         name, text_or(namespace, ""));
    if (subresource && !text_equal(subresource, "status"))
        return error_set(err, ERR_INVALID, "there is no subresource \"%s\"", subresource);
    if (text_equal(verb, "patch"))
        *request = (struct request){ .method = "PATCH",
                                     .content_type = "application/merge-patch+json",
                                     .path = xasprintf("%s%s" AS_MANAGER, path, subresource ? "/status" : ""),
                                     .body = patch_body(write) };
    else if (text_equal(verb, "create"))
        *request = (struct request){ .method = "POST",
                                     .path = xasprintf("%s" AS_MANAGER, path),
                                     .body = create_body(type, write, name) };
    else if (text_equal(verb, "delete"))
        *request = (struct request){ .method = "DELETE", .path = TAKE(path), .body = delete_body(write) };
    else
        return error_set(err, ERR_INVALID, "there is no verb \"%s\"", verb);
    request->type = type == &secret_type ? NULL : type;
    return 0;
}

int request_for_event(struct request *request, const json_t *event, struct error *err)
{
    const struct api_type *type = registry_find(tree_text(event, "kind"));
    const char *name = tree_text(event, "name"), *external_name = text_or(tree_text(event, "externalName"), NULL);
    const char *namespace = text_or(tree_text(event, "namespace"), NULL);
    AUTO_FREE char *path = path_build("", "v1", text_or(namespace, "default"), "events", NULL);

    if (!type || !path || !path_is_name(name))
        return error_set(err, ERR_INVALID, "the event is about no object of ours");
    AUTO_FREE char *source = xasprintf("managed/%s/%s, kind=%s", type->group, type->version, type->name);
    AUTO_FREE char *component = text_lower(source);
    AUTO_FREE char *suffix = text_random(4);
    int64_t now = clock_wall();
    struct stamp stamp = clock_format(now, 0);
    json_t *body = json_pack("{s:s, s:s, s:O*, s:O*, s:O*, s:i, s:s, s:s, s:s, s:{s:s}}", "apiVersion", "v1", "kind",
                             "Event", "type", tree_get(event, "type"), "reason", tree_get(event, "reason"), "message",
                             tree_get(event, "message"), "count", 1, "firstTimestamp", stamp.text, "lastTimestamp",
                             stamp.text, "reportingComponent", component, "source", "component", component);

    /* Timestamps stop at seconds, so the time in the name is what keeps an object's events in order. */
    tree_put(body, "metadata.name", tree_sprintf("%.200s.%llx%s", name, (unsigned long long)now, suffix));
    tree_put_text(body, "metadata.annotations.external-name", external_name);
    tree_put(body, "involvedObject",
             json_pack("{s:o, s:s, s:s*, s:s, s:O*}", "apiVersion", api_version(type), "kind", type->name, "namespace",
                       namespace, "name", name, "uid", tree_get(event, "uid")));
    *request = (struct request){ .method = "POST", .path = xasprintf("%s" AS_MANAGER, path), .body = body };
    return 0;
}
