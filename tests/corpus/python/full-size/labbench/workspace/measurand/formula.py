"""Evaluate arithmetic on measured values without using eval."""

import ast
import math
import operator

from .errors import MeasurementError
from .uncertain import Measured, chain

OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
}

# name: (function, derivative)
FUNCTIONS = {
    "sqrt": (math.sqrt, lambda x: 0.5 / math.sqrt(x)),
    "sin": (math.sin, math.cos),
    "cos": (math.cos, lambda x: -math.sin(x)),
    "exp": (math.exp, math.exp),
    "ln": (math.log, lambda x: 1 / x),
}


def _walk(node, inputs):
    match node:
        case ast.Constant(value=int() | float() as number):
            return Measured(number)
        case ast.Name(id="pi"):
            return Measured(math.pi)
        case ast.Name(id=name):
            if name not in inputs:
                raise MeasurementError(f"no value for {name}")
            return inputs[name]
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return -_walk(operand, inputs)
        case ast.BinOp(left=left, op=op, right=right) if type(op) in OPERATORS:
            return OPERATORS[type(op)](_walk(left, inputs), _walk(right, inputs))
        case ast.Call(func=ast.Name(id=name), args=[argument]) if name in FUNCTIONS:
            function, derivative = FUNCTIONS[name]
            inner = _walk(argument, inputs)
            return chain(function(inner.value), (inner, derivative(inner.value)))
    raise MeasurementError(f"cannot work out {ast.unparse(node)}")


def evaluate(formula, inputs):
    try:
        return _walk(ast.parse(formula, mode="eval").body, inputs)
    except (SyntaxError, ValueError, ZeroDivisionError) as problem:
        raise MeasurementError(f"cannot work out {formula}: {problem}") from problem
