"""config.yaml as a JSON Schema. It errs towards accepting: loading the file is the full check."""

import json

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from companion.config.settings import Config


class _AsWritten(GenerateJsonSchema):
    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        """Such a validator reads a shorthand: `2k`, `classic`, one entry for a list, or `[10, 64, -3]`."""
        whole = super().function_before_schema(schema)
        is_model = schema["schema"]["type"] == "model-fields"
        return whole if is_model else {"anyOf": [whole, {"type": "string"}]}

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        section = super().model_schema(schema)
        section["type"] = ["object", "null"]  # a heading with nothing under it
        section.pop("required", None)  # a preset may fill them in
        if schema["schema"]["type"] == "function-before":
            section["type"] += ["string", "array"]
        return section

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def schema_text() -> str:
    schema = Config.model_json_schema(schema_generator=_AsWritten)
    return json.dumps(schema | {"title": "config.yaml", "description": "Blackjack Companion's settings"}, indent=2)
