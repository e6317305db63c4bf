/* relay.h - makes the requests of the program that started this watcher, one at a time (docs/messages.md).
 * The loop ends when that program closes the socket. */
#pragma once
#include "watcher/client/api.h"

struct relay;

struct relay *relay_new(struct api *api, int socket);
/* Takes NULL. */
void relay_free(struct relay *relay);

/* Gives @reason as the answer to the first request on @socket. */
void relay_refuse(int socket, const char *reason);
