#include "watcher/convert.h"

#include "common/kinds/registry.h"
#include "common/kinds/view.h"
#include "common/object.h"

static bool is_served(const struct api_type *type, const char *api_version)
{
    const char *version = text_starts(api_version, type->group) ? api_version + strlen(type->group) : "";

    return *version == '/' && (text_equal(version + 1, type->version) || text_among(version + 1, type->older));
}

static int convert(json_t *object, const char *wanted, struct error *err)
{
    const char *present = text_or(tree_text(object, "apiVersion"), "");
    AUTO_FREE char *id =
        xasprintf("%s.%.*s", text_or(tree_text(object, "kind"), ""), (int)strcspn(present, "/"), present);
    const struct api_type *type = registry_find(id);

    if (!type || !is_served(type, present) || !is_served(type, wanted))
        return error_set(err, ERR_INVALID, "trimtab cannot convert %s from %s to %s", id, present, wanted);
    if (text_equal(present, wanted))
        return 0;
    if (type->kind->flags & KIND_LISTED) {
        const char *from = strchr(present, '/') + 1, *to = strchr(wanted, '/') + 1;

        if (text_among(from, type->older) && view_inward(type->kind, from, object, err) < 0)
            return error_wrap(err, "%s \"%s\"", type->name, object_name(object));
        if (text_among(to, type->older))
            view_outward(type->kind, to, object);
    }
    tree_put_text(object, "apiVersion", wanted);
    return 0;
}

json_t *convert_review(json_t *review)
{
    const char *wanted = tree_text(review, "request.desiredAPIVersion");
    json_t *objects = tree_get(review, "request.objects"), *object;
    struct error err = { 0 };

    if (!wanted || !tree_text(review, "request.uid") || !json_is_array(objects))
        return NULL;
    TREE_EACH(object, objects)
        if (convert(object, wanted, &err) < 0)
            break;
    return json_pack("{s:s, s:s, s:{s:O, s:O*, s:{s:s, s:s*}}}", "apiVersion", "apiextensions.k8s.io/v1", "kind",
                     "ConversionReview", "response", "uid", tree_get(review, "request.uid"), "convertedObjects",
                     err.class ? NULL : objects, "result", "status", err.class ? "Failure" : "Success", "message",
                     err.class ? err.text : NULL);
}
