"""Stores frozen settings as one JSON string, so that each step reuses the object instead of validating it anew."""

from functools import lru_cache
from typing import Any

from pydantic import BaseModel
from pydantic_core import CoreSchema, core_schema

_REMEMBERED = 4096
_texts: dict[int, tuple[BaseModel, str]] = {}  # by identity; holding the object keeps its id its own


def _text_of(settings: BaseModel) -> str:
    if id(settings) not in _texts:
        if len(_texts) >= _REMEMBERED:
            _texts.clear()
        _texts[id(settings)] = settings, settings.model_dump_json()
    return _texts[id(settings)][1]


@lru_cache(_REMEMBERED)
def _read(model: type[BaseModel], text: str) -> BaseModel:
    return model.model_validate_json(text, extra="ignore")


class Interned:
    """For use in `Annotated`."""

    @staticmethod
    def __get_pydantic_core_schema__(model: Any, _handler: Any) -> CoreSchema:
        return core_schema.no_info_after_validator_function(
            lambda text: _read(model, text),
            core_schema.str_schema(),
            serialization=core_schema.plain_serializer_function_ser_schema(_text_of),
        )
