/* resolve.h - works out what an object's references stand for. It changes no object: the planner writes values back. */
#pragma once
#include "resolver/graph.h"

/* The new links (docs/messages.md) of @node, whose parsed text is @object. Renews the node's subscriptions. */
json_t *resolve_links(struct graph *g, struct node *node, json_t *object);
