"""A short form of `make chaos`, and the proof that its audit can fail."""

from chaos.run import Run
from rig import Pod, wait_for
from rig.managed import external_name


def test_a_short_chaos_run_passes_the_audit(new_trimtab):
    run = Run(new_trimtab(Pod), seed=1)
    while run.kills < 30 or len(run.audit.births()) < 15:
        run.step()
    assert run.finish() == []


def test_the_audit_finds_duplicates_when_creates_go_out_unrecorded(new_trimtab):
    run = Run(new_trimtab(Pod, env={"TRIMTAB_SABOTAGE": "intent"}), seed=1)
    run.mishaps.end()
    run.pod.arm("n0", "CreateVpc", "answered")
    run.workload.step()
    wait_for(run.pod.revive, what="the crash")
    assert "duplicate: VPC/n0 was made 2 times" in run.finish()


def test_the_audit_finds_a_leak_a_wrong_delete_and_a_stuck_object(new_trimtab, kube, aws):
    run = Run(new_trimtab(Pod), seed=1)
    run.mishaps.end()
    run.workload.step()
    kube.wait_ready([wish.obj for wish in run.workload.wishes])
    table = external_name(kube.get("RouteTable", "n0"))
    run.pod.stop()
    assert run.audit.wrong_deletes() + run.audit.stuck() + run.audit.differences() == []

    ec2 = aws.client("ec2", key=aws.key)
    for association in ec2.describe_route_tables(RouteTableIds=[table])["RouteTables"][0]["Associations"]:
        aws.client("ec2").disassociate_route_table(AssociationId=association["RouteTableAssociationId"])
    ec2.delete_route_table(RouteTableId=table)
    stray = aws.client("ec2").create_vpc(CidrBlock="10.0.0.0/16")["Vpc"]["VpcId"]
    run.workload.delete(run.workload.wishes[0])
    assert run.audit.wrong_deletes() == [f"wrong delete: DeleteRouteTable of {table}"]
    assert f"leak: {stray}" in run.audit.differences()
    assert len(run.audit.stuck()) == 1
