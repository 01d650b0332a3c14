import json
import re
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient

import slotsmith
from slotsmith import PredictedSlot, Prediction
from slotsmith.deploy import messages, rasa_answers
from slotsmith.deploy.server import application
from tests.core.training.test_questions import dialogue
from tests.tiny import fit


@pytest.fixture(scope="module")
def model(tiny_model):
    return slotsmith.load(tiny_model)


@pytest.fixture(scope="module")
def client(model):
    with TestClient(application(model)) as made:
        yield made


def test_predictions_are_the_models_own_and_fit_the_description(client, model):
    texts = ["fly to Oslo", " 查北京天气", "fly to Oslo"]
    expected = [prediction.to_dict() for prediction in model.predict_many(texts)]
    assert client.post("/predict", json={"text": texts[0]}).json() == expected[0]
    assert client.post("/predict", json={"texts": texts}).json() == {"predictions": expected}
    assert client.post("/predict", json={"texts": []}).json() == {"predictions": []}
    assert messages.Prediction(**expected[0]).model_dump(exclude_none=True) == expected[0]
    assert client.get("/health").json()["intents"] == 3


@pytest.mark.parametrize(
    ("body", "status", "why"),
    [
        (b"", 400, "Invalid JSON"),
        (b'{"text": "\xff"}', 400, "Invalid JSON"),
        (b'{"text": "\\ud800"}', 400, "Invalid JSON"),
        (b"[" * 5000, 400, "Invalid JSON"),
        ([], 422, "object"),
        ({}, 422, "either"),
        ({"text": "a", "texts": ["b"]}, 422, "either"),
        ({"txt": "a"}, 422, "txt"),
        ({"text": 5}, 422, "string"),
        ({"text": " "}, 422, "empty"),
        ({"texts": ["a", "b\0"]}, 422, "texts.1 holds a NUL"),
        ({"text": "a" * 100_001}, 413, "100000 characters"),
        ({"text": "a", "question": "b" * 100_001}, 413, "100000 characters"),
        ({"text": "a", "question": "b\0"}, 422, "question holds a NUL"),
        ({"texts": ["a"], "questions": []}, 422, "as many"),
        ({"texts": ["a"], "questions": ["b"], "question": "c"}, 422, "either"),
        ({"texts": ["a"] * 1001}, 413, "1000 items"),
        ({"texts": ["a" * 9000] * 300}, 413, "2,000,000 bytes"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_bad_request_is_told_why(client, body, status, why):
    answer = client.post("/predict", content=body if isinstance(body, bytes) else json.dumps(body))
    assert answer.status_code == status and why in answer.json()["detail"]


def test_a_body_of_undeclared_length_is_limited_too(client):
    assert client.post("/model/parse", content=(b" " * 100_000 for _ in range(21))).status_code == 413


def test_rasas_request_gets_rasas_answer(client):
    body = json.dumps({"text": "fly to Oslo", "token": None, "message_id": "7"})
    answer = client.post("/model/parse?token=x", content=body).json()
    assert messages.RasaAnswer(**answer).model_dump(exclude_none=True) == answer
    assert answer["intent"]["name"] == "book_flight" and answer["intent_ranking"][0] == answer["intent"]
    assert len(answer["intent_ranking"]) == 3
    assert [(e["entity"], e["start"], e["end"], e["value"]) for e in answer["entities"]] == [
        ("city", 7, 11, "Oslo")
    ]
    assert client.post("/model/parse", json={"text": ""}).json()["intent"]["name"] == "nlu_fallback"


@pytest.mark.parametrize(
    ("intents", "confidence", "intent"), [(("b", "a"), 0.9, ("a+b", 0.9)), ((), 0.1, ("nlu_fallback", 0.4))]
)
def test_several_intents_or_none_have_rasas_names(intents, confidence, intent):
    slot = PredictedSlot(0, 3, "city", "New York", "to", text="NYC", confidence=0.8)
    prediction = Prediction("NYC", intents, (slot,), confidence, {"b": 0.1, "a": 0.05})
    model = SimpleNamespace(predict=lambda *_: prediction, calibration=SimpleNamespace(threshold=0.4))
    answer = rasa_answers.parse(model, "NYC", None)
    assert [tuple(each.values()) for each in answer["intent_ranking"]] == [intent, ("b", 0.1), ("a", 0.05)]
    assert (answer["entities"][0]["value"], answer["entities"][0]["role"]) == ("New York", "to")


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("/inform", []),
        ('/inform{"city": ["Oslo", 2]}', ["Oslo", 2]),
        ("/inform{oops}", []),
        ('/inform{"a": NaN}', []),
    ],
)
def test_a_buttons_payload_names_its_own_intent(client, text, values):
    answer = client.post("/model/parse", json={"text": text}).json()
    assert answer["intent"] == {"name": "inform", "confidence": 1.0}
    assert [entity["value"] for entity in answer["entities"]] == values


def test_the_api_page_needs_no_other_host(client):
    page = client.get("/").text
    assert "openapi.json" in page and not re.search(r"//\w|src=", page)
    api = client.get("/openapi.json").json()
    assert set(api["paths"]) == {"/predict", "/model/parse", "/health"}
    assert "texts" in json.dumps(api["paths"]["/predict"]["post"]["requestBody"])


def test_the_question_decides_the_slot_on_every_endpoint(tmp_path, tiny_encoder):
    fit(dialogue(), tmp_path / "model", encoder=str(tiny_encoder), effort="quick")
    with TestClient(application(slotsmith.load(tmp_path / "model"))) as client:

        def labels(**body):
            answer = client.post("/predict", json=body).json()
            return [slot["label"] for each in answer.get("predictions", [answer]) for slot in each["slots"]]

        assert labels(text="Oslo", question="Where from?") == ["origin"]
        assert labels(texts=["Oslo", "Rome"], question="Where to?") == ["destination"] * 2
        assert labels(texts=["Oslo"] * 2, questions=["Where to?", "Where from?"]) == ["destination", "origin"]
        assert "question" not in client.post("/predict", json={"text": "Oslo", "question": " "}).json()
        parsed = client.post("/model/parse", json={"text": "Oslo", "question": "Where from?"}).json()
        assert parsed["entities"][0]["entity"] == "origin"
        assert client.get("/health").json()["reads_questions"]
        assert '"examples":[{"text":"Oslo","question"' in client.get("/openapi.json").text
