/* cluster.h - where the API server is and how to prove who we are: from a kubeconfig, or from the pod's service
 * account. A setting that cannot be honoured is refused by name. No error quotes a credential. */
#pragma once
#include "common/util/error.h"

#define SERVICE_ACCOUNT_FOLDER "/var/run/secrets/kubernetes.io/serviceaccount"
#define CREDENTIAL_LIMIT ((size_t)4 * 1024 * 1024)

/* Text that is given in place, or kept in a file that may be rewritten. Both are NULL if there is none. */
struct source {
    char *text, *path;
};

struct cluster {
    char *place;  /* where all this is from, for a message */
    char *server; /* an https URL with no slash at its end */
    char *ca;     /* PEM; NULL for the system's roots */
    char *proxy;  /* NULL for the environment's, and empty for none */
    char *namespace;
    struct source token, certificate, key;
    /* The user's exec section, with its command's path resolved and KUBERNETES_EXEC_INFO in its env; or NULL. */
    json_t *plugin;
};

/* These fill a zeroed @cluster, which needs cluster_clear after a failure too. A NULL @context is the current one. */
MUST_CHECK int cluster_from_kubeconfig(struct cluster *cluster, const char *path, const char *context,
                                       struct error *err);
MUST_CHECK int cluster_from_pod(struct cluster *cluster, const char *folder, struct error *err);
/* As kubectl chooses: the usual kubeconfigs (kubeconfig.h), or the pod if they have no context. */
MUST_CHECK int cluster_from_shell(struct cluster *cluster, const char *context, const char *folder, struct error *err);
void cluster_clear(struct cluster *cluster);

/* Sets @text to a trimmed copy of what @source now holds, or to NULL if it is neither text nor a file. */
MUST_CHECK int source_read(const struct source *source, char **text, struct error *err);
