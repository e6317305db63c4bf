/* rights.h - the Kubernetes rights that a switch needs, as the API server judges them. Asking stores nothing. */
#pragma once
#include "cli/switch/package.h"

/* These add a text to @missing for each right that is lacking. */
/* For the writes of whoever runs the command. */
MUST_CHECK int rights_of_user(struct apiserver *api, const struct package *package, json_t *missing, struct error *err);
/* For the @user of a group's presence to take @crds and manage their objects. */
MUST_CHECK int rights_of_trimtab(struct apiserver *api, json_t *user, const json_t *crds, json_t *missing,
                                 struct error *err);
