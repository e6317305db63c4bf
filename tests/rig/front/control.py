"""The front as tests see it, and the path of a request through it."""

import datetime
import functools
import os
import threading
import traceback
from collections import defaultdict
from collections.abc import Callable
from typing import Any, Self
from urllib.parse import urlsplit

import boto3
from botocore.awsrequest import AWSRequest
from botocore.config import Config

from rig.front import auth, backend, engine, faults, routing, sqs
from rig.front.auth import ACCOUNT, Key
from rig.front.call import AwsError, Call, Reply, Request
from rig.front.decode import decode
from rig.front.lag import Lag
from rig.front.server import Server
from rig.process import clean_environment
from rig.waiting import TIMEOUT, wait_for

REGION = "us-east-1"


class Front:
    """A context manager. The emulators' state is global, so a process has one at a time.

    An `action` is a name such as "CreateVpc" or "ec2:CreateVpc", with shell wildcards. Each fault also takes `times`
    (1 by default, None for until cleared) and `when`, a predicate on the Call, and returns a faults.Fault.
    """

    def __init__(self, host: str = "127.0.0.1") -> None:
        environment = clean_environment()
        os.environ.clear()  # moto and botocore read it directly
        os.environ.update(environment)
        self.key = Key()
        self._own_keys: dict[str, Key] = {}
        self._clients: dict[tuple, Any] = {}
        self._session = boto3.Session()
        self._lock = threading.Lock()
        self.changed = threading.Condition(self._lock)  # notified after each write
        self._faults: list[faults.Fault] = []
        self.lags: list[Lag] = []
        self.reset()
        self._server = Server(self._answer, self.now, host=host)
        self.url = self._server.url

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.clear_faults()
        self._server.close()

    def reset(self) -> None:
        """Empties every account, and forgets calls, faults, settings and added keys."""
        self.clear_faults()
        with self._lock:
            backend.reset()
            self.keys = {key.id: key for key in (self.key, *self._own_keys.values())}
            self.memory: dict[str, dict] = defaultdict(dict)  # for hooks to keep state in, each under its own name
            self.choices: list[backend.Choice] = []
            self.listeners: list[Callable[[Call], None]] = []  # told of each write that was executed
            self.crashes: list[str] = []
            self.skew = 0.0  # seconds by which the front's clock is ahead
            self.page_size: int | None = None
            self.empty_pages = False
            self._calls: list[Call] = []
            self.actions: set[tuple[str, str]] = set()  # the service and action of trimtab's calls, forgotten or not
            self.answers: set[tuple[str, str]] = set()  # likewise, "service:action" and who answered it

    def use(self, name: str, *actions: str, hooks: bool = True) -> None:
        """Until the next reset, sends these actions ("ecs:*"; all if none is given) to the back end of that name.

        Hooks that were written for another back end do not run, and none does if `hooks` is false.
        """
        self.choices.append(backend.Choice(name, actions or ("*",), hooks))

    def now(self) -> datetime.datetime:
        return datetime.datetime.now(datetime.UTC) + datetime.timedelta(seconds=self.skew)

    def add_key(self, account: str = ACCOUNT, **fields: Any) -> Key:
        key = Key(account=account, **fields)
        self.keys[key.id] = key
        return key

    def expire_key(self, id: str, seconds: float = 0) -> datetime.datetime:
        self.memory["expiry"][id] = self.now() + datetime.timedelta(seconds=seconds)
        return self.memory["expiry"][id]

    def remove_key(self, key: Key) -> None:
        del self.keys[key.id]

    def client(self, service: str, region: str = REGION, *, account: str = ACCOUNT, key: Key | None = None) -> Any:
        """A boto3 client that never retries. Faults, skew and the record pass it by, unless it is given a `key`."""
        if key is None:
            if account not in self._own_keys:
                self._own_keys[account] = self.add_key(account, own=True)
            key = self._own_keys[account]
        if (service, region, key) not in self._clients:
            client = self._session.client(
                service,
                region,
                endpoint_url=self.url,
                aws_access_key_id=key.id,
                aws_secret_access_key=key.secret,
                aws_session_token=key.token,
                config=Config(
                    retries={"total_max_attempts": 1},
                    proxies={},
                    parameter_validation=False,
                    inject_host_prefix=False,
                    s3={"addressing_style": "path"},
                ),
            )
            client.meta.events.register("before-sign", self._keep_on_front)
            self._clients[service, region, key] = client
        return self._clients[service, region, key]

    def calls(self, action: str = "*", *, own: bool = False, **fields: Any) -> list[Call]:
        """trimtab's calls in order of arrival, and the tests' too if `own`. `fields` select by Call's attributes."""
        return [
            call
            for call in list(self._calls)
            if (own or not call.own) and call.matches(action) and all(getattr(call, k) == v for k, v in fields.items())
        ]

    def writes(self, action: str = "*", **fields: Any) -> list[Call]:
        return self.calls(action, write=True, **fields)

    def wait_calls(self, action: str, count: int = 1, timeout: float = TIMEOUT, **fields: Any) -> list[Call]:
        __tracebackhide__ = True
        wait_for(lambda: len(self.calls(action, **fields)) >= count, timeout, f"{count} call(s) of {action} {fields}")
        return self.calls(action, **fields)

    def forget_calls(self) -> None:
        self._calls = []

    def throttle(self, action: str, **options: Any) -> faults.Fault:
        """Answers with the throttling error of the call's protocol."""
        return self.inject(faults.Throttle(action, **options))

    def limit(self, action: str, burst: float, rate: float, when: Any = None) -> faults.Fault:
        """Throttles as a token bucket does, with one bucket for each account, region and action."""
        buckets = faults.Buckets(burst, rate)
        return self.throttle(action, times=None, when=lambda call: (not when or when(call)) and buckets.is_empty(call))

    def delay(self, action: str, seconds: float) -> faults.Fault:
        """Every such call takes that much longer."""
        return self.inject(faults.Delay(action, seconds))

    def serve_also(self) -> Server:
        """A second server on the same port, for a thread that has entered another network namespace."""
        return Server(self._answer, self.now, self._server.server_port)

    def fail(
        self,
        action: str,
        code: str | None = None,
        status: int | None = None,
        *,
        message: str = "The test asked for this error.",
        executed: bool = False,
        **options: Any,
    ) -> faults.Fault:
        """Answers with an error: a 500 InternalError by default, and a 400 if only a code is given."""
        error = AwsError(code or "InternalError", message, status or (400 if code else 500))
        return self.inject(faults.Failure(action, error, executed, **options))

    def lose_reply(self, action: str, **options: Any) -> faults.Fault:
        """Executes the call and hangs up."""
        return self.inject(faults.RawReply(action, None, executed=True, **options))

    def drop_request(self, action: str, **options: Any) -> faults.Fault:
        """Hangs up without executing the call."""
        return self.inject(faults.RawReply(action, None, executed=False, **options))

    def canned(
        self,
        action: str,
        body: str | bytes,
        status: int = 200,
        *,
        headers: dict[str, str] | None = None,
        executed: bool = False,
        **options: Any,
    ) -> faults.Fault:
        """Answers with exactly these bytes."""
        reply = Reply(status, headers or {}, body.encode() if isinstance(body, str) else body)
        return self.inject(faults.RawReply(action, reply, executed, **options))

    def hold(self, action: str, *, executed: bool = False, **options: Any) -> faults.Hold:
        """Blocks the call, before or after it is `executed`, until release() or drop()."""
        return self.inject(faults.Hold(action, executed, **options))

    def lag(self, action: str = "*", *, reads: int | None = None, times: int | None = None, **options: Any) -> Lag:
        """Hides what these calls create, each from that many later calls or until release(). It strikes every call."""
        self.lags.append(Lag(action, reads, times=times, **options))
        return self.lags[-1]

    def clear_faults(self) -> None:
        """Ends every fault. Calls that are still held are dropped."""
        for fault in self._faults + self.lags:
            if isinstance(fault, faults.Hold) and not fault.cleared:
                fault.drop()
            fault.clear()
        self._faults, self.lags = [], []

    def inject[F: faults.Fault](self, fault: F) -> F:
        self._faults.append(fault)
        return fault

    def _keep_on_front(self, request: AWSRequest, **_: object) -> None:
        """S3 Control's endpoint rules put the account id before the host, whatever the configuration."""
        request.url = urlsplit(request.url)._replace(netloc=urlsplit(self.url).netloc).geturl()

    def _answer(self, request: Request) -> Reply | None:
        call = Call(self, request)
        reply = self._guarded(call, self._admit)
        with self._lock:
            self._calls.append(call)
            if call.action and call.request.headers.get("User-Agent", "").startswith("trimtab/"):
                self.actions.add((call.service, call.action))
            fault = None if reply or call.own else next((fault for fault in self._faults if fault.claim(call)), None)
        if reply is None:
            proceed = functools.partial(self._guarded, call, self._execute)
            reply = fault.strike(call, proceed) if fault else proceed()
        if reply and not isinstance(fault, faults.RawReply):
            name = "x-amz-request-id" if call.service.startswith("s3") else "x-amzn-requestid"
            others = {k: v for k, v in reply.headers.items() if k.lower() not in ("x-amzn-requestid", name)}
            reply = Reply(reply.status, others | {name: call.request_id}, reply.body)
        call.status = reply and reply.status
        if call.answered_by and not call.own:
            self.answers.add((f"{call.service}:{call.action}", call.answered_by))
        return reply

    def _execute(self, call: Call) -> Reply | None:
        if call.matches("sqs:ReceiveMessage") and not sqs.await_messages(call):
            return None
        reply = engine.execute(call)
        if call.write and call.executed:
            for listener in self.listeners:
                listener(call)
            self.changed.notify_all()
        return reply

    def _guarded(self, call: Call, step: Any) -> Reply | None:
        """Runs a step alone, and turns what it raises into a reply."""
        with self._lock:
            try:
                return step(call)
            except AwsError as error:
                return faults.refuse(call, error)
            except Exception as error:
                self.crashes.append(f"{call!r}\n{traceback.format_exc()}")
                return faults.refuse(call, AwsError("InternalError", f"The front crashed: {error!r}", 500))

    def _admit(self, call: Call) -> None:
        """Fills in what the request says. A wrong signature is reported ahead of wrong parameters."""
        unsigned = "Authorization" not in call.request.headers
        if unsigned and dict(routing.form(call.request)).get("Action") == "AssumeRoleWithWebIdentity":
            call.service, call.protocol, call.region = "sts", "query", REGION
            call.operation = routing.find_operation(routing.service_model("sts"), call.request)
            call.action, call.params = call.operation.name, decode(call.operation, call.request)
            return
        claim = auth.parse_authorization(call.request)
        call.key, call.region = claim["key"], claim["region"]
        if key := self.keys.get(call.key):
            call.account, call.own = key.account, key.own
        model = routing.find_service(claim["service"], call.request)
        call.service, call.protocol = model.service_name, model.protocol
        try:
            call.operation = routing.find_operation(model, call.request)
            call.action = call.operation.name
            call.params = decode(call.operation, call.request)
        finally:
            auth.verify(call, claim, key, datetime.datetime.now(datetime.UTC) if call.own else self.now())
