#include "cli/import/site.h"

enum { LONGEST_NAMESPACE = 63 };

bool site_is_account(const char *account)
{
    return !text_empty(account) && account[strspn(account, "0")];
}

const struct api_type *site_type(const struct site *site, const char *id)
{
    if (!site->namespace)
        return registry_find(id);
    AUTO_FREE char *namespaced = xasprintf("%.*s" NAMESPACED_FAMILY, (int)(strlen(id) - strlen(IMPORT_FAMILY)), id);

    return registry_find(namespaced);
}

static bool is_namespace(const char *text)
{
    return strlen(text) <= LONGEST_NAMESPACE && !text[strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789-")] &&
           !text_starts(text, "-") && !text_ends(text, "-");
}

json_t *site_config(const char *namespace, const char *given, struct error *err)
{
    const char *slash = strchr(given, '/'), *name = slash ? slash + 1 : given;
    AUTO_FREE char *word = slash ? xstrndup(given, (size_t)(slash - given)) : NULL;
    AUTO_FREE char *lower = word ? text_lower(word) : NULL;
    const char *kind = text_equal(lower, "providerconfig")          ? "ProviderConfig"
                       : text_equal(lower, "clusterproviderconfig") ? "ClusterProviderConfig"
                                                                    : NULL;

    if (namespace && !is_namespace(namespace))
        error_format(err, ERR_INVALID,
                     "--namespace: \"%s\" is no namespace's name, which has at most %d lower-case letters, digits and "
                     "inner dashes",
                     namespace, LONGEST_NAMESPACE);
    else if ((slash && !kind) || !*name || strchr(name, '/'))
        error_format(err, ERR_INVALID,
                     "--provider-config takes NAME, ProviderConfig/NAME or ClusterProviderConfig/NAME, not \"%s\"",
                     given);
    else if (!namespace && text_equal(kind, "ClusterProviderConfig"))
        error_format(err, ERR_INVALID, "only namespaced objects use a ClusterProviderConfig: add --namespace");
    else
        return json_pack("{s:s*, s:o}", "kind", namespace ? kind : NULL, "name", tree_sprintf("%s", name));
    return NULL;
}
