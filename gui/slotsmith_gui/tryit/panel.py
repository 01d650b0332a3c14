"""Type, and see what the current model makes of it."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame

from slotsmith.utterance import Key, Prediction, Utterance
from slotsmith_gui import theme
from slotsmith_gui.draft import Draft
from slotsmith_gui.tryit.answer import AnswerView
from slotsmith_gui.widgets.editor import UtteranceEditor
from slotsmith_gui.widgets.panels import EmptyState, Message, column, holding, row, scrolling
from slotsmith_gui.widgets.pills import Pill, PillList
from slotsmith_gui.widgets.plain import Button, ElidedText, Field, Text
from slotsmith_gui.workers import Worker
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.edits import AddUtterance

PHRASES_SETTING = "try_phrases"


@dataclass(frozen=True)
class _Answer:
    prediction: Prediction
    knows_intents: bool
    knows_slots: bool

    @property
    def unlabelled(self) -> Utterance:
        return Utterance(self.prediction.text, question=self.prediction.question)

    def as_labels(self) -> Utterance:
        """A part that the model never learnt stays unknown."""
        accepted = Draft.of(self.unlabelled).propose(self.prediction).result()
        intents = accepted.intents if self.knows_intents else None
        return replace(accepted, intents=intents, slots=accepted.slots if self.knows_slots else None)


def _ask(workspace: Workspace, key: Key) -> tuple[_Answer | None, bool]:
    """Also whether the model reads questions. With no text this loads it, ready for the first keystroke."""
    model = workspace.model()
    answer = _Answer(model.predict(*key), bool(model.intents), bool(model.slot_kinds)) if key[0] else None
    return answer, model.reads_questions


class TryPanel(QFrame):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._answer: _Answer | None = None
        self._correcting = False
        self._model_reads_questions: bool | None = None  # not known until it is loaded
        self._question_called_up = False
        self.setProperty("look", "dock")
        self.setMinimumWidth(300)
        self.field = Field(self.tr("Utterance to try"), self.tr("Say something…"))
        self.field.setProperty("look", "large")
        self.question = Field(self.tr("Question"), self.tr("The question that it answers"), icon="question")
        ask_tip = self.tr("Give the question that the utterance answers")
        self.ask_button = Button("", self._call_up_question, look="quiet", icon="question", tip=ask_tip)
        self.ignored = Text(
            self.tr("This model learnt from no questions, so it ignores this one."), "caption", wrap=True
        )
        self.message = Message()
        self.answer = AnswerView(workspace.labels)
        self.editor = UtteranceEditor(workspace.labels, compact=True)
        self.add_button = Button(self.tr("Add to project"), lambda: self.add(pinned=False), icon="plus")
        pin_tip = self.tr("Every later run reports whether it gets this one right")
        self.pin_button = Button(
            self.tr("Pin as test"), lambda: self.add(pinned=True), icon="push-pin", tip=pin_tip
        )
        self.correct_button = Button("", self._toggle_correcting, look="quiet", icon="pencil-simple")
        self._build()
        self._worker = Worker(self)
        self._worker.done.connect(self._take)
        self._worker.failed.connect(self._fail)
        self.field.textChanged.connect(self._predict)
        self.question.textChanged.connect(self._predict)
        self.question.submitted.connect(self.field.setFocus)
        self.question.escaped.connect(self._put_away_question)
        workspace.changed.connect(self._show)
        self.editor.submitted.connect(self.add_button.click)
        self.editor.escaped.connect(self._escape)
        workspace.model_changed.connect(self._follow_model)
        workspace.runs_changed.connect(self._show)
        self._show()

    def _build(self) -> None:
        workspace = self._workspace
        self._model_name = ElidedText("", "caption")
        train = Button(self.tr("Go to Train"), lambda: workspace.show_page("train"))
        hint = self.tr("Label some utterances and train. Then type here to see what the model makes of it.")
        self.no_model = EmptyState("chat-circle-dots", self.tr("No model yet"), hint, train)
        self._phrases = PillList(self.tr("Things to try"), lines=8)
        self._phrases.set_pills(
            [Pill(str(it), str(it)) for it in workspace.project.setting(PHRASES_SETTING, [])]
        )
        self._phrases.picked.connect(lambda pill: self.field.setText(pill.name))
        self._waiting = Text("", "muted", wrap=True)
        self._body = scrolling(column(self._waiting, self._phrases, self.answer, self.editor, None))
        self._buttons = holding(column(self.correct_button, row(self.add_button, self.pin_button)))
        header = row(
            Text(self.tr("Try it"), "title"), (self._model_name, 1), self.ask_button, spacing=theme.M
        )
        layout = column(
            header,
            self.question,
            self.ignored,
            self.field,
            self.message,
            (self.no_model, 1),
            (self._body, 1),
            self._buttons,
            spacing=theme.M,
        )
        layout.setContentsMargins(theme.L, theme.XL + theme.XS, theme.L, theme.XL)
        self.setLayout(layout)

    def try_text(self, text: str, question: str | None = None) -> None:
        if text and not self.correcting():
            self._correcting = False
            self.question.setText(question or "")
            self.field.setText(text)
            self._show()
        self.field.setFocus()

    def correcting(self) -> bool:
        """Whether there are corrections that have not been added."""
        return self._correcting and self.editor.draft.dirty

    def showEvent(self, event: QShowEvent) -> None:
        # Not at once: loading a model imports onnxruntime, and the window has to be up first.
        QTimer.singleShot(200, self, self._warm_up)

    def _call_up_question(self) -> None:
        self._question_called_up = True
        self._show()
        self.question.setFocus()

    def _put_away_question(self) -> None:
        self._question_called_up = False
        self.field.setFocus()
        self.question.clear()
        self._show()

    def _warm_up(self) -> None:
        if self._answer is None and not self._worker.busy():
            self._predict()

    def _follow_model(self) -> None:
        self._answer = self._model_reads_questions = None
        self._predict()

    def _predict(self) -> None:
        workspace, text = self._workspace, self.field.text().strip()
        key = text, self.question.text().strip() or None
        self.message.clear()
        if not text:
            self._answer = None
        if workspace.run is not None and self.isVisible():
            self._worker.run(lambda _: _ask(workspace, key))
        else:
            self._worker.forget()
            self._answer = None
        self._show()

    def _take(self, outcome: tuple[_Answer | None, bool | None]) -> None:
        self._answer, self._model_reads_questions = outcome
        if self._answer:
            self.answer.show_prediction(self._answer.prediction)
        self._show()

    def _fail(self, error: Exception) -> None:
        self._take((None, self._model_reads_questions))
        self.message.show_error(error)

    def add(self, *, pinned: bool) -> None:
        self.question.committed_text()
        self.field.committed_text()
        self._worker.settle(300)
        if self._correcting:
            labelled = self.editor.result()
        elif self._answer and not self._worker.busy():
            labelled = self._answer.as_labels()
            if self._disputed(labelled):
                return
        else:
            return
        if self._workspace.apply(AddUtterance(labelled, pinned), self.message) is not None:
            self._correcting = False
            self.field.clear()
            self.field.setFocus()
            self._show()
            done = (
                self.tr("Pinned. Every later run reports on it.")
                if pinned
                else self.tr("Added to the project.")
            )
            self.message.say(done, "success")

    def _stored(self, key: Key) -> Utterance | None:
        project = self._workspace.project
        row_id = project.find(*key)
        found = None if row_id is None else project.row(row_id)
        return found.utterance if found else None

    def _disputed(self, predicted: Utterance) -> bool:
        """One click must not put a model's answer in place of a person's."""
        stored = self._stored(predicted.key)
        if stored and (
            stored.intents not in (None, predicted.intents) or stored.slots not in (None, predicted.slots)
        ):
            self._toggle_correcting()
            words = self.tr("The project has this utterance with other labels. They are shown here to check.")
            self.message.say(words, "warning")
            return True
        return False

    def _toggle_correcting(self) -> None:
        self.message.clear()
        if self._correcting or self._answer is None:
            self._correcting = False
        else:
            self._correcting = True
            unlabelled = self._answer.unlabelled
            self.editor.load(self._stored(unlabelled.key) or unlabelled)
            self.editor.propose(self._answer.as_labels())
        self._show()
        (self.editor if self._correcting else self.field).setFocus()

    def _escape(self) -> None:
        if not self.correcting():
            self._toggle_correcting()

    def _show(self) -> None:
        run, correcting = self._workspace.run, self._correcting
        answered, typed = self._answer is not None, bool(self.field.text().strip())
        self._model_name.setText(f"{run.name} · {run.summary.encoder}" if run and run.summary else "")
        self.no_model.setVisible(run is None and not correcting)
        self._body.setVisible(run is not None or correcting)
        self.field.setEnabled(run is not None and not correcting)
        asked = bool(self.question.text().strip())
        in_use = self._model_reads_questions or self._workspace.has_questions
        offered = bool(in_use or self._question_called_up or asked or self.question.hasFocus())
        self.question.setVisible(run is not None and offered and not correcting)
        self.ask_button.setVisible(run is not None and not offered and not correcting)
        self.ignored.setVisible(asked and self._model_reads_questions is False and not correcting)
        self.answer.setVisible(answered and not correcting)
        self.editor.setVisible(correcting)
        self._buttons.setVisible(answered or correcting)
        self.correct_button.setText(
            self.tr("Discard corrections") if correcting else self.tr("Correct the labels")
        )
        self._phrases.setVisible(not typed and bool(self._phrases.pills))
        self._waiting.setVisible(not answered and not correcting and (not typed or self._worker.busy()))
        self._waiting.setText(
            self.tr("Loading the model…") if typed else self.tr("Intents and slots appear as you type.")
        )
