from typing import Callable, NamedTuple


class Command(NamedTuple):
    run: Callable
    arguments: tuple


COMMANDS = {}


def command(*arguments):
    def register(function):
        COMMANDS[function.__name__] = Command(function, arguments)
        return function

    return register
