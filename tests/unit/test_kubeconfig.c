#include "common/util/file.h"
#include "tests/unit/support.h"
#include "watcher/client/cluster.h"

#include <stdio.h>
#include <unistd.h>

#define CONFIG(cluster, user)                                                                                  \
    "current-context: c\n"                                                                                     \
    "contexts: [{name: c, context: {cluster: k, user: u, namespace: ns}}, {name: 2, context: {cluster: o}}]\n" \
    "clusters: [{name: k, cluster: {" cluster "}}, {name: o, cluster: {server: 'https://other.test'}}]\n"      \
    "users: [{name: u, user: {" user "}}]\n"
#define SERVER "server: 'https://k.test'"
#define EXEC(rest) "exec: {apiVersion: client.authentication.k8s.io/v1, " rest "}"

static void write_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "we");

    if (!file)
        abort();
    fputs(text, file);
    fclose(file);
}

static json_t *describe(const struct cluster *c)
{
    return json_pack("{s:s*, s:s*, s:s*, s:s*, s:s*, s:s*, s:s*, s:s*, s:s*}", "server", c->server, "ca", c->ca,
                     "proxy", c->proxy, "namespace", c->namespace, "token", c->token.text, "tokenFile", c->token.path,
                     "certificate", c->certificate.text, "keyFile", c->key.path, "command",
                     tree_text(c->plugin, "command"));
}

static struct config_case {
    const char *claim, *text, *want, *error, *context;
} cases[] = {
    { "the current context is used", CONFIG(SERVER ", certificate-authority-data: Q0E=", "token: t"),
      "{'server':'https://k.test','ca':'CA','namespace':'ns','token':'t'}" },
    { "another context can be chosen, even one named by a number", CONFIG(SERVER, ""),
      "{'server':'https://other.test'}", .context = "2" },
    { "relative paths start at the kubeconfig",
      CONFIG(SERVER ", certificate-authority: ca.crt", "tokenFile: t, client-key: /k, client-certificate-data: Qw=="),
      "{'server':'https://k.test','ca':'CA','namespace':'ns','tokenFile':'./t','keyFile':'/k','certificate':'C'}" },
    { "a bare address means https, and a last slash is dropped", CONFIG("server: 'k.test:6443/a/'", ""),
      "{'server':'https://k.test:6443/a','namespace':'ns'}" },
    { "proxy-url is kept", CONFIG(SERVER ", proxy-url: 'socks5://p.test', insecure-skip-tls-verify: false", ""),
      "{'server':'https://k.test','namespace':'ns','proxy':'socks5://p.test'}" },
    { "loopback takes no proxy", CONFIG("server: 'https://[::1]:1'", ""),
      "{'server':'https://[::1]:1','namespace':'ns','proxy':''}" },
    { "a plugin's bare name is left for PATH", CONFIG(SERVER, EXEC("command: aws, env: null")),
      "{'server':'https://k.test','namespace':'ns','command':'aws'}" },
    { "a plugin's relative path starts at the kubeconfig", CONFIG(SERVER, EXEC("command: bin/login")),
      "{'server':'https://k.test','namespace':'ns','command':'./bin/login'}" },
    { "a token makes the plugin needless", CONFIG(SERVER, "token: t, " EXEC("command: aws")),
      "{'server':'https://k.test','namespace':'ns','token':'t'}" },
    { "an unknown context lists the known ones", CONFIG(SERVER, ""), .error = "no context \"x\" (it has: c, 2)",
      .context = "x" },
    { "no current context", "clusters: []", .error = "no current-context: set one, or pass --context" },
    { "some other YAML file", "kind: VPC", .error = "kubeconfig config: it has no list of clusters" },
    { "malformed YAML names the line", "a: 1\n b: 2", .error = "kubeconfig config: line 2" },
    { "no server", CONFIG("", ""), .error = "cluster \"k\": it has no server" },
    { "plain http", CONFIG("server: 'http://k.test'", ""), .error = "http://k.test is not supported: use https" },
    { "a password in the URL", CONFIG("server: 'https://a:b@k.test'", ""), .error = "server must be a URL" },
    { "unchecked TLS", CONFIG(SERVER ", insecure-skip-tls-verify: true", ""),
      .error = "insecure-skip-tls-verify is not supported" },
    { "another TLS name", CONFIG(SERVER ", tls-server-name: x", ""), .error = "tls-server-name is not supported" },
    { "auth-provider", CONFIG(SERVER, "auth-provider: {name: oidc}"),
      .error = "user \"u\": auth-provider is not supported" },
    { "impersonation", CONFIG(SERVER, "token: t, as: admin"), .error = "as is not supported" },
    { "data that is not base64", CONFIG(SERVER, "client-key-data: DATA+OMITTED!"),
      .error = "client-key-data is not base64" },
    { "a missing CA file", CONFIG(SERVER ", certificate-authority: no.crt", ""), .error = "cannot read ./no.crt" },
    { "an old plugin protocol", CONFIG(SERVER, "exec: {apiVersion: client.authentication.k8s.io/v1alpha1, command: a}"),
      .error = "exec: apiVersion must be" },
    { "a plugin that needs a terminal", CONFIG(SERVER, EXEC("command: a, interactiveMode: Always")),
      .error = "interactiveMode Always" },
};

