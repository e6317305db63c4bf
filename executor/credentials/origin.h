/* origin.h - where a call's credentials are to come from, after a look at this process's environment and files.
 * Nothing here touches the network. An origin holds all that a fetch needs, secrets included, so a changed file gives
 * a different origin. It is an object with
 *   from       the source, in words for a message
 *   roles      [{ roleARN, externalID, tags, transitiveTagKeys, sessionName, seconds }], to assume in turn
 *   variant    the kind of endpoints that a credentials file asks for (variant.h)
 *   standIn    { after, roleARN }: a person's identity, which is had after that many roles, may take the place of the
 *              role that only the provider can assume, if it is in the same account
 * and, unless calls go unsigned, one of
 *   keys       { AccessKeyId, SecretAccessKey, Token }
 *   web        { roleARN, sessionName, token }
 *   container  { url, token }
 *   metadata   { url, advice }
 *   signIn     see sign_in.h */
#pragma once
#include "common/util/error.h"

/* A new origin for the "account" of a call, or NULL. The error says what to do, and holds no secret. */
json_t *origin_find(const json_t *account, struct error *err);
