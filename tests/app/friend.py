"""The other player of a match, at the far end of a real server."""

import json
from urllib.request import ProxyHandler, Request, build_opener


class Friend:
    def __init__(self, url, name="Bo"):
        self.url, self.token, self.id = url, "", ""
        self.token = self.ask("/players", name=name)["token"]

    def ask(self, path, method="POST", **body):
        data = json.dumps(body).encode() if method == "POST" else None
        headers = {"Authorization": f"Bearer {self.token}"}
        request = Request(f"{self.url}/v1{path}", data, headers, method=method)
        with build_opener(ProxyHandler({})).open(request, timeout=60) as reply:
            return json.load(reply)

    @property
    def match(self):
        return self.ask(f"/matches/{self.id}", "GET")

    def invite(self, side=2):
        """Gives the link."""
        made = self.ask("/matches", rows=side, cols=side)
        self.id = made["id"]
        return f"{self.url}/#QM-{made['code']}"

    def join(self, code):
        self.id = self.ask("/matches/join", code=code)["id"]
        return self

    def draw(self, *lines):
        for line in lines:
            self.ask(f"/matches/{self.id}/moves", move=str(line), after=len(self.match["moves"]))

    def do(self, action):
        return self.ask(f"/matches/{self.id}/{action}")
