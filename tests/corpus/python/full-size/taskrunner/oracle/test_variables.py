def say(chore, text, flags="", own=None, **variables):
    chore.define(variables, greet={"steps": [f"say {text}"], "vars": own or {}})
    return (chore(f"{flags} run") or [chore.err])[0]


def test_variables_refer_to_each_other(chore):
    assert say(chore, "${file}", file="${dir}/a.txt", dir="out") == "out/a.txt"


def test_variables_precedence(chore):
    assert say(chore, "${a}${b}${c}", "--set a=1", {"a": 2, "b": 2}, a=3, b=3, c=3) == "123"


def test_variables_escaped_dollar(chore):
    assert say(chore, "$${task} is ${task}") == "${task} is greet"


def test_variables_undefined(chore):
    assert "undefined variable port" in say(chore, "${port}")


def test_variables_loop(chore):
    assert "refers to itself" in say(chore, "${a}", a="${b}", b="${a}")


def test_variables_default_value(chore):
    assert say(chore, "${port:-80} ${mode:-slow}", mode="quick") == "80 quick"


def test_variables_modifiers_chain(chore):
    assert say(chore, "${doc|stem|slug}", doc="notes/Spring Tides.md") == "spring-tides"


def test_variables_modifier_on_default(chore):
    assert say(chore, "${stage:-dev|upper}") == "DEV"
