#include "cli/plan/subject.h"

#include "common/schema/object.h"
#include "common/schema/registry.h"
#include "common/util/text.h"

json_t *subject_keys(const struct options *options, const char *namespace, struct error *err)
{
    AUTO_FREE char *subject = text_valid(options->subject, SIZE_MAX);
    AUTO_FREE char *kind = xstrndup(subject, strcspn(subject, "/"));
    const char *name = subject + strlen(kind) + (subject[strlen(kind)] == '/');
    json_auto_t *keys = json_object();
    bool known = false, chosen = false;

    if (options->files.count) {
        error_format(err, ERR_INVALID, "give either -f or one object such as \"%s\", not both", subject);
        return NULL;
    }
    if (!*kind || !*name) {
        error_format(err, ERR_INVALID, "\"%s\" is not KIND/NAME or KIND/NAMESPACE/NAME; a file needs -f", subject);
        return NULL;
    }
    for (size_t i = 0; i < registry_count(); i++) {
        const struct api_type *type = registry_at(i);

        if (type->role != TYPE_MANAGED || !registry_matches(type, kind))
            continue;
        AUTO_FREE char *within = object_key_of(type->namespaced && !strchr(name, '/') ? namespace : NULL, name);
        AUTO_FREE char *key = xasprintf("%s/%s", type->id, within);

        known = true;
        chosen = chosen || type->chosen;
        json_object_set_new(keys, key, json_true());
    }
    if (!known)
        error_format(err, ERR_INVALID, "there is no managed kind \"%s\": see `trimtab kinds`; a file needs -f", kind);
    else if (!chosen)
        error_format(err, ERR_INVALID, "--kinds leaves the kind \"%s\" out", kind);
    return chosen ? TAKE(keys) : NULL;
}

json_t *subject_pick(const json_t *reports, const json_t *keys, const struct options *options, struct error *err)
{
    CLEANUP(buffer_free) struct buffer names = { 0 };
    json_auto_t *picked = json_array();
    json_t *report;

    TREE_EACH(report, reports) {
        AUTO_FREE char *key = xasprintf("%s/%s", tree_text(report, "kind"), tree_text(report, "name"));

        if (!json_object_get(keys, key))
            continue;
        buffer_printf(&names, "%s%s", names.length ? ", " : "", key);
        json_array_append(picked, report);
    }
    if (json_array_size(picked) == 1)
        return TAKE(picked);
    if (names.length)
        error_format(err, ERR_INVALID, "\"%s\" could be any of %s", options->subject, names.data);
    else
        error_format(err, ERR_MISSING, "the cluster has no %s%s%s", options->subject,
                     options->label_selector ? " that --label-selector matches" : "",
                     strchr(options->subject, '/') == strrchr(options->subject, '/')
                         ? "; an object outside the context's namespace is KIND/NAMESPACE/NAME"
                         : "");
    return NULL;
}
