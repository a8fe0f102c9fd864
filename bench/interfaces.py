"""Winnow's API and dashboard, as a script uses them."""

import json
import subprocess
import time
import urllib.parse
import urllib.request
import uuid
from pathlib import Path

import peers


class Api:
    def __init__(self) -> None:
        self.url = peers.winnow("status")[0]["dashboard"]
        self.token = peers.run("user", "token").decode().strip()

    def fetch(self, path: str, body: dict | Path | None = None, **query: object) -> bytes:
        if isinstance(body, Path):
            query["filename"], data = body.name, body.read_bytes()
        else:
            data = None if body is None else json.dumps(body).encode()
        address = f"{self.url}/api/v1{path}?{urllib.parse.urlencode(query)}"
        request = urllib.request.Request(address, data, {"Authorization": f"Bearer {self.token}"})
        with urllib.request.urlopen(request) as reply:
            return reply.read()

    def __call__(self, path: str, body: dict | Path | None = None, **query: object):
        return json.loads(self.fetch(path, body, **query) or "null")

    def finish(self, path: str, **query: object) -> dict:
        """Asks for a run's page until the run is over."""
        while (page := self(path, **query))["run"] and not page.get("stop"):
            if page["run"]["status"] != "RUNNING":
                raise SystemExit(f"{path}: {page['run']}")
            time.sleep(0 if query else 0.25)
        return page

    def label(self, campaign: str, count: int) -> None:
        """Accepts the items that are in their text, each as soon as it comes."""
        while count > 0:
            if not (held := self(f"/campaigns/{campaign}/work", {"waitSeconds": 25})["session"]):
                continue
            state, session, lease = held["state"], f"/sessions/{held['id']}", held["lease"]
            while not state["stop"]:
                if item := state["pending"]:
                    action = dict(step=item["step"], action="GOOD" if item["span"] else "BAD")
                    state = self(f"{session}/actions", dict(action, lease=lease, key=str(uuid.uuid4())))
                    count -= 1
                else:
                    state = self(f"{session}/state", waitSeconds=25)


def open_pages(user: str, paths: list[str]) -> list[float]:
    """The seconds that each page takes to load in Chromium. The user gets a new password."""
    link = peers.run("user", "reset", user).decode().strip()
    command = ["node", peers.WINNOW.parent / "web-dashboard/e2e/open-pages.ts", link, *paths]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
