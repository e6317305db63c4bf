#include "watcher/client/plugin.h"

#include "common/ipc/child.h"
#include "common/util/text.h"
#include "common/util/tree.h"

struct plugin {
    const json_t *config;
    struct child *child;
    plugin_done *done;
    void *context;
};

void plugin_cancel(struct plugin *plugin)
{
    if (plugin)
        child_cancel(plugin->child);
    free(plugin);
}

/* New text, or NULL if @answer can be used. */
static char *find_failure(const json_t *config, const struct child_end *end, const json_t *answer)
{
    AUTO_FREE char *subject = xasprintf("the credential plugin %s", tree_text(config, "command"));
    const char *version = tree_text(config, "apiVersion");

    if (end->problem)
        return child_failure(subject, end->problem, end->started ? end->complaint : tree_text(config, "installHint"));
    if (!tree_is(answer, "kind", "ExecCredential") || !tree_is(answer, "apiVersion", version))
        return child_failure(subject, "printed no ExecCredential of the kubeconfig's apiVersion", version);
    if (text_empty(tree_text(answer, "status.token")) && text_empty(tree_text(answer, "status.clientCertificateData")))
        return child_failure(subject, "gave neither a token nor a certificate", NULL);
    return NULL;
}

static void on_end(void *context, const struct child_end *end)
{
    AUTO_FREE struct plugin *plugin = context;
    json_auto_t *answer = tree_load(end->output);
    AUTO_FREE char *failure = find_failure(plugin->config, end, answer);

    plugin->done(plugin->context, failure ? NULL : tree_get(answer, "status"), failure);
}

struct plugin *plugin_start(const json_t *config, plugin_done *done, void *context)
{
    struct plugin *plugin = xalloc(sizeof(*plugin));
    json_auto_t *arguments = json_pack("[O]", tree_get(config, "command"));
    json_t *argument;

    TREE_EACH(argument, tree_get(config, "args"))
        json_array_append(arguments, argument);
    *plugin = (struct plugin){ .config = config, .done = done, .context = context };
    plugin->child = child_start(arguments, tree_get(config, "env"), on_end, plugin);
    return plugin;
}
