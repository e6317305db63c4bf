/* view.h - a kind as its API version shows it, against the one shape that the stages share, in which a FIELD_ONE
 * block is an object. Both directions change @object in place, take parts of objects, and lose nothing. */
#pragma once
#include "common/kinds/kind.h"

void view_inward(const struct kind *kind, json_t *object);
void view_outward(const struct kind *kind, json_t *object);
