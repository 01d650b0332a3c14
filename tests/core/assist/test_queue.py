from slotsmith import Utterance
from slotsmith.assist.candidate import Candidate
from slotsmith.assist.lexical import LEXICAL_ENCODER
from slotsmith.assist.queue import Ranker
from slotsmith.assist.suggester import Suggester
from slotsmith.cancel import CancelToken

GO = CancelToken()
TOPICS = ["please play some music", "what is the weather like", "book me a cheap flight"]
TEXTS = [f"{topic} {n}" for topic in TOPICS for n in range(20)]
TAUGHT = [Utterance(f"{topic} {word}", (topic,)) for topic in TOPICS[:2] for word in ("now", "again")]


def rank(pool, labelled=(), aim="informative", done=0):
    proposer = Suggester(LEXICAL_ENCODER).learn(labelled, (), GO)
    share = sum(row.test for row in pool) / max(len(pool), 1)
    return Ranker(LEXICAL_ENCODER).rank(pool, proposer, aim, done, share, GO)


def plain(texts):
    return [Candidate(*pair) for pair in enumerate(texts)]


def test_the_first_rows_are_varied_and_every_row_comes_once():
    order = rank(plain(TEXTS))
    assert {place // 20 for place in order[:3]} == {0, 1, 2}
    assert sorted(order) == list(range(60))


def test_what_the_model_does_not_know_comes_first_or_last_when_the_confident_lead():
    assert rank(plain(TEXTS), TAUGHT)[0] >= 40
    assert all(place < 40 for place in rank(plain(TEXTS), TAUGHT, "confident")[:30])


def test_test_rows_keep_their_random_order_and_places_whatever_the_model_thinks():
    pool = [Candidate(place, text, test=place % 5 == 0) for place, text in enumerate(TEXTS * 3)]
    tests = [row.id for row in pool if row.test]
    places = set()
    for labelled, aim in (((), "informative"), (TAUGHT, "informative"), (TAUGHT, "confident")):
        order = rank(pool, labelled, aim)
        assert [i for i in order if i in tests] == tests
        places.add(tuple(place for place, i in enumerate(order[:100]) if i in tests))
    (drawn,) = places
    assert min(drawn) >= 5
    assert 10 <= len(drawn) <= 30


def test_tiny_pools():
    assert rank([]) == []
    assert rank(plain(["one"]), TAUGHT) == [0]
    assert rank([Candidate(7, "one", test=True)]) == [7]
    assert sorted(rank(plain(["same", "Same", "SAME"]))) == [0, 1, 2]
