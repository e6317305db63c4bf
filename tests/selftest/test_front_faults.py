"""Each fault fires, ends when it should, and spares the tests' own client."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from botocore.exceptions import ConnectionClosedError

from rig.front import hooks

CREATE = "CreateInternetGateway"


def gateways(aws):
    return len(aws.client("ec2").describe_internet_gateways()["InternetGateways"])


def test_throttling_lasts_for_the_given_calls(aws, ec2, refused):
    fault = aws.throttle("ec2:Create*", times=2)
    aws.client("ec2").create_internet_gateway()
    ec2.describe_vpcs()
    for _ in range(2):
        with refused("RequestLimitExceeded"):
            ec2.create_internet_gateway()
    ec2.create_internet_gateway()
    assert [call.status for call in aws.writes()] == [503, 503, 200]
    assert (fault.hits, gateways(aws)) == (2, 2)


def test_an_error_lasts_until_cleared_and_picks_its_calls(aws, ec2, refused):
    with aws.fail("CreateVpc", "VpcLimitExceeded", times=None, when=lambda call: call.params["CidrBlock"][1] == "0"):
        ec2.create_vpc(CidrBlock="172.16.0.0/16")
        for _ in range(3):
            with refused("VpcLimitExceeded"):
                ec2.create_vpc(CidrBlock="10.0.0.0/16")
    ec2.create_vpc(CidrBlock="10.0.0.0/16")


@pytest.mark.parametrize("executed", [False, True])
def test_a_server_error(aws, ec2, refused, executed):
    fault = aws.fail(CREATE, executed=executed)
    with refused("InternalError"):
        ec2.create_internet_gateway()
    assert (fault.wait().status, gateways(aws)) == (500, executed)


@pytest.mark.parametrize(("fault", "created"), [("lose_reply", 1), ("drop_request", 0)])
def test_a_dropped_connection(aws, ec2, fault, created):
    getattr(aws, fault)(CREATE)
    with pytest.raises(ConnectionClosedError):
        ec2.create_internet_gateway()
    [call] = aws.calls()
    assert (call.status, call.executed, gateways(aws)) == (None, created, created)


def test_a_canned_reply(aws, ec2):
    aws.canned("DescribeVpcs", "<R><vpcSet><item><vpcId>odd</vpcId></item></vpcSet></R>")
    assert ec2.describe_vpcs()["Vpcs"] == [{"VpcId": "odd"}]


@pytest.mark.parametrize("executed", [False, True])
def test_a_hold_blocks_that_call_only(aws, ec2, executed):
    with ThreadPoolExecutor() as pool, aws.hold(CREATE, executed=executed) as hold:
        reply = pool.submit(ec2.create_internet_gateway)
        hold.wait()
        assert (gateways(aws), reply.done()) == (executed, False)
        hold.release()
        reply.result()
    assert gateways(aws) == 1


def test_a_call_still_held_at_reset_is_never_executed(aws, ec2):
    with ThreadPoolExecutor() as pool, aws.hold(CREATE) as hold:
        reply = pool.submit(ec2.create_internet_gateway)
        hold.wait()
        aws.reset()
        assert isinstance(reply.exception(), ConnectionClosedError)
    assert gateways(aws) == 0


def test_lag_for_a_number_of_reads(aws, ec2, refused):
    lag = aws.lag("CreateVpc", reads=2)
    vpc = ec2.create_vpc(CidrBlock="10.0.0.0/16")["Vpc"]["VpcId"]
    by_id = [{"Name": "vpc-id", "Values": [vpc]}]
    assert aws.client("ec2").describe_vpcs(Filters=by_id)["Vpcs"]
    ec2.describe_vpcs(Filters=[{"Name": "is-default", "Values": ["true"]}])
    assert not ec2.describe_vpcs(Filters=by_id)["Vpcs"]
    with refused("InvalidVpcID.NotFound"):
        ec2.create_subnet(VpcId=vpc, CidrBlock="10.0.0.0/24")
    assert ec2.describe_vpcs(Filters=by_id)["Vpcs"]
    assert lag.misses == 2


def test_lag_hides_routes_and_associations_until_released(aws, ec2, net):
    def seen(table):
        [found] = ec2.describe_route_tables(RouteTableIds=[table])["RouteTables"]
        return sum(route["GatewayId"] == net.gateway for route in found["Routes"]), len(found["Associations"])

    other = ec2.create_route_table(VpcId=net.vpc)["RouteTable"]["RouteTableId"]
    ec2.create_route(RouteTableId=other, DestinationCidrBlock="0.0.0.0/0", GatewayId=net.gateway)
    with aws.lag():
        ec2.create_route(RouteTableId=net.table, DestinationCidrBlock="0.0.0.0/0", GatewayId=net.gateway)
        ec2.associate_route_table(RouteTableId=net.table, SubnetId=net.subnet)
        assert (seen(net.table), seen(other)) == ((0, 0), (1, 0))
        by_subnet = [{"Name": "association.subnet-id", "Values": [net.subnet]}]
        assert not ec2.describe_route_tables(Filters=by_subnet)["RouteTables"]
    assert seen(net.table) == (1, 1)


def test_a_crash_in_a_hook_is_kept_for_teardown(aws, ec2, refused, monkeypatch):
    monkeypatch.setattr(hooks, "before", hooks.Registry())
    hooks.before("ec2", "DescribeVpcs")(lambda call: 1 / 0)
    with refused("InternalError"):
        ec2.describe_vpcs()
    assert "ZeroDivisionError" in aws.crashes.pop()
