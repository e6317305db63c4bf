from e2e.kinds import Entry, Terraform
from e2e.kinds._ec2 import reader
from e2e.kinds._ec2_prefix_list import entries, modify

KIND = "ManagedPrefixListEntry.ec2.aws.upbound.io"


def entry(aws):
    ec2 = aws.client("ec2")
    made = ec2.create_managed_prefix_list(
        PrefixListName="sites", AddressFamily="IPv4", MaxEntries=2, Entries=[{"Cidr": "192.0.2.0/24"}]
    )
    id = made["PrefixList"]["PrefixListId"]

    def items():
        return [item | {"prefixListId": id, "name": f"{id},{item['cidr']}"} for item in entries(ec2, id)]

    return Entry(
        listed=False,
        terraform=Terraform(type="aws_ec2_managed_prefix_list_entry"),
        spec={"prefixListId": id, "cidr": "10.1.0.0/16", "description": "Head office"},
        **reader(items, "name", dict),
        create="ModifyManagedPrefixList/AddEntries",
        delete="ModifyManagedPrefixList/RemoveEntries",
        remove=lambda name: modify(ec2, id, RemoveEntries=[{"Cidr": name.partition(",")[2]}]),
        immutable={"cidr": "10.2.0.0/16"},
        replaced=True,
    )
