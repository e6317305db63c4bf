#include "watcher/client/cluster.h"

#include "common/util/file.h"
#include "common/util/kubeconfig.h"
#include "common/util/text.h"
#include "common/util/tree.h"

#include <curl/curl.h>

#define CLUSTER_KEYS "server certificate-authority certificate-authority-data proxy-url disable-compression extensions"
#define USER_KEYS \
    "token tokenFile client-certificate client-certificate-data client-key client-key-data exec extensions"
#define PLUGIN_KEYS "apiVersion command args env installHint interactiveMode provideClusterInfo"
#define PLUGIN_VERSIONS "client.authentication.k8s.io/v1 client.authentication.k8s.io/v1beta1"

int source_read(const struct source *source, char **text, struct error *err)
{
    AUTO_FREE char *contents = source->path ? file_read(source->path, CREDENTIAL_LIMIT, NULL, err) : NULL;

    if (source->path && !contents)
        return -1;
    const char *found = contents ? contents : source->text;

    *text = text_trim(text_starts(found, "\xef\xbb\xbf") ? found + 3 : found);
    return 0;
}

static void source_clear(struct source *source)
{
    free(TAKE(source->text));
    free(TAKE(source->path));
}

void cluster_clear(struct cluster *cluster)
{
    free(TAKE(cluster->place));
    free(TAKE(cluster->server));
    free(TAKE(cluster->ca));
    free(TAKE(cluster->proxy));
    free(TAKE(cluster->namespace));
    source_clear(&cluster->token);
    source_clear(&cluster->certificate);
    source_clear(&cluster->key);
    json_decref(TAKE(cluster->plugin));
}

static char *resolve_path(const char *folder, const char *path)
{
    return !path || *path == '/' ? xstrdup(path) : xasprintf("%s/%s", folder, path);
}

static int check_keys(json_t *section, const char *known, const char *advice, struct error *err)
{
    const char *key;
    json_t *value;

    json_object_foreach(section, key, value)
        if (!text_among(key, known) && !tree_is_zero(value))
            return error_set(err, ERR_INVALID, "%s is not supported: %s", key, advice);
    return 0;
}

/* Takes KEY-data, or else the file that KEY names. */
static int load_pem(struct source *source, const json_t *section, const char *key, const char *folder,
                    struct error *err)
{
    AUTO_FREE char *data_key = xasprintf("%s-data", key);
    AUTO_FREE char *data = kubeconfig_setting(section, data_key);
    AUTO_FREE char *path = kubeconfig_setting(section, key);

    if (data)
        source->text = text_unbase64(data, NULL);
    else
        source->path = resolve_path(folder, path);
    return data && !source->text ? error_set(err, ERR_INVALID, "%s is not base64", data_key) : 0;
}

/* Like kubectl, we reach the loopback address past any proxy that the environment names. */
static int set_server(struct cluster *cluster, const char *server, struct error *err)
{
    CURLU *url = curl_url();
    char *host = NULL;

    cluster->server = xasprintf("%s%s", strstr(server, "://") ? "" : "https://", server);
    while (text_ends(cluster->server, "/"))
        cluster->server[strlen(cluster->server) - 1] = '\0';
    bool valid = curl_url_set(url, CURLUPART_URL, cluster->server, CURLU_DISALLOW_USER) == CURLUE_OK &&
                 curl_url_get(url, CURLUPART_HOST, &host, 0) == CURLUE_OK && !strpbrk(server, "?#");

    if (!cluster->proxy && (text_among(host, "localhost [::1]") || text_starts(host, "127.")))
        cluster->proxy = xstrdup("");
    curl_free(host);
    curl_url_cleanup(url);
    if (!valid)
        return error_set(err, ERR_INVALID, "server must be a URL such as https://example.com:6443");
    if (strncasecmp(cluster->server, "https://", strlen("https://")) != 0)
        return error_set(err, ERR_INVALID, "server %s is not supported: use https", cluster->server);
    return 0;
}

