/* ipv6_block.h - the IPv6 block of a VPC or a subnet. */
#pragma once
#include "kinds/ec2/hooks.h"

/* The block that is in use, as an item of the scope's raw, or NULL. EC2 also lists blocks that are no longer
 * associated, and those of association objects. Of several, it is the wanted one, the one that the object made, one
 * from the wanted source, or else the first. */
json_t *ec2_live_ipv6(const struct scope *s);
