/* handover.h - the marks by which `trimtab switch` and a group that runs with --beside hand kinds over. */
#pragma once

/* A CRD with this category is there for the taking: its provider has been stopped. */
#define OFFERED_CATEGORY "trimtab-offered"
/* On a package's objects, it says which way they are going. A CRD that is going upstream is not trimtab's any more,
 * whoever wrote its schema. */
#define ANNOTATION_SWITCH "trimtab/switch"
#define TO_TRIMTAB "trimtab"
#define TO_UPSTREAM "upstream"

/* Every group's Lease has this label, and in the annotation a JSON object about its "holder": the "version", the
 * "kinds" flag and "beside". With that come its Kubernetes "user", and under "manages" the kinds, by group, for which
 * it may still write to AWS. */
#define LABEL_LEASE "trimtab/lease"
#define ANNOTATION_PRESENCE "trimtab/presence"

#define CRDS_PATH "/apis/apiextensions.k8s.io/v1/customresourcedefinitions"
/* Crossplane 2's. Each has the name of the CRD that it stands for. */
#define MRDS_PATH "/apis/apiextensions.crossplane.io/v1alpha1/managedresourcedefinitions"
