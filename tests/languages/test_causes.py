"""Every cause that can reach a player is marked for translation, and keeps its English."""

import ast
import errno
import pickle
from string import Formatter

import pytest

from py_scripts.core.assets import reading
from py_scripts.core.system import system_cause
from py_scripts.core.text import Cause, InputError, damage, stored, whole_number
from py_scripts.online.connection import Failure, OnlineError, Response, error_of
from py_scripts.online.refusals import BY_WORDS
from tools.languages.extract import ERRORS, NOT_SHOWN, causes_in
from tools.paths import ROOT

MARKERS = ("Cause", "damage", "none_left", "phrase", "stored", "system_cause")
WRAPPERS = ("_fault", "error")  # these put a line's number before their last argument
NAMING = {"whole_number": 1, "parse_day": 1, "parse_document": 1, "of_type": 2, "row_of": 2}
SYNTAX = ("form", "heading", "file")  # values that are the same in every language
MECHANISM = "py_scripts/core/text.py"


def called(call):
    return getattr(call.func, "id", getattr(call.func, "attr", ast.unparse(call.func)))


class Source:
    def __init__(self, text):
        self.nodes = list(ast.walk(ast.parse(text)))

    def meanings(self, node):
        """What an expression may be, going by what this file assigns."""
        if isinstance(node, ast.IfExp):
            return self.meanings(node.body) + self.meanings(node.orelse)
        given = [
            each.value
            for each in self.nodes
            if isinstance(each, ast.Assign | ast.NamedExpr) and isinstance(node, ast.Name)
            if ast.unparse(getattr(each, "target", None) or each.targets[0]) == node.id
        ]
        return [it for each in given for it in self.branches(each)] or [node]

    def branches(self, node):
        return [node.body, node.orelse] if isinstance(node, ast.IfExp) else [node]

    def is_marked(self, node):
        return all(
            called(it) in (*MARKERS, "in_place_of") or called(it).endswith("refusal")
            if isinstance(it, ast.Call)
            else ast.unparse(it).startswith(("None", "error", "NOT_FREE["))
            for it in self.meanings(node)
        )

    def is_english(self, node):
        """It is written here, and has words."""
        for it in self.meanings(node):
            if isinstance(it, ast.Call) and called(it) == "join":
                it = it.func.value
            parts = it.values if isinstance(it, ast.JoinedStr) else [it]
            texts = [str(part.value) for part in parts if isinstance(part, ast.Constant)]
            if any(" " in text and any(map(str.isalpha, text)) for text in texts):
                return True
        return False

    def is_sound(self, call):
        name, arguments = called(call), call.args
        if name in (*ERRORS, "Cause", "type(error)") and arguments:
            if any(self.is_english(it.value) for it in call.keywords if it.arg not in SYNTAX):
                return False
            texts = self.branches(arguments[0])
            if name == "type(error)" or not all(isinstance(it, ast.Constant) for it in texts):
                return self.is_marked(arguments[0])
            holes = {part[1] for it in texts for part in Formatter().parse(it.value)} - {None}
            return holes == {it.arg for it in call.keywords}
        if name == "__init__" and arguments:
            return not self.is_english(arguments[0])
        if name in WRAPPERS and arguments:
            return self.is_marked(arguments[-1])
        return not (
            len(arguments) > NAMING.get(name, 99) and self.is_english(arguments[NAMING[name]])
        )

    def unmarked(self):
        for node in self.nodes:
            if isinstance(node, ast.Call) and not self.is_sound(node):
                yield node
            elif isinstance(node, ast.FunctionDef) and node.name.endswith("refusal"):
                given = (it for it in ast.walk(node) if isinstance(it, ast.Return) and it.value)
                yield from (it for it in given if not self.is_marked(it.value))

    def shown_raw(self):
        """Where a caught error becomes English text."""
        for handler in self.nodes:
            if isinstance(handler, ast.ExceptHandler) and (name := handler.name):
                raw = (f"str({name})", f"repr({name})", f"{{{name}}}", f"{name}.cause")
                for node in ast.walk(handler):
                    if ast.unparse(node) in (*raw, f"{name}.strerror", f"{name}.failure.value"):
                        yield node


