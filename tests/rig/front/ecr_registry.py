"""A registry's cache rules and creation templates, which moto lacks."""

from rig.front.call import AwsError, Call
from rig.front.hooks import after, instead

SORTS = {
    "PullThroughCacheRule": ("ecrRepositoryPrefix", "PullThroughCacheRule"),
    "RepositoryCreationTemplate": ("prefix", "Template"),
}


def _sort(call: Call) -> tuple[dict, str, str]:
    """The items that the call is about, the parameter that names one, and how its error codes start."""
    sort = next(sort for sort in SORTS if sort in call.action)
    return call.front.memory["ecr"].setdefault((sort, call.account, call.region), {}), *SORTS[sort]


@instead("ecr", *(f"Create{sort}" for sort in SORTS))
def create(call: Call) -> dict:
    items, name, code = _sort(call)
    prefix = call.params[name].removesuffix("/")
    if prefix in items:
        raise AwsError(f"{code}AlreadyExistsException", f"The prefix {prefix} is in use.")
    usual = {"imageTagMutability": "MUTABLE", "encryptionConfiguration": {"encryptionType": "AES256"}}
    items[prefix] = (usual if code == "Template" else {"registryId": call.account}) | call.params | {name: prefix}
    return {"repositoryCreationTemplate": items[prefix]} if code == "Template" else items[prefix]


@instead("ecr", *(f"{verb}{sort}" for sort in SORTS for verb in ("Update", "Delete")))
def change(call: Call) -> dict:
    items, name, code = _sort(call)
    if (prefix := call.params[name]) not in items:
        raise AwsError(f"{code}NotFoundException", f"Nothing has the prefix {prefix}.")
    if call.action.startswith("Delete"):
        del items[prefix]
        return {}
    if "imageTagMutability" in call.params:
        items[prefix].pop("imageTagMutabilityExclusionFilters", None)
    items[prefix] |= call.params
    return {}


@instead("ecr", *(f"Describe{sort}s" for sort in SORTS))
def describe(call: Call) -> dict:
    member = call.action.removeprefix("Describe")
    items, name, code = _sort(call)
    asked = call.params.get(f"{name}es", items)
    if missing := set(asked) - set(items):
        raise AwsError(f"{code}NotFoundException", f"Nothing has the prefix {min(missing)}.")
    found = {member[0].lower() + member[1:]: [items[prefix] for prefix in asked]}
    return found | ({"registryId": call.account} if code == "Template" else {})


@after("ecr", "GetRegistryScanningConfiguration")
def name_the_registry(call: Call, result: dict) -> None:
    result.setdefault("registryId", call.account)
