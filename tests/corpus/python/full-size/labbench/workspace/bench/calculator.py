"""Commands that work on numbers typed at the prompt."""

import measurand
from measurand import Measured, MeasurementError

from .display import number, percent

SPELLINGS = {"°C": "degC", "°F": "degF", "µ": "u", "Ω": "ohm", "²": "^2", "³": "^3", "·": "*"}

THERMOMETERS = {"degC": (1.0, 273.15), "degF": (5 / 9, 459.67)}


def _plain(symbol):
    for fancy, plain in SPELLINGS.items():
        symbol = symbol.replace(fancy, plain)
    return symbol


def _change(value, source, target):
    if source in THERMOMETERS:
        size, zero = THERMOMETERS[source]
        value, source = (value + zero) * size, "K"
    if target in THERMOMETERS:
        size, zero = THERMOMETERS[target]
        return measurand.convert(value, source, "K") / size - zero
    return measurand.convert(value, source, target)


def convert_command(args):
    result = _change(args.value, _plain(args.source), _plain(args.target))
    yield f"{number(result)} {args.target}"


def _inputs(words):
    inputs = {}
    for word in words:
        name, equals, text = word.partition("=")
        if not equals or not name.isidentifier():
            raise MeasurementError(f"expected name=value, got {word}")
        inputs[name] = Measured.parse(name, text.replace("±", "+-"))
    return inputs


def calc_command(args):
    result = measurand.evaluate(args.formula.replace("^", "**"), _inputs(args.inputs))
    yield f"value: {number(result.value)}"
    yield f"sigma: {number(result.sigma)}"
    for name, share in sorted(result.budget().items(), key=lambda item: -item[1]):
        yield f"from {name}: {percent(share)}"


def quote_command(args):
    quoted = measurand.quote(args.value, args.sigma)
    yield quoted.concise() if args.concise else str(quoted)


def agree_command(args):
    gap = Measured.parse("first", args.first) - Measured.parse("second", args.second)
    if not gap.sigma:
        raise MeasurementError("give at least one uncertainty")
    distance = abs(gap.value) / gap.sigma
    if distance < 2:
        verdict = "they agree"
    elif distance < 3:
        verdict = "there is some tension"
    else:
        verdict = "they disagree"
    yield f"{distance:.1f} sigma apart, so {verdict}"
