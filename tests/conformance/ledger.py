"""What a run may have made, on disk: a first line about the run, then an object and its binding on each line."""

import fcntl
import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Self

from conformance.account import Account, Refusal


def _place(account: Account) -> dict:
    return {"account": account.id, "region": account.region, "endpoint": account.endpoint}


class Ledger:
    """It is locked while it is open, so a run that is alive is never cleaned up by another."""

    def __init__(self, path: Path, flags: int = 0):
        self.path, self.run = path, path.stem
        self._file = os.fdopen(os.open(path, os.O_RDWR | os.O_APPEND | flags, 0o600), "a+b")
        self._entries: dict[tuple[str, str | None], dict] = {}
        try:
            fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            self._file.close()
            raise

    @classmethod
    def begin(cls, folder: Path, run: str, account: Account) -> Self:
        folder.mkdir(parents=True, exist_ok=True)
        ledger = cls(folder / f"{run}.jsonl", os.O_CREAT | os.O_EXCL)
        ledger._append(_place(account))
        descriptor = os.open(folder, os.O_RDONLY)
        os.fsync(descriptor)
        os.close(descriptor)
        return ledger

    @classmethod
    def abandoned(cls, folder: Path, account: Account) -> Iterator[Self]:
        """Those of this account and region whose runs have ended."""
        for path in sorted(folder.glob("tt*.jsonl")):
            try:
                ledger = cls(path)
            except (BlockingIOError, FileNotFoundError):
                continue
            if ledger._read() == _place(account):
                yield ledger
            else:
                ledger._file.close()

    def _read(self) -> dict | None:
        """Returns the first line. A last line that a crash has cut short stands for a call that was never sent."""
        self._file.seek(0)
        text = self._file.read()
        whole = text[: text.rfind(b"\n") + 1]
        try:
            place, *records = [json.loads(line) for line in whole.splitlines()] or [None]
            for record in records:
                self._take(record)
        except (ValueError, KeyError, TypeError) as error:
            raise Refusal(f"the ledger {self.path} is damaged: {error!r}") from None
        self._file.truncate(len(whole))
        return place

    def _append(self, record: dict) -> None:
        self._file.write(json.dumps(record).encode() + b"\n")
        self._file.flush()
        os.fsync(self._file.fileno())

    def _take(self, record: dict) -> None:
        if "removed" in record:
            self._entries.pop(tuple(record["removed"]), None)
            return
        uid, id = self._key(record)
        if id and not record["binding"].get("intent"):
            self._entries.pop((uid, None), None)
        self._entries[uid, id] = record

    @staticmethod
    def _key(entry: dict) -> tuple[str, str | None]:
        """An open create has an entry of its own, until its outcome is known."""
        binding = entry["binding"]
        return entry["object"]["metadata"]["uid"], None if binding.get("intent") else binding.get("id")

    def knows(self, obj: dict) -> bool:
        return any(uid == obj["metadata"]["uid"] for uid, _ in self._entries)

    def note(self, obj: dict, binding: dict) -> None:
        """Returns once it is on disk."""
        record = {"object": obj, "binding": binding}
        known = self._entries.get(self._key(record))
        if not binding.get("id") and not binding.get("intent"):
            if known and not binding.get("doubt"):  # the create is known to have made nothing
                self.strike(known)
        elif not known or known["binding"] != binding:
            self._append(record)
            self._take(record)

    def strike(self, entry: dict) -> None:
        record = {"removed": self._key(entry)}
        self._append(record)
        self._take(record)

    def entries(self) -> list[dict]:
        """The newest first, and so each before what it depends on."""
        return list(reversed(self._entries.values()))

    def close(self) -> None:
        """The file stays only if something in it is left."""
        if not self._entries:
            self.path.unlink()
        self._file.close()
