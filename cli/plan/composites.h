/* composites.h - turns the output of `crossplane render` into what Crossplane would do to the cluster: a manifest under
 * the live name of each resource that it has, one under a stand-in for each that is new, and a delete of each that is
 * no longer rendered. */
#pragma once
#include "cli/plan/manifests.h"

/* Returns a new survey for @question (docs/messages.md), or NULL. */
typedef json_t *surveyor(const void *context, json_t *question, struct error *err);

/* Moves the "rendered" of @manifests to its "objects" and "managed", or to its "unmatched", and marks the composites
 * among its "others" as "evaluated". Texts for the reader are added to @notes. It fails only if the first survey does,
 * and makes none if nothing is rendered. */
MUST_CHECK int composites_resolve(struct manifests *manifests, const char *namespace, surveyor *survey,
                                  const void *context, json_t *notes, struct error *err);
