"""The HTTP server. It logs no request, because requests are what people said."""

import asyncio
import socket
from importlib.metadata import version
from importlib.resources import files
from typing import Any, TypeVar

import uvicorn
from fastapi import FastAPI, HTTPException, Request
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse
from pydantic import BaseModel, ValidationError
from starlette.requests import ClientDisconnect

from slotsmith.deploy import messages, rasa_answers
from slotsmith.errors import DataError, SlotsmithError
from slotsmith.inference.model import Model
from slotsmith.limits import REQUEST_BYTES
from slotsmith.utterance import check_text

_Body = TypeVar("_Body", bound=BaseModel)
_REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": messages.Refusal, "description": why}
    for status, why in {400: "Not JSON", 413: "Too large", 422: "A field is missing or unusable"}.items()
}
_STATUS = {"json_invalid": 400, "too_long": 413, "string_too_long": 413}


def application(model: Model) -> FastAPI:
    app = FastAPI(
        title="Slotsmith",
        version=version("slotsmith"),
        # FastAPI's own pages load their scripts from a CDN, and its telemetry can carry what was said.
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    page = files(__package__).joinpath("docs.html").read_bytes()
    example = {"text": "Oslo", "question": "Where to?"} if model.reads_questions else {"text": "fly to Oslo"}

    @app.post(
        "/predict", **_takes(messages.PredictRequest, example, messages.Prediction | messages.Predictions)
    )
    async def predict(request: Request) -> JSONResponse:
        """The intents and slots of {"text": "…"}, or of each of {"texts": ["…", "…"]}.

        Add "question" for what a text answers, such as the bot's last prompt.
        """
        body = await _read(request, messages.PredictRequest)
        if body.text is not None:
            prediction = await asyncio.to_thread(model.predict, body.text, _asked(body.question))
            return JSONResponse(prediction.to_dict())
        for index, text in enumerate(texts := body.texts or []):
            check_text(text, f"texts.{index}")
        questions = map(_asked, body.questions or [body.question] * len(texts))
        predictions = await asyncio.to_thread(model.predict_many, list(zip(texts, questions, strict=True)))
        return JSONResponse({"predictions": [prediction.to_dict() for prediction in predictions]})

    @app.post("/model/parse", **_takes(messages.ParseRequest, example, messages.RasaAnswer))
    async def parse(request: Request) -> JSONResponse:
        """The same prediction in the shape of Rasa's, for bots and clients that were written for it."""
        body = await _read(request, messages.ParseRequest)
        return JSONResponse(
            await asyncio.to_thread(rasa_answers.parse, model, body.text, _asked(body.question))
        )

    @app.get("/health")
    async def health() -> messages.Health:
        """Answers once the model is loaded."""
        intents, slots = len(model.intents), len(model.slot_kinds)
        threshold = model.calibration.threshold
        return messages.Health(
            status="ok",
            intents=intents,
            slots=slots,
            threshold=threshold,
            reads_questions=model.reads_questions,
        )

    @app.get("/docs", include_in_schema=False)
    async def docs() -> HTMLResponse:
        return HTMLResponse(page)

    @app.get("/", include_in_schema=False)
    async def home() -> RedirectResponse:
        return RedirectResponse("docs")

    @app.exception_handler(DataError)
    async def unusable(_request: Request, error: DataError) -> JSONResponse:
        return JSONResponse({"detail": str(error)}, 422)

    return app


def _asked(question: str | None) -> str | None:
    """A bot that has said nothing yet sends a blank."""
    return (question or "").strip() or None


def _takes(body: type[BaseModel], example: dict[str, str], answer: Any) -> dict[str, Any]:
    content = {"application/json": {"schema": {**body.model_json_schema(), "examples": [example]}}}
    described = {"requestBody": {"required": True, "content": content}}
    return {"response_model": answer, "responses": _REFUSALS, "openapi_extra": described}


async def _read(request: Request, shape: type[_Body]) -> _Body:
    """FastAPI would read a body of any size, and refuse JSON with no content type, which Rasa accepts."""
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > REQUEST_BYTES:
                raise HTTPException(413, f"The request is over the limit of {REQUEST_BYTES:,} bytes.")
        return shape.model_validate_json(body)
    except ClientDisconnect:
        raise HTTPException(400, "The request was cut short.") from None
    except ValidationError as error:
        first = error.errors(include_url=False, include_input=False)[0]
        place = ".".join(map(str, first["loc"])) or "The body"
        why = first["msg"].removeprefix("Value error, ")
        raise HTTPException(_STATUS.get(first["type"], 422), f"{place}: {why}.") from None


def listen(host: str, port: int) -> socket.socket:
    """Bound before the server starts, so that a taken port is one clear error and port 0 can be named."""
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        raise SlotsmithError(f"Cannot listen on {host}, port {port}: {error.strerror or error}.") from None
    # asyncio sets this only on sockets of its own making. Without it each answer waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(model: Model, listener: socket.socket) -> None:
    """Until the process is told to stop. Requests under way are answered first."""
    config = uvicorn.Config(
        application(model), log_level="warning", access_log=False, ws="none", timeout_graceful_shutdown=10
    )
    uvicorn.Server(config).run([listener])
