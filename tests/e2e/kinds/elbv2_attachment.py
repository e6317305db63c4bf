from e2e.kinds import Entry
from e2e.kinds._ec2 import make_vpc
from e2e.kinds._elbv2 import make_target_group, targets

KIND = "LBTargetGroupAttachment.elbv2.aws.upbound.io"


def entry(aws):
    elb = aws.client("elbv2")
    group = make_target_group(elb, "web", make_vpc(aws.client("ec2")))
    elb.register_targets(TargetGroupArn=group, Targets=[{"Id": "10.0.0.5"}])

    def read(name):
        found = {f"{group},{id},{port}": {"targetId": id, "port": port} for id, port in targets(elb, group)}
        return found[name] | {"targetGroupArn": group} if name in found else None

    return Entry(
        spec={"targetGroupArn": group, "targetId": "10.0.0.5", "port": 8080},
        read=read,
        count=lambda: len(targets(elb, group)),
        create="RegisterTargets",
        delete="DeregisterTargets",
        remove=lambda _: elb.deregister_targets(TargetGroupArn=group, Targets=[{"Id": "10.0.0.5", "Port": 8080}]),
        immutable={"port": 9090},
        replaced=True,
    )