static int load_server(struct cluster *cluster, json_t *section, const char *folder, struct error *err)
{
    CLEANUP(source_clear) struct source ca = { 0 };
    AUTO_FREE char *server = text_trim(tree_text(section, "server"));

    if (text_empty(server))
        return error_set(err, ERR_INVALID, "it has no server");
    if (check_keys(section, CLUSTER_KEYS,
                   "the server's certificate is always checked, against certificate-authority and the name in server",
                   err) < 0)
        return -1;
    cluster->proxy = kubeconfig_setting(section, "proxy-url");
    if (set_server(cluster, server, err) < 0 || load_pem(&ca, section, "certificate-authority", folder, err) < 0)
        return -1;
    return source_read(&ca, &cluster->ca, err) < 0 ? error_wrap(err, "certificate-authority") : 0;
}

static json_t *plugin_info(const struct cluster *cluster, const json_t *exec, const json_t *server)
{
    json_auto_t *info = json_pack("{s:O, s:s, s:{s:b}}", "apiVersion", tree_get(exec, "apiVersion"), "kind",
                                  "ExecCredential", "spec", "interactive", false);

    if (tree_true(exec, "provideClusterInfo")) {
        AUTO_FREE char *ca = cluster->ca ? text_base64(cluster->ca, strlen(cluster->ca)) : NULL;
        json_t *extension = tree_find(tree_get(server, "extensions"), "name", "client.authentication.k8s.io/exec");

        tree_put(info, "spec.cluster",
                 json_pack("{s:s, s:s*, s:O*, s:O*}", "server", cluster->server, "certificate-authority-data", ca,
                           "proxy-url", tree_get(server, "proxy-url"), "config", tree_get(extension, "extension")));
    }
    AUTO_FREE char *text = tree_dump(info);

    return json_pack("{s:s, s:s}", "name", "KUBERNETES_EXEC_INFO", "value", text);
}

static int load_plugin(struct cluster *cluster, json_t *exec, const json_t *server, const char *folder,
                       struct error *err)
{
    const char *command = tree_text(exec, "command");
    json_t *variable;

    if (check_keys(exec, PLUGIN_KEYS, "remove it", err) < 0)
        return -1;
    if (text_empty(command))
        return error_set(err, ERR_INVALID, "it has no command");
    if (!text_among(tree_text(exec, "apiVersion"), PLUGIN_VERSIONS))
        return error_set(err, ERR_INVALID, "apiVersion must be client.authentication.k8s.io/v1 or v1beta1");
    if (tree_is(exec, "interactiveMode", "Always"))
        return error_set(err, ERR_INVALID, "interactiveMode Always is not supported: there is no terminal");
    json_auto_t *variables = tree_collect(exec, "env");

    TREE_EACH(variable, variables)
        if (text_empty(tree_text(variable, "name")))
            return error_set(err, ERR_INVALID, "each item of env needs a name");
    AUTO_FREE char *path = strchr(command, '/') ? resolve_path(folder, command) : xstrdup(command);

    json_array_append_new(variables, plugin_info(cluster, exec, server));
    cluster->plugin = json_copy(exec);
    json_object_set(cluster->plugin, "env", variables);
    json_object_set_new(cluster->plugin, "command", json_string_nocheck(path));
    return 0;
}

static int load_user(struct cluster *cluster, json_t *user, const json_t *server, const char *folder, struct error *err)
{
    AUTO_FREE char *token_file = kubeconfig_setting(user, "tokenFile");
    json_t *exec = tree_get(user, "exec");

    if (check_keys(user, USER_KEYS, "use a token, a client certificate or an exec plugin", err) < 0 ||
        load_pem(&cluster->certificate, user, "client-certificate", folder, err) < 0 ||
        load_pem(&cluster->key, user, "client-key", folder, err) < 0)
        return -1;
    cluster->token =
        (struct source){ .text = kubeconfig_setting(user, "token"), .path = resolve_path(folder, token_file) };
    /* kubectl, too, runs a plugin only for a user who has nothing else. */
    if (!exec || cluster->token.text || token_file || cluster->certificate.text || cluster->certificate.path)
        return 0;
    return load_plugin(cluster, exec, server, folder, err) < 0 ? error_wrap(err, "exec") : 0;
}

