#include "common/engine/limits.h"

#include "common/util/text.h"

#define EVERY_ACTION NULL

/* The first row that matches counts. @actions are the openings of names, and "" matches any. */
static const struct {
    const char *service, *actions;
    struct limit limit;
} rows[] = {
    { "ec2", "Describe Get Search", { 100, 20 } },
    { "ec2", "CreateTags DeleteTags", { 100, 10 } },
    { "ec2", "RunInstances StartInstances", { 5, 2 } },
    { "ec2", "CreateNatGateway DeleteNatGateway", { 10, 1 } },
    { "ec2", "CreateVpcEndpoint ModifyVpcEndpoint DeleteVpcEndpoint", { 4, 0.3 } },
    { "ec2", "CreateVolume DeleteVolume CreateNetworkInterface DeleteNetworkInterface TerminateInstances", { 100, 5 } },
    { "ec2", "", { 50, 5 } },
    { "elbv2", EVERY_ACTION, { 40, 10 } },
    { "elbv2", "Describe", { 40, 10 } },
    { "elbv2", "RegisterTargets DeregisterTargets", { 20, 4 } },
    { "elbv2", "CreateLoadBalancer SetSubnets", { 10, 0.2 } },
    { "elbv2", "", { 20, 3 } },
    { "route53", EVERY_ACTION, { 50, 10 } },
    { "route53", "CreateHostedZone", { 40, 2 } },
};

/* For an action that AWS gives no figures for. */
static const struct limit guess = { 40, 10 };

static bool opens_with_any(const char *action, const char *openings)
{
    for (const char *rest = openings; *rest; rest += strspn(rest, " ")) {
        size_t length = strcspn(rest, " ");

        if (strncmp(action, rest, length) == 0)
            return true;
        rest += length;
    }
    return !*openings;
}

struct limit limit_of(const char *service, const char *action)
{
    for (size_t i = 0; i < ARRAY_LEN(rows); i++)
        if (text_equal(rows[i].service, service) &&
            (action && rows[i].actions ? opens_with_any(action, rows[i].actions) : action == rows[i].actions))
            return rows[i].limit;
    return action ? guess : (struct limit){ 0 };
}
