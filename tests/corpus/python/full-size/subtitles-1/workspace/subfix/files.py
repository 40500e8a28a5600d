import sys
from pathlib import Path

import cuecraft


def open_track(name):
    raw = sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()
    try:
        text = raw.decode("utf-8")
    except UnicodeDecodeError:
        text = raw.decode("cp1252", errors="replace")
    return cuecraft.loads(text)


def emit(track, args):
    text = cuecraft.dumps(track, args.to)
    if args.output:
        Path(args.output).write_text(text, encoding="utf-8")
        print(f"{len(track)} cues written to {args.output}", file=sys.stderr)
    else:
        sys.stdout.write(text)
