"""Every command of the window, once. The menus, the keys and the shortcut sheet are made from this table."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication

from slotsmith_gui.desktop.error_dialog import show_log

if TYPE_CHECKING:
    from slotsmith_gui.window import MainWindow

Needs = Literal["nothing", "project", "row", "earlier row"]


@dataclass(frozen=True)
class Action:
    """With no `run` it is a key that a widget handles itself, and only the shortcut sheet lists it."""

    name: str
    title: object
    keys: tuple[str, ...] = ()
    run: "Callable[[MainWindow], object] | None" = None
    needs: Needs = "project"
    starts_group: bool = False


def translated(title: object) -> str:
    return QCoreApplication.translate("actions", str(title))


# fmt: off
MENUS: tuple[tuple[object, tuple[Action, ...]], ...] = (
    (QT_TRANSLATE_NOOP("actions", "&File"), (
        Action("new", QT_TRANSLATE_NOOP("actions", "New project…"), ("Ctrl+Shift+N",),
               lambda w: w.new_project(), "nothing"),
        Action("open", QT_TRANSLATE_NOOP("actions", "Open…"), ("Ctrl+O",),
               lambda w: w.choose_project(), "nothing"),
        Action("import", QT_TRANSLATE_NOOP("actions", "Import…"), ("Ctrl+I",),
               lambda w: w.transfers.choose_files(), "nothing", starts_group=True),
        Action("import_folder", QT_TRANSLATE_NOOP("actions", "Import a folder…"), (),
               lambda w: w.transfers.choose_folder(), "nothing"),
        Action("export", QT_TRANSLATE_NOOP("actions", "Export…"), ("Ctrl+E",),
               lambda w: w.transfers.export(w.opened.workspace.filter)),
        Action("encoders", QT_TRANSLATE_NOOP("actions", "Encoders…"), (),
               lambda w: w.show_encoders(), "nothing", starts_group=True),
        Action("launcher", QT_TRANSLATE_NOOP("actions", "Add to the applications menu"), (),
               lambda w: w.add_launcher(), "nothing"),
        Action("predict_file", QT_TRANSLATE_NOOP("actions", "Predict a file…"), (),
               lambda w: w.opened.predict_file(), starts_group=True),
        Action("ship", QT_TRANSLATE_NOOP("actions", "Ship the model…"), ("Ctrl+5",),
               lambda w: w.opened.ship()),
        Action("copy", QT_TRANSLATE_NOOP("actions", "Save a copy…"), (),
               lambda w: w.recovery.save_copy(), starts_group=True),
        Action("restore", QT_TRANSLATE_NOOP("actions", "Restore a backup…"), (),
               lambda w: w.recovery.choose_backup()),
        Action("close", QT_TRANSLATE_NOOP("actions", "Close project"), ("Ctrl+W",),
               lambda w: w.close_project(), starts_group=True),
        Action("quit", QT_TRANSLATE_NOOP("actions", "Quit"), ("Ctrl+Q",), lambda w: w.close(), "nothing"),
    )),
    (QT_TRANSLATE_NOOP("actions", "&Edit"), (
        Action("undo", QT_TRANSLATE_NOOP("actions", "Undo"), ("Ctrl+Z",), lambda w: w.opened.step(back=True)),
        Action("redo", QT_TRANSLATE_NOOP("actions", "Redo"), ("Ctrl+Shift+Z", "Ctrl+Y"),
               lambda w: w.opened.step(back=False)),
        Action("new_utterance", QT_TRANSLATE_NOOP("actions", "New utterance"), ("Ctrl+N",),
               lambda w: w.opened.new_utterance(), starts_group=True),
        Action("paste", QT_TRANSLATE_NOOP("actions", "Paste utterances…"), ("Ctrl+V",),
               lambda w: w.transfers.paste(), "nothing"),
        Action("find", QT_TRANSLATE_NOOP("actions", "Find"), ("Ctrl+F",), lambda w: w.opened.search()),
        Action("everywhere", QT_TRANSLATE_NOOP("actions", "Tag this value everywhere…"), ("Ctrl+G",),
               lambda w: w.opened.tag_everywhere(), starts_group=True),
        Action("similar", QT_TRANSLATE_NOOP("actions", "Find similar"), ("Ctrl+Shift+F",),
               lambda w: w.opened.find_similar()),
        Action("word_lists", QT_TRANSLATE_NOOP("actions", "Word lists…"), (),
               lambda w: w.transfers.edit_word_lists()),
    )),
    (QT_TRANSLATE_NOOP("actions", "&Utterance"), (
        Action("save", QT_TRANSLATE_NOOP("actions", "Save and next"), ("Ctrl+Return",),
               lambda w: w.opened.label.save(), "row"),
        Action("skip", QT_TRANSLATE_NOOP("actions", "Skip"), ("PgDown",),
               lambda w: w.opened.label.skip(), "row"),
        Action("back", QT_TRANSLATE_NOOP("actions", "Back"), ("PgUp",),
               lambda w: w.opened.label.back(), "earlier row"),
        Action("edit_text", QT_TRANSLATE_NOOP("actions", "Edit the text"), ("F2",),
               lambda w: w.opened.label.edit_text(), "row", starts_group=True),
        Action("edit_question", QT_TRANSLATE_NOOP("actions", "Edit the question"), ("Shift+F2",),
               lambda w: w.opened.label.editor.edit_question(), "row"),
        Action("try_row", QT_TRANSLATE_NOOP("actions", "Try this utterance"), (),
               lambda w: w.opened.show_try(*w.opened.label.editor.draft.key), "row"),
        Action("delete_row", QT_TRANSLATE_NOOP("actions", "Delete this utterance"), ("Ctrl+Del",),
               lambda w: w.opened.label.delete_row(), "row"),
    )),
    (QT_TRANSLATE_NOOP("actions", "&Share"), (
        Action("hand_out", QT_TRANSLATE_NOOP("actions", "Hand out a batch…"), ("Ctrl+B",),
               lambda w: w.transfers.sharing.hand_out()),
        Action("batches", QT_TRANSLATE_NOOP("actions", "Batches…"), (),
               lambda w: w.transfers.sharing.list_batches()),
        Action("merge", QT_TRANSLATE_NOOP("actions", "Merge a colleague's work…"), (),
               lambda w: w.transfers.choose_files()),
        Action("resolve", QT_TRANSLATE_NOOP("actions", "Resolve conflicts…"), ("Ctrl+R",),
               lambda w: w.transfers.sharing.resolve(), starts_group=True),
        Action("agreement", QT_TRANSLATE_NOOP("actions", "Agreement…"), (),
               lambda w: w.transfers.sharing.show_agreement()),
        Action("prepare", QT_TRANSLATE_NOOP("actions", "Prepare for another machine…"), (),
               lambda w: w.transfers.sharing.prepare(), starts_group=True),
        Action("add_run", QT_TRANSLATE_NOOP("actions", "Import a run…"), (),
               lambda w: w.transfers.choose_folder()),
    )),
    (QT_TRANSLATE_NOOP("actions", "&View"), (
        Action("label", QT_TRANSLATE_NOOP("actions", "Label"), ("Ctrl+1",),
               lambda w: w.opened.show_page("label")),
        Action("data", QT_TRANSLATE_NOOP("actions", "Data"), ("Ctrl+2",),
               lambda w: w.opened.show_page("data")),
        Action("train", QT_TRANSLATE_NOOP("actions", "Train"), ("Ctrl+3",),
               lambda w: w.opened.show_page("train")),
        Action("test", QT_TRANSLATE_NOOP("actions", "Test"), ("Ctrl+4",),
               lambda w: w.opened.show_page("test")),
        Action("try", QT_TRANSLATE_NOOP("actions", "Try it"), ("Ctrl+T",),
               lambda w: w.opened.show_try(), starts_group=True),
        Action("toggle_try", QT_TRANSLATE_NOOP("actions", "Show or hide Try it"), ("Ctrl+Shift+T",),
               lambda w: w.opened.toggle_try()),
        Action("system", QT_TRANSLATE_NOOP("actions", "System theme"), (),
               lambda w: w.set_theme("system"), "nothing", starts_group=True),
        Action("light", QT_TRANSLATE_NOOP("actions", "Light theme"), (),
               lambda w: w.set_theme("light"), "nothing"),
        Action("dark", QT_TRANSLATE_NOOP("actions", "Dark theme"), (),
               lambda w: w.set_theme("dark"), "nothing"),
    )),
    (QT_TRANSLATE_NOOP("actions", "&Help"), (
        Action("shortcuts", QT_TRANSLATE_NOOP("actions", "Keyboard shortcuts"), ("F1",),
               lambda w: w.show_shortcuts(), "nothing"),
        Action("log", QT_TRANSLATE_NOOP("actions", "Show the log file"), (), lambda _: show_log(), "nothing"),
    )),
    (QT_TRANSLATE_NOOP("actions", "In the text"), (
        Action("confirm", QT_TRANSLATE_NOOP("actions", "Save and next"), ("Return",)),
        Action("move", QT_TRANSLATE_NOOP("actions", "Select the next word or slot"), ("Left", "Right")),
        Action("extend", QT_TRANSLATE_NOOP("actions", "Extend, or move a slot's end"), ("Shift+Right",)),
        Action("start", QT_TRANSLATE_NOOP("actions", "Move a slot's start"), ("Ctrl+Shift+Left",)),
        Action("fine", QT_TRANSLATE_NOOP("actions", "Extend by one character"), ("Alt+Shift+Right",)),
        Action("intent", QT_TRANSLATE_NOOP("actions", "Add or remove an intent"), ("1", "2", "…")),
        Action("no_intent", QT_TRANSLATE_NOOP("actions", "No intent"), ("0",)),
        Action("slot", QT_TRANSLATE_NOOP("actions", "Tag the selection"), ("A", "B", "…")),
        Action("pick", QT_TRANSLATE_NOOP("actions", "Find or create a label"), ("Space", "/")),
        Action("remove", QT_TRANSLATE_NOOP("actions", "Remove the slot"), ("Del",)),
        Action("deselect", QT_TRANSLATE_NOOP("actions", "Select nothing"), ("Esc",)),
    )),
    (QT_TRANSLATE_NOOP("actions", "In a conflict"), (
        Action("keep_mine", QT_TRANSLATE_NOOP("actions", "Keep mine"), ("F6",)),
        Action("take_theirs", QT_TRANSLATE_NOOP("actions", "Take theirs"), ("F7",)),
    )),
    (QT_TRANSLATE_NOOP("actions", "In the table"), (
        Action("open_row", QT_TRANSLATE_NOOP("actions", "Open in Label"), ("Return",)),
        Action("all_rows", QT_TRANSLATE_NOOP("actions", "Select all"), ("Ctrl+A",)),
        Action("delete_rows", QT_TRANSLATE_NOOP("actions", "Delete the selected rows"), ("Del",)),
    )),
)
# fmt: on
