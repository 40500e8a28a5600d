import argparse
import json
import sys
from pathlib import Path

import foolscap
from foolscap import DraftError

from . import agreements, house_style, mailing, minutes, newsletter, proofing


def _read(path):
    return Path(path).read_text(encoding="utf-8")


def _pages(args):
    blocks = agreements.prepare(_read(args.file))
    galleys = foolscap.set_blocks(blocks, args.width, args.align)
    return foolscap.paginate(galleys, args.height)


def do_merge(args):
    template = foolscap.Template(_read(args.file), house_style.EXTRA_FILTERS)
    data = json.loads(_read(args.record))
    head = house_style.letterhead(house_style.WIDTH) if args.letterhead else []
    records = data if isinstance(data, list) else [data]
    return "\f".join("\n".join([*head, template.render(record)]) for record in records)


def do_fill(args):
    galleys = foolscap.set_blocks(foolscap.parse(_read(args.file)), args.width, args.align)
    return "\n\n".join("\n".join(galley.lines) for galley in galleys)


def do_number(args):
    return "\n\n".join(agreements.outline(agreements.prepare(_read(args.file))))


def do_pages(args):
    return "\n\f".join(house_style.sheet(page, args.width, args.height) for page in _pages(args))


def do_index(args):
    entries = foolscap.build_index(_pages(args))
    return "\n".join(house_style.index_lines(entries)) or "(no entries)"


def do_labels(args):
    addresses = mailing.read_addresses(args.file)
    if args.envelopes:
        return "\n".join(line for address in addresses for line in mailing.envelope(address))
    return "\n".join(mailing.label_sheet(addresses, args.across))


def do_proof(args):
    blocks = foolscap.parse(_read(args.file))
    notes = [f"block {number}: {remark}" for number, remark in proofing.remarks(blocks)]
    return "\n".join([*notes, proofing.statistics(blocks)])


def do_actions(args):
    found = minutes.digest(foolscap.parse(_read(args.file)))
    return "\n".join(minutes.action_sheet(found, args.width))


def do_newsletter(args):
    return "\n".join(newsletter.compose(_read(args.file), args.title, args.issue, args.width, args.columns))


def _parser():
    layout = argparse.ArgumentParser(add_help=False)
    layout.add_argument("--width", type=int, default=house_style.WIDTH)
    layout.add_argument("--height", type=int, default=house_style.HEIGHT)
    layout.add_argument("--align", choices=foolscap.ALIGNMENTS, default="left")

    parser = argparse.ArgumentParser(prog="clerk")
    commands = parser.add_subparsers(required=True, metavar="command")

    def add(name, action, summary, parents=()):
        command = commands.add_parser(name, help=summary, parents=list(parents))
        command.add_argument("file")
        command.set_defaults(action=action)
        return command

    merge = add("merge", do_merge, "fill a letter from a record")
    merge.add_argument("record")
    merge.add_argument("--letterhead", action="store_true")
    add("fill", do_fill, "set paragraphs to a width", [layout])
    add("number", do_number, "number the clauses")
    add("pages", do_pages, "lay a draft out for printing", [layout])
    add("index", do_index, "list marked terms with their pages", [layout])
    labels = add("labels", do_labels, "print address labels")
    labels.add_argument("--across", type=int, default=2)
    labels.add_argument("--envelopes", action="store_true")
    add("proof", do_proof, "look for slips and hard sentences")
    add("actions", do_actions, "list the jobs in a set of minutes", [layout])
    news = add("newsletter", do_newsletter, "set a draft in columns", [layout])
    news.add_argument("--title", default="Hall News")
    news.add_argument("--issue", default="")
    news.add_argument("--columns", type=int, default=2)
    return parser


def main(argv=None):
    args = _parser().parse_args(argv)
    try:
        print(args.action(args))
    except (DraftError, OSError, json.JSONDecodeError) as problem:
        print(f"clerk: {problem}", file=sys.stderr)
        return 1
    return 0
