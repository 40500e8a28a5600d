"""Just enough of a web framework."""

import json
import re
from dataclasses import dataclass
from http import HTTPStatus
from urllib.parse import parse_qsl


class HttpError(Exception):
    def __init__(self, status, message):
        super().__init__(message)
        self.status = status


@dataclass
class Request:
    query: dict
    body: bytes

    def field(self, name, kind):
        try:
            payload = json.loads(self.body or b"{}")
        except ValueError:
            raise HttpError(400, "the body is not JSON") from None
        if not isinstance(payload, dict) or not isinstance(payload.get(name), kind):
            raise HttpError(400, f"expected {name} in the body")
        return payload[name]


class App:
    def __init__(self, errors):
        self.routes = []
        self.errors = errors

    def route(self, method, template):
        pattern = re.compile(re.sub(r"<(\w+)>", r"(?P<\1>[^/]+)", template))

        def register(view):
            self.routes.append((method, pattern, view))
            return view

        return register

    def _dispatch(self, environ):
        hits = [(m, found, view) for m, pattern, view in self.routes if (found := pattern.fullmatch(environ["PATH_INFO"]))]
        for method, found, view in hits:
            if method == environ["REQUEST_METHOD"]:
                body = environ["wsgi.input"].read(int(environ.get("CONTENT_LENGTH") or 0))
                return view(Request(dict(parse_qsl(environ.get("QUERY_STRING", ""))), body), **found.groupdict())
        raise HttpError(405, "wrong method") if hits else HttpError(404, "no such page")

    def __call__(self, environ, start_response):
        try:
            status, result = 200, self._dispatch(environ)
        except HttpError as error:
            status, result = error.status, {"error": str(error)}
        except tuple(self.errors) as error:
            status = next(code for kind, code in self.errors.items() if isinstance(error, kind))
            result = {"error": str(error)}
        is_page = isinstance(result, str)
        content_type = "text/html; charset=utf-8" if is_page else "application/json"
        start_response(f"{status} {HTTPStatus(status).phrase}", [("Content-Type", content_type)])
        return [(result if is_page else json.dumps(result)).encode()]
