"""What people call their columns, in English, Chinese and Japanese, and a few names from elsewhere."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from slotsmith.text.normal import normalise

Role = Literal["text", "intent", "slots", "split"]

# For each role: the names that mean nothing else, then those that give way to them.
_NAMES: dict[Role, tuple[str, str]] = {
    "text": (
        "text utterance utt sentence query example phrase trainingphrase sampleutterance usersay userinput "
        "message 文本 语句 語句 句子 话术 話術 语料 語料 话语 例句 问句 問句 问法 說法 说法 相似问 用户输入 "
        "テキスト 発話 発話文 発話例 発言 文 例文 文章 本文 メッセージ フレーズ "
        "satz äusserung texte énoncé texto frase enunciado testo текст фраза 문장 발화 텍스트",
        "question input source content body request sample pattern token word seqin comment transcript "
        "问题 問題 提问 内容 內容 消息 输入 查询 文字 質問 質問文 問い合わせ 問合せ 入力 クエリ",
    ),
    "intent": (
        "intent intention intentname 意图 意圖 意图名称 意図 インテント "
        "absicht intención intenção intento намерение интент 의도 인텐트",
        "label category categorie class classe topic tag target 标签 標籤 类别 類別 分类 分類 "
        "ラベル カテゴリ カテゴリー タグ 種別",
    ),
    "slots": (
        "slot entity entitie annotation annotutt slottag slotlabel nertag bio biotag iob seqout "
        "槽位 词槽 詞槽 槽 实体 實體 标注 標註 スロット エンティティ 固有表現 アノテーション",
        "",
    ),
    "split": ("split partition", ""),
}
_EXACT = {
    name: (role, rank)
    for role, ranks in _NAMES.items()
    for rank, names in enumerate(ranks)
    for name in names.split()
}
_ABOUT = re.compile(
    r"\b(id|no|number|score|confidence|count|length|pred|predicted|time|date|type)\b|预测|编号|予測"
)
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
GUESS = 2
_QUESTIONS = frozenset(("question", "问题", "問題", "提问", "提問", "質問", "質問文"))
_PASSAGES = frozenset(("passage", "paragraph", "context", "段落", "篇章", "上下文", "文脈"))
_ANSWERS = frozenset(("answer", "answer_text", "答案", "回答", "答え"))


@lru_cache(maxsize=1024)
def role_of(heading: str) -> tuple[Role, int] | None:
    """The role and how sure it is, 0 being surest. `GUESS` is for a name inside a longer heading."""
    words = re.findall(r"[^\W_]+", normalise(_HUMP.sub(" ", heading))) if len(heading) < 40 else []
    whole = "".join(words)
    if exact := _EXACT.get(whole) or _EXACT.get(whole.removesuffix("s")):
        return exact
    if len(words) > 3 or _ABOUT.search(" ".join(words)):
        return None
    stems = [word.removesuffix("s") for word in words]
    inside = [
        (rank, role == "text", role)
        for name, (role, rank) in _EXACT.items()
        if (name in stems if name.isascii() else len(name) > 1 and name in whole and len(whole) < 9)
    ]
    return (min(inside)[2], GUESS) if inside else None


def named(headings: Sequence[str], role: Role, worst: int = GUESS) -> list[int]:
    """The columns whose headings name this role best."""
    ranks = {
        index: found[1]
        for index, found in enumerate(map(role_of, headings))
        if found and found[0] == role and found[1] <= worst
    }
    return [index for index, rank in ranks.items() if rank == min(ranks.values())]


def _folded(headings: Sequence[str], names: frozenset[str]) -> int | None:
    return next((i for i, heading in enumerate(headings) if normalise(heading[:40]) in names), None)


def question_heading(headings: Sequence[str], text: int) -> int | None:
    """That heading is often the utterance itself, so it is a question only beside another column for that."""
    return None if normalise(headings[text]) in _QUESTIONS else _folded(headings, _QUESTIONS)


def passage_heading(headings: Sequence[str]) -> int | None:
    """In a table of questions and the passages that answer them, the passage is the text."""
    if _folded(headings, _QUESTIONS) is None or named(headings, "intent") or named(headings, "text", 0):
        return None
    return _folded(headings, _PASSAGES)


def answer_heading(headings: Sequence[str]) -> int | None:
    return _folded(headings, _ANSWERS)
