/* kubeconfig.h - finds kubeconfigs and merges them as kubectl does. What their settings mean is the watcher's matter.
 * A @path names the one file to read. With NULL the files are those that KUBECONFIG lists, or else ~/.kube/config, less
 * any that is missing. The first file to have a current-context, or an entry of some name, gives it whole. */
#pragma once
#include "common/util/error.h"

/* Starts as { 0 }. */
struct kubeconfig {
    char *place;     /* the files that were looked for, for a message */
    char *current;   /* NULL if no file has a current-context */
    json_t *entries; /* by "cluster", "context" or "user", and then by name */
};

/* Borrowed from its kubeconfig. Relative paths in @settings, which may be NULL, start at @folder. */
struct kubeconfig_entry {
    json_t *settings;
    const char *file, *folder;
};

/* Free @config after a failure too. The error names the file, and quotes no value. */
MUST_CHECK int kubeconfig_read(struct kubeconfig *config, const char *path, struct error *err);
/* For a look ahead of the watcher's. It passes over a pipe, which can be read only once, and over any failure. */
struct kubeconfig kubeconfig_peek(const char *path);
void kubeconfig_free(struct kubeconfig *config);

/* A borrowed object whose keys are the names of the entries of @what, such as "context". */
json_t *kubeconfig_names(const struct kubeconfig *config, const char *what);
/* The error names the entries that there are. */
MUST_CHECK int kubeconfig_find(const struct kubeconfig *config, const char *what, const char *name,
                               struct kubeconfig_entry *entry, struct error *err);
/* The same for the context @name, or with NULL the current one. */
MUST_CHECK int kubeconfig_context(const struct kubeconfig *config, const char *name, struct kubeconfig_entry *entry,
                                  struct error *err);
/* A copy of a setting, or NULL if it is empty. YAML may have taken a name such as 2024 for a number. */
char *kubeconfig_setting(const json_t *settings, const char *key);

/* By a peek: new text, which is "default" unless the context has a namespace. */
char *kubeconfig_namespace(const char *path, const char *context);
