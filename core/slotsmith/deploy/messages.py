"""The server's requests and answers. The OpenAPI description is made from these."""

from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from slotsmith.limits import REQUEST_TEXTS, TEXT_CHARACTERS

_Text = Annotated[str, Field(max_length=TEXT_CHARACTERS)]
_ABOUT_QUESTION = "What the text answers. A model trained on no questions ignores it."


class PredictRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: _Text | None = None
    texts: Annotated[list[_Text], Field(max_length=REQUEST_TEXTS)] | None = None
    question: _Text | None = Field(None, description=f"{_ABOUT_QUESTION} With texts, it goes with each.")
    questions: Annotated[list[_Text | None], Field(max_length=REQUEST_TEXTS)] | None = Field(
        None, description="In place of question: one, or null, for each of the texts."
    )

    @model_validator(mode="after")
    def _one_of_them(self) -> Self:
        if (self.text is None) == (self.texts is None):
            raise ValueError('give either "text" or "texts"')
        if self.questions is not None and self.question is not None:
            raise ValueError('give either "question" or "questions"')
        if self.questions is not None and (self.texts is None or len(self.questions) != len(self.texts)):
            raise ValueError('"questions" needs as many items as "texts"')
        return self


class ParseRequest(BaseModel):
    """Other fields, such as Rasa's message_id and token, are ignored."""

    text: _Text
    question: _Text | None = Field(None, description=_ABOUT_QUESTION)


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
    question: str | None = Field(None, description="Only if one was given.")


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
    reads_questions: bool


class Refusal(BaseModel):
    detail: str = Field(description="Why the request was refused.")
