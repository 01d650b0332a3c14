"""A small English and Chinese data set, and a tiny BERT that learns it in seconds with no network."""

import re
import string

from slotsmith import Slot, Utterance

CITIES = ["Oslo", "Paris", "Lima", "Cairo", "New York", "Rome"]
GENRES = ["jazz", "rock", "folk", "hip hop"]
ZH_CITIES = ["北京", "上海", "成都", "重庆", "杭州"]
ZH_GENRES = ["爵士", "摇滚", "民谣"]

TEMPLATES = [
    ("book_flight", "city", CITIES, ["fly to {}", "book a flight to {}", "I need a ticket to {} please"]),
    ("get_weather", "city", CITIES, ["weather in {}", "will it rain in {}", "is {} cold today"]),
    ("play_music", "genre", GENRES, ["play {}", "put on some {}", "play {} music now", "I want to hear {}"]),
    ("book_flight", "city", ZH_CITIES, ["订去{}的机票", "我要飞{}"]),
    ("get_weather", "city", ZH_CITIES, ["查{}天气", "{}会下雨吗"]),
    ("play_music", "genre", ZH_GENRES, ["播放{}", "来点{}音乐", "我想听{}"]),
]


def parse(markup, *intents):
    """`parse("fly to [Oslo](city)", "book_flight")`"""
    text, slots = "", []
    for plain, words, label in re.findall(r"([^\[]*)(?:\[(.*?)\]\((.*?)\))?", markup):
        text += plain
        if words:
            slots.append(Slot(len(text), len(text) + len(words), label))
            text += words
    return Utterance(text, intents, tuple(slots))


def utterances():
    return [
        parse(template.format(f"[{value}]({label})"), intent)
        for intent, label, values, templates in TEMPLATES
        for template in templates
        for value in values
    ]


def make_encoder(folder):
    import torch
    from transformers import BertConfig, BertModel, BertTokenizer

    text = " ".join(row.text.lower() for row in utterances())
    letters = string.ascii_lowercase + string.digits
    vocabulary = dict.fromkeys(
        [
            *["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"],
            *letters,
            *string.punctuation,
            *(f"##{letter}" for letter in letters),
            *re.findall(r"[a-z]+|\S", text),
        ]
    )
    BertTokenizer(vocab={token: index for index, token in enumerate(vocabulary)}).save_pretrained(folder)
    torch.manual_seed(0)
    config = BertConfig(
        vocab_size=len(vocabulary),
        hidden_size=64,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=64,
        max_position_embeddings=64,
    )
    model = BertModel(config)
    with torch.no_grad():
        model.embeddings.position_embeddings.weight *= 0.2
    model.save_pretrained(folder)
    return folder


def fit(rows, folder, test=(), word_lists=(), **settings):
    """Train, and return the `Finished` event."""
    from slotsmith.training.run import train
    from slotsmith.training.settings import Settings
    from slotsmith.training.split import Split

    *_, finished = train(Split(rows, test), Settings(**settings), folder, word_lists=word_lists)
    return finished
