/* sign_in.h - what a profile says about the two ways in which a person signs in: single sign-on, and a program.
 * A sign-in is an order (fetch.h) of its own, the same for every region and ProviderConfig, and takes nothing from
 * either. It has "from" and "advice", which are words for a message, and one of
 *   process  the command line
 *   sso      { cache, refresh, region, account, role, endpoints: { sso, sso-oidc } } */
#pragma once
#include "common/util/error.h"

/* Whether a profile's @settings ask for one. */
bool sign_in_wanted(const json_t *settings);
/* A new sign-in for the profile @name of the shared files, or NULL. Nothing is run, and no token is read. */
json_t *sign_in_describe(const char *name, const json_t *settings, struct error *err);
