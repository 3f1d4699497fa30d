"""A game's options: one model gives validation, `--set`, the new-table form and the record."""

from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationInfo, field_validator

from tablee.engine.errors import mistake


class Options(BaseModel):
    """Give each option a default, and each number its bounds: `Field(12, ge=5, le=20)`.

    The form takes its labels from the game's words: `option.NAME.label`, `option.NAME.help`,
    `choice.VALUE` for each literal, and `option.NAME.parts.N` for the items of a tuple.

    A `tuple[Literal[…], ...]` is a multiple choice. With `json_schema_extra={"needs": {VALUE:
    [OPTION, …]}}`, the form offers that value only while those options are on.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    @field_validator("*", mode="before")
    @classmethod
    def _refuse_booleans_as_numbers(cls, value: Any, info: ValidationInfo) -> Any:
        """Refuse a boolean where a number is expected: pydantic would read True as 1."""
        is_switch = cls.model_fields[str(info.field_name)].annotation is bool
        items = value if isinstance(value, list | tuple) else [value]
        if not is_switch and any(isinstance(item, bool) for item in items):
            raise ValueError(mistake("not_a_switch", place=info.field_name))
        return value
