/* sso.h - keys from IAM Identity Center, for the token that `aws sso login` has cached. A token that is running out is
 * refreshed if it can be, and then written back, as AWS's SDKs do: the old refresh token may be spent. */
#pragma once
#include "executor/credentials/metadata.h"
#include "executor/transport/call.h"

struct sso;

/* @order (sign_in.h) has "sso", and must outlive the exchange. Tokens go only to the endpoints in that member. */
struct sso *sso_start(struct calls *calls, const json_t *order, lookup_done *done, void *context);
/* Takes NULL. */
void sso_cancel(struct sso *s);