def faults_in(pattern, check, leaving):
    return [
        f"{name}:{node.lineno}: {ast.unparse(node)}"
        for file in sorted(ROOT.glob(pattern))
        if not (name := file.relative_to(ROOT).as_posix()).startswith(leaving)
        for node in check(Source(file.read_text("utf-8")))
    ]


def test_every_cause_that_can_reach_a_player_is_marked():
    leaving = (*NOT_SHOWN, MECHANISM, "py_scripts/synth/")
    assert faults_in("py_scripts/**/*.py", Source.unmarked, leaving) == []


def test_the_app_shows_no_error_but_through_explain():
    assert faults_in("py_scripts/app/**/*.py", Source.shown_raw, "py_scripts/app/automation") == []


@pytest.mark.parametrize(
    "line",
    [
        'raise InputError(f"there is no level {number}")',
        'raise InputError("there is no level " + number)',
        'raise InputError("there is no level {}".format(number))',
        'raise InputError("there is no level {number}", count=1)',
        'why = "too long"; raise InputError(why)',
        'why = "too long"; raise InputError("the row is {why}", why=why)',
        'raise NewerVersionError("it needs {known}", known=" or ".join(known))',
        'raise type(error)(f"the round: {error}")',
        'raise line.error("the level has no name")',
        'whole_number(text, "the row", 0, 9)',
        'def refusal(move): return None if move else "it is illegal"',
    ],
)
def test_each_way_of_leaving_one_unmarked_is_found(line):
    assert list(Source(line).unmarked())


def test_an_error_that_is_shown_raw_is_found():
    for shown in ("tr(str(error))", 'f"It failed: {error}"', "error.cause"):
        assert list(Source(f"try: go()\nexcept OSError as error: say({shown})").shown_raw())


def test_causes_within_causes_are_extracted():
    source = 'raise InputError("a {x}" if y else "b {x}", x=Cause("c"))'
    assert list(causes_in(source)) == ["a {x}", "b {x}", "c"]
    assert list(causes_in(source, with_errors=False)) == ["c"]


def test_the_english_is_whole_and_text_from_outside_is_never_a_template():
    with pytest.raises(InputError) as caught:
        whole_number("{0}%s{name}", stored("the turn"), 0, 1)
    error = InputError("line {line}: {error}", line=3, error=caught.value)
    english = "line 3: the turn must be a whole number from 0 to 1, not '{0}%s{name}'"
    assert (str(error), error.args, type(str(error))) == (english, (english,), str)
    assert str(InputError("{no values}")) == "{no values}"
    assert (str(InputError()), InputError("a", 1).args) == ("", ("a", 1))


def test_a_cause_crosses_to_another_process():
    error = InputError("in {file}: {error}", file="{x}", error=damage("a {part} is cut"))
    copy = pickle.loads(pickle.dumps(error))
    assert str(copy) == "in {x}: a {part} is cut"
    assert copy.cause.values["error"].template == "the saved data is damaged"


def test_the_systems_reason_keeps_its_english_and_gains_a_template():
    for number, template in (
        (errno.ENOSPC, "the storage is full"),
        (errno.EROFS, "the storage is read-only"),
        (errno.EIO, "the system reported an error"),
    ):
        cause = system_cause(error := OSError(number, "in English"))
        assert (cause, cause.template) == (str(error), template)
    with (
        pytest.raises(InputError, match=r"a\.txt can't be read as UTF-8 text: 'utf-8' codec"),
        reading("a.txt"),
    ):
        b"\xe9".decode()


def test_the_server_still_says_the_words_that_players_reasons_go_by():
    said = "".join(file.read_text("utf-8") for file in ROOT.glob("server/**/*.py"))
    said = said.replace("{error} than", "from a newer Quintet than")
    assert [words for words in BY_WORDS if words not in said] == []


def test_a_refusal_in_unknown_words_gets_a_general_reason():
    error = error_of(Response(409, b'{"error": "[b]{Undo}%s"}'))
    assert (error.reason.template, error.cause) == ("The server refused that.", "[b]{Undo}%s")
    known = error_of(Response(409, b'{"error": "the other player has left"}'))
    assert known.reason == "That player has left."
    assert all(isinstance(OnlineError(failure).reason, Cause) for failure in Failure)
