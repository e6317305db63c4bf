/* survey.h - lists the resources that an account has in a region, by their external names, for `trimtab import`. */
#pragma once
#include "planner/planner.h"

struct survey;

/* @order has a "region", the name of a ProviderConfig as "config", and the ids of "kinds". */
struct survey *survey_start(struct planner *p, json_t *order);

/* These take NULL, which is done and has found nothing. */
bool survey_is_done(const struct survey *s);
/* A new { found: { kind: [names] }, managed: [{ kind, name, externalName, id }], failures: [text] }, or NULL. */
json_t *survey_findings(const struct survey *s);
/* Only when the planner stops. */
void survey_free(struct survey *s);
