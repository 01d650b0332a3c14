"""What the two dialogs share: they write something with the current model."""

from slotsmith_gui.widgets.panels import Part
from slotsmith_gui.widgets.plain import Text
from slotsmith_gui.widgets.writing_dialog import WritingDialog


class ModelDialog(WritingDialog):
    def lay_out(self, *parts: Part) -> None:
        run = self.workspace.run
        model = Text(self.tr("Model: {name}").format(name=run.name) if run else "", "heading", wrap=True)
        super().lay_out(model, *parts)
        if run is None:
            self.form.hide()
            self.action.setEnabled(False)
            self.message.say(self.tr("There is no model yet."), "info", self.tr("Train one"), self._train)

    def _train(self) -> None:
        self.workspace.show_page("train")
        self.reject()
