"""The instruments in the second-year lab."""

from measurand import quote
from measurand.instruments import Instrument, Range

from .display import number

INSTRUMENTS = {
    "rule": Instrument("metre rule", "mm", (Range(1000, 1),)),
    "calipers": Instrument("digital calipers", "mm", (Range(150, 0.01, counts=2),)),
    "balance": Instrument("top-pan balance", "g", (Range(200, 0.01, counts=2), Range(2000, 0.1, counts=1))),
    "voltmeter": Instrument(
        "bench multimeter",
        "V",
        (
            Range(0.2, 0.0001, percent=0.5, counts=2),
            Range(2, 0.001, percent=0.5, counts=2),
            Range(20, 0.01, percent=0.8, counts=2),
        ),
    ),
}


def _describe(scale, unit):
    accuracy = [f"{scale.percent:g}%"] if scale.percent else []
    if scale.counts:
        accuracy.append(f"{scale.counts} count{'s' if scale.counts > 1 else ''}")
    text = f"to {number(scale.full_scale)} {unit} in steps of {number(scale.resolution)}"
    return f"{text} ({' + '.join(accuracy)})" if accuracy else text


def cupboard_command(args):
    for key, instrument in INSTRUMENTS.items():
        yield f"{key}: {instrument.name}"
        for scale in instrument.ranges:
            yield f"    {_describe(scale, instrument.unit)}"


def reading_command(args):
    instrument = INSTRUMENTS[args.instrument]
    reading = instrument.read(args.value)
    yield f"({quote(reading.value, reading.sigma)}) {instrument.unit}"
    yield f"on the range {_describe(instrument.range_for(args.value), instrument.unit)}"
