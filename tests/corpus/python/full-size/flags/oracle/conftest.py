import io
import json

import pytest


class Client:
    def __init__(self, flags, **rest):
        from switchboard import create_app

        self.app = create_app({"flags": flags, **rest})

    def send(self, method, target, payload=None):
        path, _, query = target.partition("?")
        body = json.dumps(payload).encode() if payload else b""
        environ = {
            "REQUEST_METHOD": method,
            "PATH_INFO": path,
            "QUERY_STRING": query,
            "CONTENT_LENGTH": str(len(body)),
            "wsgi.input": io.BytesIO(body),
        }
        chunks = self.app(environ, lambda status, headers: setattr(self, "status", int(status[:3])))
        return json.loads(b"".join(chunks))

    def get(self, target):
        return self.send("GET", target)

    def decide(self, key, **user):
        return self.send("POST", f"/flags/{key}/evaluate", {"user": user})

    def served(self, key, users):
        return self.send("POST", f"/flags/{key}/preview", {"users": users})["served"]


@pytest.fixture
def board():
    return Client
