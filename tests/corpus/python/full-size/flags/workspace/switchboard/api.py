from collections import Counter
from datetime import date

from latchkey import Engine, FlagError, UnknownFlag, lint, load_flags

from . import housekeeping, views
from .audiences import matcher_for
from .web import App


def create_app(document):
    app = App(errors={UnknownFlag: 404, FlagError: 422})
    matcher = matcher_for(document)
    engines = {}

    def engine(request):
        name = request.query.get("env")
        if name not in engines:
            engines[name] = Engine(load_flags(document, name), matcher)
        return engines[name]

    @app.route("GET", "/")
    def overview(request):
        names = [None, *sorted(document.get("environments", {}))]
        return views.overview({name or "base": load_flags(document, name) for name in names})

    @app.route("GET", "/flags/<key>")
    def show(request, key):
        return views.flag(engine(request).flag(key))

    @app.route("POST", "/flags/<key>/evaluate")
    def evaluate(request, key):
        return views.decision(engine(request).evaluate(key, request.field("user", dict)))

    @app.route("POST", "/flags/<key>/preview")
    def preview(request, key):
        current = engine(request)
        served = [current.evaluate(key, user).variant for user in request.field("users", list)]
        return {"served": served, "totals": Counter(served)}

    @app.route("GET", "/problems")
    def problems(request):
        found = lint(engine(request).flags)
        return {"ok": not any(problem.fatal for problem in found), "problems": list(map(views.problem, found))}

    @app.route("GET", "/housekeeping")
    def retire(request):
        return {"candidates": housekeeping.candidates(engine(request).flags, date.today())}

    return app
