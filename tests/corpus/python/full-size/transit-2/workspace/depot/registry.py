"""Subcommands register themselves here."""

COMMANDS = {}


def arg(*flags, **options):
    return flags, options


def command(name, *arguments):
    def register(function):
        COMMANDS[name] = (function, arguments)
        return function

    return register
