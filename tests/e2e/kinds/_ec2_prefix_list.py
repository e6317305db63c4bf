"""Prefix lists as boto3 finds them."""


def lists(ec2) -> list[dict]:
    """The account's own live lists."""
    found = ec2.describe_managed_prefix_lists()["PrefixLists"]
    return [item for item in found if item["OwnerId"] != "AWS" and not item["State"].startswith("delete")]


def entries(ec2, id: str) -> list[dict]:
    """In the shape of a spec, and sorted."""
    found = ec2.get_managed_prefix_list_entries(PrefixListId=id)["Entries"]
    return sorted(({"cidr": e["Cidr"], "description": e.get("Description")} for e in found), key=lambda e: e["cidr"])


def modify(ec2, id: str, **change) -> None:
    [item] = ec2.describe_managed_prefix_lists(PrefixListIds=[id])["PrefixLists"]
    ec2.modify_managed_prefix_list(PrefixListId=id, CurrentVersion=item["Version"], **change)
