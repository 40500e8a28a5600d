"""Commands that work on a file of readings."""

from measurand import MeasurementError, Series, fit_line, quote

from . import display
from .datafile import read_columns
from .display import number


def _fitted(path, through_origin=False):
    columns = read_columns(path)
    if len(columns) < 2:
        raise MeasurementError("a fit needs an x column and a y column")
    x, y, *rest = columns
    sigmas = rest[0].values if rest else None
    return x, y, fit_line(x.values, y.values, sigmas, through_origin)


def fit_command(args):
    x, y, line = _fitted(args.file, args.origin)
    yield f"slope: {number(line.slope)}"
    yield f"slope error: {number(line.slope_error)}"
    yield f"intercept: {number(line.intercept)}"
    yield f"r2: {number(line.r_squared)}"
    for reading in args.read:
        yield f"{x.name} at {number(reading)}: {number(line.solve(reading))}"
    if args.plot:
        yield ""
        yield from display.scatter(x, y, line)


def _middle(numbers):
    ordered = sorted(numbers)
    half = len(ordered) // 2
    return (ordered[half] + ordered[~half]) / 2


def _stray_rows(rows, cutoff):
    typical = _middle(value for _, value in rows)
    distances = {row: abs(value - typical) for row, value in rows}
    limit = cutoff * _middle(distances.values()) / 0.6745
    return {row for row, distance in distances.items() if limit and distance > limit}


def repeats_command(args):
    column = read_columns(args.file)[0]
    rows = column.numbered()
    stray = _stray_rows(rows, args.cutoff)
    series = Series(value for row, value in rows if row not in stray)
    notes = [f"#{row} ({number(value)})" for row, value in rows if row in stray]
    yield f"quantity: {column.label}"
    yield f"kept: {len(series)}"
    yield f"rejected: {', '.join(notes) or 'none'}"
    yield f"mean: {number(series.mean)}"
    yield f"standard error: {number(series.standard_error)}"


def overview_command(args):
    columns = read_columns(args.file)
    width = max(len(column.label) for column in columns)
    for column in columns:
        series = Series(column.values).without_outliers()
        error = series.standard_error
        result = quote(series.mean, error) if error else number(series.mean)
        yield f"{column.label:<{width}}  {display.sparkline(column.values)}  {result}"


def writeup_command(args):
    x, y, line = _fitted(args.file)
    yield r"\section*{Results}"
    yield from display.tabular([x, y])
    slope = quote(line.slope, line.slope_error).latex() if line.slope_error else number(line.slope)
    unit = rf"\,\mathrm{{{y.unit}/{x.unit}}}" if x.unit and y.unit else ""
    yield f"A least-squares line has gradient $({slope}){unit}$ with $R^2 = {line.r_squared:.4f}$."
