"""All that staff, scripts and old data can depend on, as plain values that a test can compare."""

import dataclasses
import json
import sqlite3
from contextlib import closing
from enum import Enum
from typing import Annotated, Literal, get_args, get_origin, get_type_hints

import typer
from pydantic import BaseModel

import companion as package
from companion.casino.model.documents import SHAPES
from companion.chat.commands import COMMANDS
from companion.cli.app import app
from companion.config.settings import Config
from companion.storage.schema import SCHEMA
from companion.storage.state_file import StateFile
from tests.processes import companion


def shape(annotation, path=""):
    """Every leaf under a type as `path: kind`. A choice has a line for each value, so that adding one removes none."""
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        yield from shape(inner[0], path)
    elif origin is Literal:
        yield from (f"{path}: {value!r}" for value in inner)
    elif origin is dict:
        yield from shape(inner[1], f"{path}.*")
    elif inner:
        for each in (each for each in inner if each is not ...):
            yield from shape(each, f"{path}[]" if origin in (list, tuple) else path)
    elif isinstance(annotation, type) and issubclass(annotation, Enum):
        yield from (f"{path}: {each.value!r}" for each in annotation)
    elif fields := _fields(annotation):
        for name, each in fields.items():
            yield from shape(each, f"{path}.{name}".lstrip("."))
    else:
        yield f"{path}: {annotation.__name__}"


def _fields(annotation):
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return {name: field.annotation for name, field in annotation.model_fields.items()}
    is_named = (
        dataclasses.is_dataclass(annotation) or hasattr(annotation, "_fields") or hasattr(annotation, "__total__")
    )
    return get_type_hints(annotation) if is_named else None


def json_fields(value, path=""):
    if isinstance(value, dict):
        return {field for key, each in value.items() for field in json_fields(each, f"{path}.{key}")}
    if isinstance(value, list):
        return {field for each in value for field in json_fields(each, f"{path}[]")}
    return {f"{path}: {type(value).__name__}"}


def flags():
    top = typer.main.get_command(app)
    for name, command in {"": top, **top.commands}.items():
        yield name
        for position, each in enumerate(each for each in command.params if each.param_type_name == "argument"):
            yield f"{name} argument {position + 1}: {each.name}"
        for each in (each for each in command.params if each.param_type_name == "option"):
            yield from (f"{name} {flag}{'' if each.is_flag else ' VALUE'}" for flag in each.opts)


def chat_arguments():
    for command in COMMANDS:
        least = sum(each.required for each in command.arguments)
        yield from (f"{command.name}: {count}" for count in range(least, len(command.arguments) + 1))


def offered(directory):
    """Each entry may grow from one release to the next, and never shrink. `directory` holds a release's fixture."""

    def printed(*command, typed=""):
        return companion(*command, cwd=directory, typed=typed).stdout.splitlines()

    def fields(*command, typed=""):
        return json_fields([json.loads(line) for line in printed(*command, "--json", typed=typed)])

    (directory / "dice.yaml").write_text("tables: {main: {roleplay: [quick]}}\ndata_directory: none", encoding="utf-8")
    found = {
        "python": package.__all__,
        "flags": flags(),
        "chat arguments": chat_arguments(),
        "config keys": shape(Config),
        "status --json": fields("status"),
        "history --json": fields("history"),
        "actions --json": fields("actions"),
        "odds --json": fields("odds", "--simulate", "10", "--config", "dice.yaml"),
        "play --json": fields("play", "--rolls", "9,1,10,8", typed="bet 50\n"),
        "history --csv": (f"{at}: {name}" for at, name in enumerate(printed("history", "--csv")[0].split(","), 1)),
    }
    return {name: sorted(set(entries)) for name, entries in found.items()}


def stored_shapes():
    """These may not change at all within a format."""
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(SCHEMA)
        tables = [" ".join(sql.split()) for (sql,) in db.execute("SELECT sql FROM sqlite_master") if sql]
    documents = [line for kind, each in SHAPES.items() for line in shape(each, kind)]
    return {
        "ledger.db": sorted(tables),
        "documents": sorted(set(documents)),
        "state.yaml": sorted(set(shape(StateFile))),
    }
