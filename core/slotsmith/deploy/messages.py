"""The server's requests and answers, and their limits. The OpenAPI description is made from these."""

from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

MOST_BYTES, MOST_TEXTS, MOST_CHARACTERS = 1_000_000, 1_000, 10_000

_Text = Annotated[str, Field(max_length=MOST_CHARACTERS)]
_EXAMPLE: dict[str, Any] = {"examples": [{"text": "fly to Oslo"}]}


class PredictRequest(BaseModel):
    model_config = ConfigDict(extra="forbid", json_schema_extra=_EXAMPLE)

    text: _Text | None = None
    texts: Annotated[list[_Text], Field(max_length=MOST_TEXTS)] | None = None

    @model_validator(mode="after")
    def _one_of_them(self) -> Self:
        if (self.text is None) == (self.texts is None):
            raise ValueError('give either "text" or "texts"')
        return self


class ParseRequest(BaseModel):
    """Other fields, such as Rasa's message_id and token, are ignored."""

    model_config = ConfigDict(json_schema_extra=_EXAMPLE)

    text: _Text


class Slot(BaseModel):
    start: int = Field(description="In code points of the text.")
    end: int = Field(description="Excluded.")
    label: str
    role: str | None = None
    text: str
    value: str = Field(description="The listed value of a synonym, or else the text.")
    confidence: float


class Prediction(BaseModel):
    text: str
    intents: list[str] = Field(description="Likeliest first. Empty if out of scope or below the threshold.")
    slots: list[Slot]
    predicted: bool
    confidence: float = Field(description="The chance that the likeliest set of intents is right.")
    intent_scores: dict[str, float] = Field(description="The probabilities of the top intents.")


class Predictions(BaseModel):
    predictions: list[Prediction] = Field(description="In the order of the texts.")


class RasaIntent(BaseModel):
    name: str = Field(description="a+b for several intents, and nlu_fallback for none.")
    confidence: float


class RasaEntity(BaseModel):
    entity: str
    start: int
    end: int
    value: Any
    role: str | None = None
    confidence_entity: float | None = None
    confidence_role: float | None = None
    extractor: str | None = None


class RasaAnswer(BaseModel):
    text: str
    intent: RasaIntent
    entities: list[RasaEntity]
    intent_ranking: list[RasaIntent]


class Health(BaseModel):
    status: str
    intents: int
    slots: int
    threshold: float


class Refusal(BaseModel):
    detail: str = Field(description="Why the request was refused.")
