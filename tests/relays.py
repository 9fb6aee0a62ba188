"""Relays and cryptography in memory and in virtual time, for stories with no browser."""

import hmac
import json
from hashlib import shake_256

from tools.toy_curve import ToyCurve

DELAY = 0.02


class FakeRelay:
    def __init__(self, loop):
        self.loop, self.events, self.sockets, self.heard = loop, {}, [], []
        self.mode = "well"  # Or "down", "hung" or "refusing".

    def hear(self, socket, text):
        self.heard.append(text)
        if self.mode == "hung":
            return
        match json.loads(text):
            case ["REQ", name, wanted]:
                socket.subscription = name, wanted["#d"]
                for event in self.events.values():
                    socket.offer(event)
                socket.tell("EOSE", name)
            case ["EVENT", event]:
                socket.tell("OK", event["id"], self.mode == "well", "")
                if self.mode == "well":
                    self.store(event)

    def store(self, event):
        key = event["pubkey"], event["tags"][0][1]
        if key not in self.events or self.events[key]["created_at"] < event["created_at"]:
            self.events[key] = event
            for socket in self.sockets:
                socket.offer(event)

    def go_down(self):
        self.mode = "down"
        for socket in list(self.sockets):
            socket.drop()


class FakeSocket:
    def __init__(self, relay, tools, on_text, on_close):
        self.relay, self.tools, self.on_text, self.on_close = relay, tools, on_text, on_close
        self.subscription = "", []
        relay.sockets.append(self)
        if relay.mode == "down" or not tools.is_online:
            relay.loop.call_later(DELAY, self.drop)

    @property
    def works(self):
        return self in self.relay.sockets and self.relay.mode != "down" and self.tools.is_online

    def send(self, text):
        if self.works:
            self.relay.loop.call_later(DELAY, self.relay.hear, self, text)

    def offer(self, event):
        if event["tags"][0][1] in self.subscription[1]:
            self.tell("EVENT", self.subscription[0], event)

    def tell(self, *parts):
        self.relay.loop.call_later(DELAY, lambda: self.works and self.on_text(json.dumps(parts)))

    def drop(self):
        if self in self.relay.sockets:
            self.close()
            self.on_close()

    def close(self):
        if self in self.relay.sockets:
            self.relay.sockets.remove(self)


class FakeTools(ToyCurve):
    can_encrypt = is_online = True

    def __init__(self, relays):
        self.relays, self.connections = relays, 0

    async def encrypt(self, key, plain):
        tag = hmac.digest(key, plain, "sha256")
        return tag + _masked(key + tag, plain)

    async def decrypt(self, key, sealed):
        plain = _masked(key + sealed[:32], sealed[32:])
        return plain if hmac.digest(key, plain, "sha256") == sealed[:32] else b""

    async def sign(self, secret, digest):
        return bytes(64)

    def connect(self, url, on_text, on_close):
        self.connections += 1
        return FakeSocket(self.relays[url], self, on_text, on_close)

    def qr_code(self, text):
        return ["110", "011", "101"]


def _masked(key, data):
    return bytes(a ^ b for a, b in zip(data, shake_256(key).digest(len(data)), strict=True))
