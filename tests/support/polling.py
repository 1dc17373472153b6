"""A scripted browser on the HTTP fallback."""

import json
from itertools import cycle

JSON = {"Content-Type": "application/json"}


class Poller:
    """A browser without sockets. Its requests go to each of `urls` in turn."""

    def __init__(self, browser, path, urls=()):
        self.browser, self.path, self.urls = browser, path, cycle(urls or [browser.url])
        self.seen, self.latest = "", {}

    def post(self, frame="", **headers):
        body = json.dumps(frame) if isinstance(frame, dict) else frame
        url = next(self.urls)
        origin = {} if url == self.browser.url else {"Origin": url}  # as if one proxy stood before them all
        address = f"{url}{self.path}?seen={self.seen}"
        return self.browser.http.post(address, content=body, headers=JSON | origin | headers)

    def send(self, frame):
        """The reason for a refusal, the type of any other reply, or None if a snapshot will answer."""
        return next((reply.get("reason", reply["type"]) for reply in self.post(frame).json()["frames"]), None)

    def poll(self):
        answer = self.post().json()
        self.seen = answer["seen"]
        self.latest |= {frame["type"]: frame for frame in answer["frames"]}
        return [frame["type"] for frame in answer["frames"]]

    def until(self, kind, condition):
        while not (kind in self.latest and condition(self.latest[kind])):
            assert self.poll(), f"gave up waiting; the latest frames are {self.latest}"

    hand = property(lambda self: self.latest["table"]["you"]["play"]["hand"])
