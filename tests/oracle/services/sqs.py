from oracle.reasons import SHARED

DEPARTURES = {
    "Queue.sqs": {"policy redrivePolicy redriveAllowPolicy": SHARED},
}
