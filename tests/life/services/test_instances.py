"""What instances and their interfaces do beyond the common life, in virtual time."""

import pytest
from moto.ec2.models import ec2_backends

from life.shorthand import change, delete, make, until
from life.simulation import unsettled
from rig.front import ACCOUNT, REGION
from rig.front.ec2 import launch
from rig.managed import edit, external_name


def test_an_instance_store_volume_that_is_added_needs_a_new_instance(aws, subject):
    it = subject("ec2/instance")
    first = external_name(make(it))
    it.patch({"ephemeralBlockDevice": [{"deviceName": "/dev/sdb", "virtualName": "ephemeral0"}]})
    until(it, "Synced", "ephemeralBlockDevice is [] in AWS")
    it.kube.patch(it.obj, {"metadata": {"annotations": {"trimtab/replace": first}}})
    it.world.wait(it.obj, lambda obj: unsettled(obj) or external_name(obj) == first)
    mappings = [call.params.get("BlockDeviceMappings") for call in aws.writes("RunInstances")]
    assert mappings == [None, [{"DeviceName": "/dev/sdb", "VirtualName": "ephemeral0"}]]


def test_a_processor_feature_that_is_not_reported_is_off(subject):
    it = subject("ec2/instance")
    make(it)
    assert change(it, cpuOptions={"nestedVirtualization": "disabled", "amdSevSnp": "disabled"}) == []
    calls = change(it, cpuOptions={"nestedVirtualization": "enabled"})
    assert [call.action for call in calls] == ["StopInstances", "ModifyInstanceCpuOptions", "StartInstances"]
    it.patch({"cpuOptions": {"amdSevSnp": "enabled"}})
    until(it, "Synced", "cpuOptions.amdSevSnp is")


def test_metadata_options_change_before_their_endpoint_is_disabled(subject):
    it = subject("ec2/instance")
    id = external_name(make(it))
    calls = change(it, metadataOptions={"httpEndpoint": "disabled", "httpPutResponseHopLimit": 3})
    assert [call.params for call in calls] == [
        {"InstanceId": id, "HttpEndpoint": "enabled", "HttpPutResponseHopLimit": 3},
        {"InstanceId": id, "HttpEndpoint": "disabled"},
    ]


def answer(aws, action: str, body: str):
    return aws.canned(action, f"<{action}Response>{body}</{action}Response>".encode(), 200, times=None)


def test_a_refusal_of_credits_inside_a_reply_is_reported(aws, subject):
    it = subject("ec2/instance")
    make(it)
    error = "<error><code>InstanceCreditSpecification.NotSupported</code><message>No.</message></error>"
    name = "unsuccessfulInstanceCreditSpecificationSet"
    with answer(aws, "ModifyInstanceCreditSpecification", f"<{name}><item>{error}</item></{name}>"):
        it.patch({"creditSpecification": {"cpuCredits": "standard"}})
        until(it, "Synced", "InstanceCreditSpecification.NotSupported")


def test_the_root_disk_of_an_image_that_names_a_partition(aws, subject):
    it = subject("ec2/instance")
    disk = "<item><deviceName>/dev/xvda</deviceName><ebs><volumeType>gp2</volumeType></ebs></item>"
    image = f"<imageId>{it.spec['ami']}</imageId><rootDeviceName>/dev/xvda1</rootDeviceName>"
    reply = f"<imagesSet><item>{image}<blockDeviceMapping>{disk}</blockDeviceMapping></item></imagesSet>"
    with answer(aws, "DescribeImages", reply):
        make(it, rootBlockDevice={"volumeSize": 30})
    [mapping] = aws.writes("RunInstances")[0].params["BlockDeviceMappings"]
    assert mapping["DeviceName"] == launch.ROOT_DEVICE


@pytest.mark.parametrize(("example", "subnet"), [("ec2/instance", "dual"), ("ec2/network_interface", "subnet")])
def test_a_lower_count_spares_the_primary_ipv6_address(aws, subject, example, subnet):
    it = subject(example)
    shown = make(it, subnetId=it.known[subnet]["id"], ipv6AddressCount=1)["status"]["atProvider"]
    change(it, ipv6AddressCount=2, enablePrimaryIpv6=True)
    card = ec2_backends[ACCOUNT][REGION].enis[shown.get("primaryNetworkInterfaceId", shown["id"])]
    card.ipv6_addresses.reverse()  # AWS lists them in any order
    change(it, ipv6AddressCount=1)
    assert card.ipv6_addresses == shown["ipv6Addresses"]
    it.kube.patch(it.obj, edit(ipv6AddressCount=0))
    until(it, "Synced", "the primary IPv6 address cannot be removed")


def test_an_interface_leaves_a_group_that_an_attachment_adds(aws, subject):
    it = subject("ec2/network_interface")
    made = make(it)
    groups = [*made["spec"]["forProvider"]["securityGroups"], it.known["web"]["id"]]
    aws.client("ec2").modify_network_interface_attribute(NetworkInterfaceId=external_name(made), Groups=groups)
    aws.forget_calls()
    it.world.rest(it.obj)
    assert sorted(it.get()["status"]["atProvider"]["securityGroups"]) == sorted(groups)
    assert aws.writes() == []


def test_an_attachment_names_the_list_that_it_rewrites(subject):
    it, notes = subject("ec2/network_interface_sg_attachment"), []
    send = it.world._call
    it.world._call = lambda obj, call: notes.append(call["note"].get("rewrites")) or send(obj, call)
    make(it)
    delete(it)
    assert notes == [f"groups of {it.spec['networkInterfaceId']}"] * 2


def test_a_secondary_interface_gets_one_address_unless_it_asks_for_more(aws, subject):
    interface = {"secondarySubnetId": "ss-0123456789abcdef0", "networkCardIndex": 1}
    make(subject("ec2/instance"), secondaryNetworkInterface=[interface, interface | {"privateIpAddressCount": 2}])
    [call] = aws.writes("RunInstances")
    assert [each.get("PrivateIpAddressCount") for each in call.params["SecondaryInterfaces"]] == [1, 2]
