"""A code to read out, such as ABCD-EFGH. It stays on one line, however wide its letters are."""

from py_scripts.app.widgets.fitted_label import FittedLabel
from py_scripts.app.widgets.make import instance


def short_code(name: str, code: str) -> FittedLabel:
    made = instance("app/short_code", FittedLabel)
    made.name, made.text = name, code
    return made
