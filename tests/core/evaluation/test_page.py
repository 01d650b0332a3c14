from html.parser import HTMLParser

from slotsmith import Slot, Utterance
from slotsmith.evaluation.page import write_html
from tests.core.evaluation.frames import as_prediction, intent_pairs, report_of


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text = set(), [], ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data


def test_users_text_stays_text_everywhere(tmp_path):
    nasty = '"><img src=x onerror=alert(1)>R&D'
    gold = Utterance(f"🍜{nasty}{nasty}{nasty}", (nasty,), (Slot(len(nasty) + 1, 2 * len(nasty) + 1, nasty),))
    found = as_prediction(Utterance(gold.text, (f"{nasty}2",), ()))
    report = report_of([(gold, found)] * 2, [], pinned=[0], notes=[nasty])
    write_html(report, nasty, tmp_path / "report.html")
    page = Page(tmp_path / "report.html")
    assert not page.tags & {"img", "script", "link"}
    assert not {"src", "onerror"} & {name for name, _ in page.attributes}
    assert gold.text in page.text and "Pinned utterances (1)" in page.text


def test_every_link_leads_to_a_list_in_the_same_file(tmp_path):
    report = report_of(intent_pairs(*[(f"i{n}", f"i{n + 1}", 2) for n in range(150)]))
    write_html(report, "Run", tmp_path / "report.html")
    page = Page(tmp_path / "report.html")
    links = {value for name, value in page.attributes if name == "href"}
    assert links and links == {f"#{value}" for name, value in page.attributes if name == "id"}
    assert "The 24 most confused intents" in page.text and "Wrong utterances (300)" in page.text


def test_an_empty_report_says_so(tmp_path):
    write_html(report_of([]), "Run", tmp_path / "report.html")
    text = Page(tmp_path / "report.html").text
    assert text.count("n/a") == 3 and "too little to test on" in text
