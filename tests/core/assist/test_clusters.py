import numpy as np
import pytest
from sklearn.metrics import pairwise_distances, silhouette_score

from slotsmith.assist.clusters import Grouping, _silhouette
from slotsmith.assist.lexical import LEXICAL_ENCODER
from slotsmith.assist.likeness import embed, most_similar
from slotsmith.assist.phrases import key_phrases
from slotsmith.cancel import CancelToken

GO = CancelToken()
TOPICS = ["cancel my order", "reset the password", "帮我查天气"]
TEXTS = [f"{TOPICS[n // 15]} {chr(0x5000 + n)}" for n in range(45)]


def test_the_number_of_groups_is_found_and_each_has_its_phrase():
    grouping = Grouping(LEXICAL_ENCODER, TEXTS, GO)
    clusters = sorted(grouping.cut(grouping.natural_count), key=lambda cluster: min(cluster.members))
    assert [sorted(c.members) for c in clusters] == [list(range(n, n + 15)) for n in (0, 15, 30)]
    assert all(c.phrases[0] in topic for c, topic in zip(clusters, TOPICS, strict=True))
    assert len(grouping.cut(2)) == 2


def test_the_silhouette_is_scikit_learns_also_for_lone_and_equal_points():
    points = np.vstack([np.random.default_rng(0).normal(size=(20, 3)), np.zeros((4, 3))])
    groups = np.array([0] * 12 + [1] * 7 + [2] + [3, 3, 4, 4])
    assert _silhouette(pairwise_distances(points), groups) == pytest.approx(silhouette_score(points, groups))


def test_a_stray_comes_last_in_its_group():
    texts = [*TEXTS, "cancel the big party tonight"]
    (home,) = (c for c in Grouping(LEXICAL_ENCODER, texts, GO).cut(3) if 45 in c.members)
    assert home.members[-1] == 45


@pytest.mark.parametrize("texts", [["a", "b"], ["same"] * 6, ["!", "?", "😀", "\u200b"]])
def test_every_text_is_in_one_group_however_few_or_alike_they_are(texts):
    grouping = Grouping(LEXICAL_ENCODER, texts, GO)
    members = [place for cluster in grouping.cut(grouping.natural_count) for place in cluster.members]
    assert sorted(members) == list(range(len(texts)))


def test_key_phrases_pass_over_what_every_group_says():
    groups = [[f"please {verb} {n}" for n in range(4)] for verb in ("stop it", "what's new")]
    first, second = key_phrases(groups)
    assert "stop" in first[0]
    assert "what's new" in second[0]


def test_similar_texts_come_first():
    nearest = most_similar(embed(LEXICAL_ENCODER, TEXTS, GO), 31, 14)
    assert sorted(place for place, _ in nearest) == [30, *range(32, 45)]


def test_the_same_replies_to_two_questions_fall_into_two_groups():
    keys = [(f"gate {n}", question) for question in ("Where from?", "Which exit then?") for n in range(20)]
    clusters = Grouping(LEXICAL_ENCODER, keys, GO).cut(2)
    assert sorted(sorted(cluster.members) for cluster in clusters) == [list(range(20)), list(range(20, 40))]
