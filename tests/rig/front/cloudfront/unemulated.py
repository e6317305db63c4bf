"""What neither emulator has: origin access identities, field-level encryption and real-time log configurations."""

import copy
import secrets
from dataclasses import dataclass

from rig.front.call import AwsError, Call
from rig.front.hooks import instead


@dataclass(frozen=True)
class Sort:
    """A resource that is one configuration with a CallerReference, under an id and an ETag."""

    noun: str  # as in its create and its errors
    member: str  # of replies
    config: str
    plural: str
    id_prefix: str

    def stored(self, call: Call) -> dict:
        return call.front.memory[f"cloudfront {self.noun}"].setdefault(call.account, {})

    def find(self, call: Call) -> dict:
        if not (found := self.stored(call).get(call.params["Id"])):
            raise AwsError(f"NoSuch{self.noun}", "The specified resource does not exist.", 404)
        if call.write and call.params.get("IfMatch") != found["ETag"]:
            code = ("PreconditionFailed", 412) if "IfMatch" in call.params else ("InvalidIfMatchVersion", 400)
            raise AwsError(code[0], "The If-Match version is not the present one.", code[1])
        return found

    def view(self, call: Call, record: dict) -> dict:
        [name] = call.operation.output_shape.members.keys() & {self.member, self.config}
        shown = record if name == self.member else record[self.config]
        return {name: fitted(call.operation.output_shape.members[name], shown), "ETag": record["ETag"]}

    def create(self, call: Call) -> dict:
        given = call.params[self.config]
        for other in self.stored(call).values():
            if self is IDENTITY and other[self.config] == given:
                return self.view(call, other)
            if any(other[self.config][name] == given[name] for name in given.keys() & {"Name", "CallerReference"}):
                raise AwsError(f"{self.noun}AlreadyExists", "The specified resource already exists.", 409)
        record = {"Id": new_id(self.id_prefix), "S3CanonicalUserId": secrets.token_hex(48)}
        self.stored(call)[record["Id"]] = record
        return self.write(call, record)

    def write(self, call: Call, record: dict) -> dict:
        record |= {self.config: call.params[self.config], "ETag": new_id("E"), "LastModifiedTime": call.front.now()}
        return self.view(call, record)

    def get(self, call: Call) -> dict:
        return self.view(call, self.find(call))

    def update(self, call: Call) -> dict:
        record = self.find(call)
        if record[self.config]["CallerReference"] != call.params[self.config]["CallerReference"]:
            raise AwsError("IllegalUpdate", "The update contains modifications that are not allowed.")
        return self.write(call, record)

    def delete(self, call: Call) -> dict:
        del self.stored(call)[self.find(call)["Id"]]
        return {}

    def list(self, call: Call) -> dict:
        [(name, shape)] = call.operation.output_shape.members.items()
        items = [fitted(shape.members["Items"].member, each | each[self.config]) for each in self.stored(call).values()]
        return {name: fitted(shape, ONE_PAGE | {"Quantity": len(items), "Items": items or None})}


ONE_PAGE = {"Marker": "", "MaxItems": 100, "IsTruncated": False}
OAI, FLE = "CloudFrontOriginAccessIdentit", "FieldLevelEncryption"
IDENTITY = Sort(f"{OAI}y", f"{OAI}y", f"{OAI}yConfig", f"{OAI}ies", "E")
PROFILE = Sort(f"{FLE}Profile", f"{FLE}Profile", f"{FLE}ProfileConfig", f"{FLE}Profiles", "P")
CONFIG = Sort(f"{FLE}Config", FLE, f"{FLE}Config", f"{FLE}Configs", "C")

for sort in (IDENTITY, PROFILE, CONFIG):
    instead("cloudfront", f"Create{sort.noun}")(sort.create)
    instead("cloudfront", f"Get{sort.member}", f"Get{sort.config}")(sort.get)
    instead("cloudfront", f"Update{sort.noun}")(sort.update)
    instead("cloudfront", f"Delete{sort.noun}")(sort.delete)
    instead("cloudfront", f"List{sort.plural}")(sort.list)


def new_id(prefix: str) -> str:
    return prefix + secrets.token_hex(7)[:13].upper()


def fitted(shape, values: dict) -> dict:
    return copy.deepcopy({name: value for name, value in values.items() if name in shape.members})


def log_configs(call: Call) -> dict:
    return call.front.memory["cloudfront log configs"].setdefault(call.account, {})


def log_config(call: Call) -> dict:
    name = call.params.get("Name") or call.params["ARN"].partition("/")[2]
    if name not in log_configs(call):
        raise AwsError("NoSuchRealtimeLogConfig", "The real-time log configuration does not exist.", 404)
    return log_configs(call)[name]


@instead("cloudfront", "CreateRealtimeLogConfig")
def create_log_config(call: Call) -> dict:
    name = call.params["Name"]
    if name in log_configs(call):
        raise AwsError("RealtimeLogConfigAlreadyExists", "A configuration with this name already exists.", 409)
    log_configs(call)[name] = call.params | {"ARN": f"arn:aws:cloudfront::{call.account}:realtime-log-config/{name}"}
    return get_log_config(call)


@instead("cloudfront", "GetRealtimeLogConfig")
def get_log_config(call: Call) -> dict:
    return {"RealtimeLogConfig": copy.deepcopy(log_config(call))}


@instead("cloudfront", "UpdateRealtimeLogConfig")
def update_log_config(call: Call) -> dict:
    if missing := {"EndPoints", "Fields", "SamplingRate"} - call.params.keys():
        raise AwsError("InvalidArgument", f"An update needs every parameter, and lacks {sorted(missing)}.")
    log_config(call).update(call.params)
    return get_log_config(call)


@instead("cloudfront", "DeleteRealtimeLogConfig")
def delete_log_config(call: Call) -> dict:
    del log_configs(call)[log_config(call)["Name"]]
    return {}


@instead("cloudfront", "ListRealtimeLogConfigs")
def list_log_configs(call: Call) -> dict:
    return {"RealtimeLogConfigs": ONE_PAGE | {"Items": copy.deepcopy(list(log_configs(call).values()))}}
