/* ec2.h - what the hooks of EC2's kinds share. */
#pragma once
#include "kinds/ec2/hooks.h"

/* Adds a TagSpecification for resources of @type to a create's @params, unless @tags is empty. */
void ec2_specify_tags(json_t *params, const char *type, json_t *tags);
/* Whether ports mean anything for @protocol. */
bool ec2_protocol_has_ports(json_t *protocol);
/* A new array of those of a table's @routes that people manage: not local, propagated or made by a service. */
json_t *ec2_own_routes(json_t *routes);
/* Moves the list @name of @params to the end of their BlockDeviceMapping. */
void ec2_add_mappings(json_t *params, const char *name);
