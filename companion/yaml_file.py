"""YAML as people type it.

Every scalar is kept as text, and the model that receives it decides what it means. So `3:2`, `012345`, `404`
and `No` stay what was typed. Errors name the file, line and key, and never quote a line, which may hold a
password.
"""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar, get_args

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from companion.problem import Problem
from companion.text import decode

MAX_BYTES = 1 << 20
MAX_VALUES = 100_000
MAX_DEPTH = 20
MAX_WORD, MAX_MESSAGE = 200, 1000
Where = tuple[str | int, ...]
Model = TypeVar("Model", bound=BaseModel)

# In double quotes, the \n of C:\new would be a line break.
_WINDOWS_PATH = re.compile(r'(?m)^( *\w*directory: *)"((?![^"\n]*\\\\)[^"\n]*)"')
_QUOTES = "Put text that starts with a symbol, or holds `: `, in single quotes."
_STRAY = (
    "has something in its braces that is not `key: value`. Put a space after each colon, "
    "write numbers without commas, and put text that holds a comma or braces in single quotes."
)
_PLAIN_WORDS = {
    "model_type": "should hold keys, indented beneath it",
    "dict_type": "should hold keys, indented beneath it",
    "tuple_type": "should be a list, such as [one, two]",
    "list_type": "should be a list, such as [one, two]",
    "string_type": "should be text. " + _QUOTES,
    "int_parsing": "should be a whole number",
    "float_parsing": "should be a number, such as 30 or 0.5",
    "bool_parsing": "should be true or false",
    "missing": "is missing",
}


def shortened(text: str) -> str:
    """Returns the text with the middle cut out of any huge word, and of the whole if that is huge."""

    def cut(whole: str, most: int) -> str:
        return whole if len(whole) <= most else f"{whole[: most // 4]}…{whole[-most // 4 :]}"

    return cut(re.sub(r"\S+", lambda word: cut(word[0], MAX_WORD), text), MAX_MESSAGE)


def nearest(word: str, known: Iterable[str]) -> str:
    options = list(known)
    close = get_close_matches(word[:MAX_WORD].lower(), options, n=1, cutoff=0.5)
    return f"Did you mean `{close[0]}`?" if close else f"The keys here are: {', '.join(options[:30])}."


class YamlFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lines: dict[Where, int] = {}
        self._values = 0
        self._strays: list[Where] = []  # braces with an entry that would be dropped in silence
        self._text = _WINDOWS_PATH.sub(_single_quoted, self._read())
        root = self._compose()
        self.data: Any = None if root is None else self._convert(root, ())

    def problem(self, where: Where, message: str) -> Problem:
        known = next((where[:n] for n in range(len(where), 0, -1) if where[:n] in self._lines), ())
        key = ".".join(str(part) for part in where if isinstance(part, str))
        return self._problem_at(self._lines.get(known, 1), key, message)

    def _problem_at(self, line: int, key: str, message: str) -> Problem:
        return Problem(f"{self.path}, line {line}: {shortened(key) + ': ' if key else ''}{shortened(message)}")

    def validate(self, model: type[Model]) -> Model:
        if self._strays:
            raise self.problem(self._strays[0], _STRAY)
        try:
            return model.model_validate(_without_blanks(self.data or {}))
        except ValidationError as error:
            raise Problem("\n".join(self._explain(model, each) for each in error.errors()[:10])) from None

    def _explain(self, model: type[BaseModel], error: ErrorDetails) -> str:
        where = tuple(part for part in error["loc"] if part != "[key]")
        if error["type"] == "extra_forbidden":
            message = f"is not a known key. {nearest(str(where[-1]), _keys_at(model, where[:-1]))}"
        else:
            plain = re.sub(r"^(Value error, |(Input|String|Tuple|List) )", "", error["msg"])
            message = _PLAIN_WORDS.get(error["type"], plain)
        return str(self.problem(where, message))

    def _read(self) -> str:
        try:
            with self.path.open("rb") as file:
                raw = file.read(MAX_BYTES + 1)
        except OSError as error:
            raise Problem(f"Cannot read {shortened(str(self.path))}: {error.strerror}.") from None
        if len(raw) > MAX_BYTES:
            raise Problem(f"{self.path} is over the limit of 1 MiB. Is it the right file?")
        text = decode(raw).replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
        # Editors and web pages leave tabs and no-break spaces where YAML wants plain ones.
        text = re.sub(r"(?m)^[ \xa0]+|(?<=:)[\t\xa0]+", lambda gap: " " * len(gap[0]), text)
        return "\n".join(line.rstrip(" \t\xa0") for line in text.split("\n"))

    def _compose(self) -> yaml.Node | None:
        try:
            self._check_depth()
            root: yaml.Node | None = yaml.compose(self._text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        except yaml.MarkedYAMLError as error:
            mark = error.context_mark if "scanning" in (error.context or "") else error.problem_mark
            raise self._syntax_problem(mark.line if mark else 0, error) from None
        except yaml.YAMLError:
            raise Problem(f"{self.path} holds characters that are not text. Save it as UTF-8.") from None
        return root

    def _check_depth(self) -> None:
        depth = 0
        for event in yaml.parse(self._text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                raise Problem(f"{self.path} is nested more than {MAX_DEPTH} deep.")

    def _syntax_problem(self, number: int, error: yaml.MarkedYAMLError) -> Problem:
        line = [*self._text.split("\n"), ""][number]
        key = re.match(r"\s*([\w-]+):", line)
        if "\t" in line:
            advice = "has a tab. YAML is indented with spaces."
        elif line.startswith("```"):
            advice = "is a Markdown fence, copied along with the settings. Remove the ``` lines."
        elif "escape" in f"{error.problem}":
            advice = "has a backslash inside double quotes. Use single quotes."
        elif "alias" in f"{error.problem}":
            advice = f"starts with `*`. {_QUOTES}"
        elif key and not line[key.end() :].startswith(" ") and line[key.end() :]:
            advice = "needs a space after the colon."
        else:
            advice = f"is not valid YAML. Check the indentation, quotes and brackets here and above. {_QUOTES}"
        return self._problem_at(number + 1, key[1] if key else "", advice)

    def _convert(self, node: yaml.Node, where: Where) -> Any:
        self._values += 1
        self._lines.setdefault(where, node.start_mark.line + 1)
        if self._values > MAX_VALUES or len(where) > MAX_DEPTH:
            raise self.problem(where[:1], "its aliases expand to more than any config needs")
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, where)
        if isinstance(node, yaml.SequenceNode):
            return [self._convert(item, (*where, index)) for index, item in enumerate(node.value)]
        return self._scalar(node, where)

    def _mapping(self, node: yaml.Node, where: Where) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        for key_node, value_node in node.value:
            if not isinstance(key_node, yaml.ScalarNode):
                raise self.problem(where, f"has a list or braces where a key should be. {_QUOTES}")
            if self._has_no_colon(key_node, value_node) and (":" in key_node.value or not _holds_names(where)):
                self._strays.append(where)
            key, first = key_node.value, self._lines.get((*where, key_node.value))
            self._lines[(*where, key)] = key_node.start_mark.line + 1
            if key in own:
                mend = "Merge the two sections." if isinstance(value_node, yaml.MappingNode) else "Keep one of them."
                raise self.problem((*where, key), f"is also set on line {first}. {mend}")
            value = self._convert(value_node, (*where, key))
            if key != "<<":
                own[key] = value
                continue
            for source in value if isinstance(value, list) else [value]:
                if not isinstance(source, dict):
                    raise self.problem((*where, key), "should be an alias of other keys")
                merged = source | merged
        return merged | own

    def _has_no_colon(self, key: yaml.Node, value: yaml.Node) -> bool:
        """In braces, YAML takes the `000` of `{bank: 100,000}`, or all of `{decks:2}`, for a key with no value."""
        start, end = value.start_mark.index, value.end_mark.index
        return start == end and ":" not in self._text[key.end_mark.index : end]

    def _scalar(self, node: yaml.Node, where: Where) -> str | None:
        typed = self._text[node.start_mark.index : node.end_mark.index]
        if typed.startswith(("!", "&")) and not node.value and typed[-1] not in "'\"":
            return typed.strip()  # `!bj` is not meant as a tag, nor `&secret` as an anchor
        if typed.startswith("!") and not typed.startswith("!!"):
            raise self.problem(where, f"starts with `!`. {_QUOTES}")
        if typed[:1] in ("“", "‘", "„") and typed[-1:] in ("”", "’", "“"):
            raise self.problem(where, "is in curly quotes. Use straight ones.")
        in_list = bool(where) and isinstance(where[-1], int)
        blank = typed in ("", "~") or (typed in ("null", "Null", "NULL") and not in_list)
        return None if blank else str(node.value)


def _single_quoted(match: re.Match[str]) -> str:
    return match[1] + "'" + match[2].replace("'", "''") + "'"


def _holds_names(where: Where) -> bool:
    return where[-1:] in (("tables",), ("servers",))


def _without_blanks(data: Any, where: Where = ()) -> Any:
    """A key with nothing after it takes its default. A table with nothing after it is still a table."""
    if isinstance(data, list):
        return [_without_blanks(item) for item in data if item is not None]
    if not isinstance(data, dict):
        return data
    return {
        key: {} if value is None else _without_blanks(value, (*where, key))
        for key, value in data.items()
        if value is not None or _holds_names(where)
    }


def _keys_at(model: type[BaseModel], where: Where) -> list[str]:
    for part in where:
        if isinstance(part, str) and part in model.model_fields:
            model = model_in(model.model_fields[part].annotation) or model
    return list(model.model_fields)


def model_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(model_in, get_args(annotation))), None)