static void test_config(void **row)
{
    const struct config_case *c = *row;
    CLEANUP(cluster_clear) struct cluster cluster = { 0 };
    struct error err = { 0 };

    write_file("config", c->text);
    assert_int_equal(cluster_from_kubeconfig(&cluster, "config", c->context, &err), c->error ? -1 : 0);
    json_auto_t *got = describe(&cluster);

    if (c->error)
        assert_contains(err.text, c->error);
    else
        assert_json(got, c->want);
}

/* The files are "config", which is whole, and "other". */
static struct shell_case {
    const char *claim, *list, *other, *server, *error, *context;
} shells[] = {
    { "the first current-context wins", "other:config", "current-context: 2", "https://other.test" },
    { "an empty one is none", "other:config", "current-context: ''", "https://k.test" },
    { "the first entry of a name wins whole", "other:config", "clusters: [{name: k, cluster: {proxy-url: p}}]",
      .error = "kubeconfig other: cluster \"k\": it has no server" },
    { "a broken file is not passed over", "config:other", "a: 1\n b: 2", .error = "kubeconfig other: line 2" },
    { "nor is a folder", ".:config", "", .error = "cannot read .: Is a directory" },
    { "files with no context leave the pod", "other:absent", "kind: Config\ncontexts: null", "https://pod.test:443" },
    { "but not if a context is asked for", "absent", "", .error = "no kubeconfig with a context", .context = "c" },
    { "nor if one is to be chosen", "other", "contexts: [{name: a}, {name: b}]", .error = "--context (it has: a, b)" },
    { "nor if a file that they name is missing", "other", CONFIG(SERVER ", certificate-authority: no.crt", ""),
      .error = "cannot read ./no.crt" },
};

static void test_shell(void **row)
{
    const struct shell_case *c = *row;
    CLEANUP(cluster_clear) struct cluster cluster = { 0 };
    struct error err = { 0 };

    write_file("config", CONFIG(SERVER, ""));
    write_file("other", c->other);
    setenv("KUBECONFIG", c->list, 1);
    setenv("KUBERNETES_SERVICE_HOST", "pod.test", 1);
    setenv("KUBERNETES_SERVICE_PORT", "443", 1);
    assert_int_equal(cluster_from_shell(&cluster, c->context, ".", &err), c->error ? -1 : 0);
    if (c->error)
        assert_contains(err.text, c->error);
    else
        assert_string_equal(cluster.server, c->server);
}

static struct pod_case {
    const char *claim, *host, *folder, *want, *error;
} pods[] = {
    { "a pod uses its service account", "k.test", ".",
      "{'server':'https://k.test:443','ca':'CA','namespace':'pods','tokenFile':'./token'}" },
    { "an IPv6 address gets brackets", "2001:db8::1", ".",
      "{'server':'https://[2001:db8::1]:443','ca':'CA','namespace':'pods','tokenFile':'./token'}" },
    { "outside a pod a kubeconfig is asked for", "", ".", .error = "pass --kubeconfig" },
    { "a pod with no service account", "k.test", "none", .error = "not mounted: cannot read none/ca.crt" },
};

static void test_pod(void **row)
{
    const struct pod_case *c = *row;
    CLEANUP(cluster_clear) struct cluster cluster = { 0 };
    struct error err = { 0 };

    setenv("KUBERNETES_SERVICE_HOST", c->host, 1);
    setenv("KUBERNETES_SERVICE_PORT", "443", 1);
    assert_int_equal(cluster_from_pod(&cluster, c->folder, &err), c->error ? -1 : 0);
    json_auto_t *got = describe(&cluster);

    if (c->error)
        assert_contains(err.text, c->error);
    else
        assert_json(got, c->want);
}

static void test_a_file_is_read_up_to_its_limit(UNUSED void **state)
{
    struct error err = { 0 };
    AUTO_FREE char *whole = file_read("namespace", 4, NULL, &err);

    assert_string_equal(whole, "pods");
    assert_null(file_read("namespace", 3, NULL, &err));
    assert_contains(err.text, "namespace is larger than the limit of 3 bytes");
}

int main(void)
{
    const struct CMUnitTest tests[] = { cmocka_unit_test(test_a_file_is_read_up_to_its_limit) };
    char folder[] = "/tmp/trimtab-kubeconfig-XXXXXX";

    if (!mkdtemp(folder) || chdir(folder) < 0)
        return 1;
    write_file("ca.crt", "CA\r\n");
    write_file("namespace", "pods");
    int failures = RUN_TABLE(cases, test_config) + RUN_TABLE(shells, test_shell) + RUN_TABLE(pods, test_pod) +
                   cmocka_run_group_tests(tests, NULL, NULL);

    unlink("config");
    unlink("other");
    unlink("ca.crt");
    unlink("namespace");
    rmdir(folder);
    return failures;
}
