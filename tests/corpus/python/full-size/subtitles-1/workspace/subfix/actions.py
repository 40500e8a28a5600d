import cuecraft
from cuecraft import CueError, parse_offset, parse_time, polish

from . import proof, report
from .files import emit, open_track
from .presets import PRESETS


def convert(args):
    emit(open_track(args.file), args)


def _anchor(text):
    number, _, moment = text.partition("=")
    if not number.isdigit():
        raise CueError(f"expected CUE=TIME, got {text!r}")
    return int(number), parse_time(moment)


def retime(args):
    track = open_track(args.file)
    if args.fps:
        track = cuecraft.change_rate(track, *args.fps)
    if args.pin:
        if len(args.pin) != 2:
            raise CueError("give --pin exactly twice")
        track = cuecraft.synchronise(track, *map(_anchor, args.pin))
    if args.by:
        track = cuecraft.shift(track, parse_offset(args.by), since=parse_time(args.since))
    emit(track, args)


def wrap(args):
    breaker = cuecraft.LineBreaker(args.width)
    emit(cuecraft.reflow(open_track(args.file), breaker, max_lines=args.lines), args)


def check(args):
    findings = cuecraft.review(open_track(args.file), PRESETS[args.preset], ignore=args.ignore)
    print(report.findings(findings))
    return 1 if findings else 0


def dual(args):
    decorate = "<i>{}</i>".format if args.italic else None
    emit(cuecraft.combine(open_track(args.file), open_track(args.second), decorate=decorate), args)


def tidy(args):
    track = open_track(args.file)
    if args.no_names:
        track = polish.drop_speakers(track)
    emit(polish.close_gaps(polish.fold_repeats(track)), args)


def proof_sheet(args):
    track = open_track(args.file)
    print(proof.sheet(args.file, track, cuecraft.review(track)))


def stats(args):
    print(report.overview(open_track(args.file)))


def transcript(args):
    print(report.paragraphs(open_track(args.file)))
