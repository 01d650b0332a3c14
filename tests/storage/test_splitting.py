from slotsmith import Utterance
from slotsmith_storage.edits import MarkTest, SetIntents
from tests.storage.filling import importing


def test_a_passages_questions_stay_on_one_side(project):
    passages = [f"the train to town number {number} leaves at noon" for number in range(40)]
    asked = (
        Utterance(text, ("a",), question=question) for text in passages for question in ("When?", "Where?")
    )
    importing(*asked).into(project)
    before = project.split()
    assert len(before.train) + len(before.test) == 80
    project.apply(MarkTest([before.train_ids[0]]))
    project.apply(SetIntents([before.test_ids[0]], ["b"]))
    for split in (before, project.split()):
        assert split.test
        assert {row.text for row in split.train}.isdisjoint(row.text for row in split.test)
