"""Where a service's module says how AWS differs from moto.

Each decorator takes a service and any number of actions, with shell wildcards. Hooks run one call at a time, in the
order of registration, and refuse a call by raising AwsError.

    @before   fn(call)             checks the call, or changes call.params before moto sees them
    @instead  fn(call) -> result   answers in moto's place; the last one registered wins
    @after    fn(call, result)     changes the result of a successful call, or moto's state
    @around   fn(call, proceed)    wraps all of the above: returns proceed()'s result, or another
"""

import functools
from collections.abc import Callable
from fnmatch import fnmatchcase


class Registry:
    def __init__(self) -> None:
        self._hooks: list[tuple[str, tuple[str, ...], Callable]] = []
        self.find = functools.cache(self._find)

    def __call__(self, service: str, *actions: str) -> Callable[[Callable], Callable]:
        def register(hook: Callable) -> Callable:
            self._hooks.append((service, actions, hook))
            self.find.cache_clear()
            return hook

        return register

    def _find(self, service: str, action: str) -> list[Callable]:
        return [
            hook
            for owner, patterns, hook in self._hooks
            if owner == service and any(fnmatchcase(action, pattern) for pattern in patterns)
        ]


before = Registry()
instead = Registry()
after = Registry()
around = Registry()
