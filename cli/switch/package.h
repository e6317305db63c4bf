/* package.h - one of upstream's packages, as the cluster has it. */
#pragma once
#include "cli/switch/apiserver.h"
#include "common/schema/registry.h"

#define PROVIDERS_PATH "/apis/pkg.crossplane.io/v1/providers"
#define REVISIONS_PATH "/apis/pkg.crossplane.io/v1/providerrevisions"

struct package {
    char *name;    /* of its Provider */
    char *service; /* NULL for the package that has every service */
    json_t *provider;
    /* Arrays. CRDs and ManagedResourceDefinitions are less their schemas. */
    json_t *revisions, *crds, *mrds, *deployments, *pods;
};

/* A new array of { name, service } for each installed package of upstream's that has managed resources. */
json_t *package_find_all(struct apiserver *api, struct error *err);
/* Of an item of that array. It has not been read yet. */
struct package package_of(const json_t *found);
void package_free(struct package *package);
/* Brings it up to date. Of the definitions it fetches only those that have changed. */
MUST_CHECK int package_read(struct package *package, struct apiserver *api, struct error *err);

/* TO_TRIMTAB, TO_UPSTREAM, or NULL for a package that no switch has touched or that is back. */
const char *package_direction(const struct package *package);
/* Whether no Deployment of it asks for a pod. */
bool package_is_stopping(const struct package *package);
/* Whether it has no pod that may still run, and is not about to get one. */
bool package_is_stopped(const struct package *package);

/* "Kind.group", as new text. */
char *package_kind(const json_t *crd);
/* trimtab's type for @crd, or NULL unless its CRD can take the place of @crd and give it up again. */
const struct api_type *package_type(const json_t *crd);
bool package_has_category(const json_t *crd, const char *category);
/* A new array of the objects of @crd, at the version that it stores. */
json_t *package_objects(struct apiserver *api, const json_t *crd, struct error *err);
