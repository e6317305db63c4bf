import ipaddress

from e2e.kinds import Entry
from e2e.kinds._ec2 import ipv6_block, make_group, make_subnet, make_vpc, members, reader, untag

KIND = "NetworkInterface.ec2.aws.upbound.io"


def view(item):
    v4, v6 = (
        [a["PrivateIpAddress"] for a in item["PrivateIpAddresses"]],
        [a["Ipv6Address"] for a in item["Ipv6Addresses"]],
    )
    prefixes4, prefixes6 = ([p[f"Ipv{n}Prefix"] for p in item.get(f"Ipv{n}Prefixes", [])] for n in (4, 6))
    return members(item, "subnetId", "description", "sourceDestCheck", "interfaceType") | {
        "securityGroups": [group["GroupId"] for group in item["Groups"]],
        "privateIp": item["PrivateIpAddress"],
        "privateIps": v4,
        "privateIpList": v4,
        "privateIpsCount": len(v4) - 1,
        "ipv4Prefixes": prefixes4,
        "ipv4PrefixCount": len(prefixes4),
        "ipv6Addresses": v6,
        "ipv6AddressList": v6,
        "ipv6AddressCount": len(v6),
        "ipv6Prefixes": prefixes6,
        "ipv6PrefixCount": len(prefixes6),
        "enablePrimaryIpv6": any(address["IsPrimaryIpv6"] for address in item["Ipv6Addresses"]),
    }


def entry(aws):
    ec2 = aws.client("ec2")
    vpc = make_vpc(ec2, AmazonProvidedIpv6CidrBlock=True)
    block = next(ipaddress.ip_network(ipv6_block(ec2.describe_vpcs(VpcIds=[vpc])["Vpcs"][0])).subnets(new_prefix=64))
    subnet = ec2.create_subnet(VpcId=vpc, CidrBlock="10.0.1.0/24", Ipv6CidrBlock=str(block))["Subnet"]["SubnetId"]
    web, mail = make_group(ec2, vpc, "web"), make_group(ec2, vpc, "mail")
    counts = ("privateIpsCount", "ipv4PrefixCount", "ipv6AddressCount", "ipv6PrefixCount")
    named = {
        "privateIps": ["10.0.1.50", "10.0.1.52"],
        "ipv4Prefixes": ["10.0.1.128/28"],
        "ipv6Addresses": [str(block[100])],
        "ipv6Prefixes": [f"{block[9 << 48]}/80"],
    }
    ordered = {"privateIpList": ["10.0.1.50", "10.0.1.9"], "ipv6AddressList": [str(block[201]), str(block[200])]}

    def interfaces():
        return [item | {"Tags": item["TagSet"]} for item in ec2.describe_network_interfaces()["NetworkInterfaces"]]

    return Entry(
        spec={
            "subnetId": subnet,
            "interfaceType": "interface",
            "description": "Front door",
            "securityGroups": [web],
            "sourceDestCheck": False,
            "privateIps": ["10.0.1.50", "10.0.1.51"],
        },
        **reader(interfaces, "NetworkInterfaceId", view),
        create="CreateNetworkInterface",
        delete="DeleteNetworkInterface",
        remove=lambda name: ec2.delete_network_interface(NetworkInterfaceId=name),
        changes=[
            {"description": "", "securityGroups": [mail, web], "sourceDestCheck": True} | named,
            dict.fromkeys(named) | dict.fromkeys(counts, 3),
            dict.fromkeys(counts, 0),
            dict.fromkeys(counts) | ordered | {"enablePrimaryIpv6": True},
        ],
        drifts=[
            lambda name: ec2.modify_network_interface_attribute(NetworkInterfaceId=name, Groups=[web]),
            lambda name: ec2.assign_private_ip_addresses(NetworkInterfaceId=name, SecondaryPrivateIpAddressCount=1),
            untag(ec2),
        ],
        immutable={"subnetId": make_subnet(ec2, vpc, "10.0.2.0/24")},
    )