static int load_context(struct cluster *cluster, const struct kubeconfig *config, const char *name, struct error *err)
{
    struct kubeconfig_entry context = { 0 }, server = { 0 }, user = { 0 };

    if (kubeconfig_context(config, name, &context, err) < 0)
        return -1;
    AUTO_FREE char *cluster_name = kubeconfig_setting(context.settings, "cluster");
    AUTO_FREE char *user_name = kubeconfig_setting(context.settings, "user");

    if (!cluster_name)
        return error_set(err, ERR_INVALID, "kubeconfig %s: context \"%s\" names no cluster", context.file,
                         text_or(name, config->current));
    if (kubeconfig_find(config, "cluster", cluster_name, &server, err) < 0 ||
        (user_name && kubeconfig_find(config, "user", user_name, &user, err) < 0))
        return -1;
    cluster->place = xasprintf("kubeconfig %s", config->place);
    cluster->namespace = kubeconfig_setting(context.settings, "namespace");
    if (load_server(cluster, server.settings, server.folder, err) < 0)
        return error_wrap(err, "kubeconfig %s: cluster \"%s\"", server.file, cluster_name);
    if (user_name && load_user(cluster, user.settings, server.settings, user.folder, err) < 0)
        return error_wrap(err, "kubeconfig %s: user \"%s\"", user.file, user_name);
    return 0;
}

int cluster_from_kubeconfig(struct cluster *cluster, const char *path, const char *context, struct error *err)
{
    CLEANUP(kubeconfig_free) struct kubeconfig config = { 0 };

    return kubeconfig_read(&config, path, err) < 0 ? -1 : load_context(cluster, &config, context, err);
}

int cluster_from_pod(struct cluster *cluster, const char *folder, struct error *err)
{
    const char *host = getenv("KUBERNETES_SERVICE_HOST"), *port = getenv("KUBERNETES_SERVICE_PORT");
    CLEANUP(source_clear) struct source ca = { .path = resolve_path(folder, "ca.crt") };
    CLEANUP(source_clear) struct source namespace = { .path = resolve_path(folder, "namespace") };

    if (text_empty(host) || text_empty(port))
        return error_set(err, ERR_MISSING,
                         "pass --kubeconfig FILE: this is not a pod, since KUBERNETES_SERVICE_HOST and "
                         "KUBERNETES_SERVICE_PORT are not both set");
    AUTO_FREE char *server = strchr(host, ':') ? xasprintf("[%s]:%s", host, port) : xasprintf("%s:%s", host, port);

    if (set_server(cluster, server, err) < 0)
        return error_wrap(err, "KUBERNETES_SERVICE_HOST and KUBERNETES_SERVICE_PORT");
    cluster->place = xstrdup("the pod's service account");
    cluster->token.path = resolve_path(folder, "token");
    if (source_read(&ca, &cluster->ca, err) < 0 || source_read(&namespace, &cluster->namespace, err) < 0)
        return error_wrap(err, "the pod's service account is not mounted");
    return 0;
}

int cluster_from_shell(struct cluster *cluster, const char *context, const char *folder, struct error *err)
{
    CLEANUP(kubeconfig_free) struct kubeconfig config = { 0 };

    if (kubeconfig_read(&config, NULL, err) < 0)
        return -1;
    if (config.current || json_object_size(kubeconfig_names(&config, "context")))
        return load_context(cluster, &config, context, err);
    if (!context && !text_empty(getenv("KUBERNETES_SERVICE_HOST")))
        return cluster_from_pod(cluster, folder, err);
    return error_set(err, ERR_MISSING,
                     "found no kubeconfig with a context at %s: set KUBECONFIG, or pass --kubeconfig FILE",
                     config.place);
}
