/* One kind for each way of finding a create whose reply was lost. */
#include "tests/model/world.h"

#define COLOUR { "tags.colour", NULL, "tags.colour", { "red", "green", "blue" } }
#define KEY "AAAAC3NzaC1lZDI1NTE5"
#define RANGES { "10.0.1.0/24", "10.0.2.0/24", "10.0.3.0/24" }

const struct subject subjects[5] = {
    /* A client token, and tags. */
    { "RouteTable.ec2.aws.upbound.io", "rtb-", "routeTableId", "RouteTableId", "routeTable.routeTableId",
      "CreateRouteTable", "DeleteRouteTable", "InvalidRouteTableID.NotFound",
      .fixed = { "vpcId", "VpcId", "vpcId", { "vpc-0000000a", "vpc-0000000b", "vpc-0000000c" } }, .mutable = COLOUR,
      .spec = "{}", .item = "{}" },
    /* Tags alone. Ranges may overlap here, as those of VPCs do, so that nothing but the planner prevents a twin. */
    { "Subnet.ec2.aws.upbound.io", "subnet-", "subnetId", "SubnetId", "subnet.subnetId", "CreateSubnet", "DeleteSubnet",
      "InvalidSubnetID.NotFound", .fixed = { "cidrBlock", "CidrBlock", "cidrBlock", RANGES },
      .mutable = { "privateDnsHostnameTypeOnLaunch",
                   "PrivateDnsHostnameTypeOnLaunch",
                   "privateDnsNameOptionsOnLaunch.hostnameType",
                   { "ip-name", "resource-name", "resource-name" } },
      .spec = "{'vpcId':'vpc-0000000a'}", .item = "{'vpcId':'vpc-0000000a','state':'available'}" },
    /* Tags and a unique name, and a step owed after the create. */
    { "SecurityGroup.ec2.aws.upbound.io", "sg-", "groupId", "GroupId", "groupId", "CreateSecurityGroup",
      "DeleteSecurityGroup", "InvalidGroup.NotFound", "InvalidGroup.Duplicate",
      .fixed = { "name", "GroupName", "groupName", { "web", "db", "cache" } }, .mutable = COLOUR,
      .spec = "{'vpcId':'vpc-0000000a'}",
      .item = "{'vpcId':'vpc-0000000a','groupDescription':'Managed by Terraform',"
              "'ipPermissionsEgress':[{'ipProtocol':'-1','ipRanges':[{'cidrIp':'0.0.0.0/0'}]}]}" },
    /* A natural key alone. */
    { "Route.ec2.aws.upbound.io", .create = "CreateRoute", .delete = "DeleteRoute", .missing = "InvalidRoute.NotFound",
      .taken = "RouteAlreadyExists",
      .fixed = { "destinationCidrBlock", "DestinationCidrBlock", "destinationCidrBlock", RANGES },
      .mutable = { "gatewayId", "GatewayId", "gatewayId", { "igw-0000000a", "igw-0000000b", "igw-0000000c" } },
      .spec = "{'routeTableId':'rtb-0000000a'}", .item = "{'state':'active','origin':'CreateRoute'}", .keyed = true },
    /* A name, and tags. */
    { "KeyPair.ec2.aws.upbound.io", .id_path = "keyName", .id_param = "KeyName", .create = "ImportKeyPair",
      .delete = "DeleteKeyPair", .missing = "InvalidKeyPair.NotFound",
      .fixed = { "publicKey", "PublicKeyMaterial", "publicKey", { KEY "a", KEY "b", KEY "c" } }, .mutable = COLOUR,
      .spec = "{}", .item = "{}", .named = true },
};
