/* wanted.h - what an object asks for, worked out from its spec and its links. */
#pragma once
#include "planner/step/decision.h"
#include "planner/step/policy.h"
#include "planner/step/removals.h"
#include "planner/step/secret_sites.h"

struct wanted {
    json_t *spec;    /* with references and default tags filled in, as it is to be written back */
    json_t *create;  /* forProvider over initProvider, with the late-initialised values that a create may repeat */
    json_t *setup;   /* the same, less late-initialised values that cannot change: for a resource just made */
    json_t *update;  /* the same, less initProvider: what is enforced from then on */
    json_t *initial; /* initProvider alone */
    struct secret_sites sites; /* in @create */
    /* By a site's name: its reference, which the others lack until that is read; and true if only initProvider has it.
     */
    json_t *secrets, *initial_secrets;
    struct removals removals; /* @setup and @update have their cleared values */
    struct digest basis;
    struct error error; /* if it has a class, the spec allows no create and no update */
};

/* @set is the binding's record of the fields that the user has set, or NULL. */
void wanted_build(struct wanted *w, const struct step_input *in, const struct policy *policy, const json_t *set);
void wanted_free(struct wanted *w);

/* New copies of @want: with the tables' defaults for a create, and with whatever @have has at the tag keys and list
 * positions that only initProvider names, since those are not enforced. */
json_t *wanted_with_initials(json_t *want, const struct scope *s);
json_t *wanted_tolerating(const struct wanted *w, const struct scope *s);
/* A new object of those of @values whose fields have @flag, less empty texts. A key is stored, so it holds no
 * password of a URL. */
json_t *wanted_select(const struct kind *kind, json_t *values, unsigned flag);
/* Fails unless the scope's wanted values are enough for a create, and all supported. */
MUST_CHECK int wanted_check_create(const struct scope *s, struct error *err);

/* Copies observed values into the absent fields of the spec, less those that @set knows the user to have had. */
void wanted_late_init(struct wanted *w, const json_t *object, const json_t *set, const struct scope *s);
