import pytest

import slotsmith
from slotsmith_gui.samples import SAMPLES


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.path.stem)
def test_a_sample_shows_every_kind_of_row(sample):
    rows = list(slotsmith.read(sample.path))
    assert {len(row.intents) for row in rows if row.labelled} == {0, 1, 2}
    assert sum(not row.labelled for row in rows) >= 20
    texts = [row.text for row in rows] + list(sample.phrases)
    assert len(set(texts)) == len(texts)
