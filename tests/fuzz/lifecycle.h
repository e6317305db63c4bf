/* lifecycle.h - one object's passes through the step function, with its reads sifted by the real reader and its calls
 * encoded by the executor.
 *
 * The first line of the input sets the scene, and all of its members are optional:
 *   kind, seed              a number that picks from the registry, and the seed for invent.h
 *   object, binding         laid over an invented object, and over a binding to it; "bound" gives that an id
 *   annotated               the binding is in the annotation, not in the journal
 *   links                   as in step_input
 *   config, claim, secret   the answers to those reads
 * Each further line answers the next AWS call. If it is a JSON object, these members are read here:
 *   seed, items             the reply holds one invented resource for each of "items", which is laid over it
 *   tree                    laid over that reply
 *   answer                  given to the step as it is, in place of what the reader finds
 *   object, wait            laid over the object; milliseconds that pass */
#pragma once
#include "tests/fuzz/world.h"

/* Returns the new result of @call. @line is as in the input, and @tree is the reply invented for it, or NULL. */
typedef json_t *lifecycle_cloud(json_t *call, const json_t *line, json_t *tree);

/* Gives @tree as an "ok" result, with the line's "result" laid over it. */
lifecycle_cloud lifecycle_plain_cloud;

/* @journalled, unless it is NULL, takes the place of the scene's binding. */
void lifecycle_run(const json_t *lines, json_t *journalled, lifecycle_cloud *cloud);
