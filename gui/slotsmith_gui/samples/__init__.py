"""Sample projects for a first try. A language model wrote and labelled their utterances."""

from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QT_TRANSLATE_NOOP


@dataclass(frozen=True)
class Sample:
    title: str
    description: object  # translated in the context "samples"
    path: Path
    # For Try it. None of them is in the data, so the answers show what the model generalises to.
    phrases: tuple[str, ...]


SAMPLES = (
    Sample(
        "Travel desk",
        QT_TRANSLATE_NOOP(
            "samples",
            "English. Flights, hotels, tables, taxis and weather. Model-labelled, with some left for you.",
        ),
        Path(__file__).with_name("travel-desk.jsonl"),
        (
            "I need a flight to Osaka on Tuesday",
            "book a table for six people at a Thai restaurant tomorrow",
            "will it rain in Hamburg this weekend?",
            "find a hotel in Bristol and get me a taxi to the airport",
        ),
    ),
    Sample(
        "生活助手",
        QT_TRANSLATE_NOOP(
            "samples",
            "Chinese. Weather, trains, alarms, music, appliances and takeaways. "
            "Model-labelled, with some left for you.",
        ),
        Path(__file__).with_name("home-assistant-zh.jsonl"),
        (
            "明天重庆会下雨吗",
            "帮我订一张周五去厦门的高铁票",
            "后天早上七点半叫我起床",
            "打开风扇，再放一首张惠妹的歌",
        ),
    ),
)
