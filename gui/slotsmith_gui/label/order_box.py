"""The choice of the queue's order, which a project remembers."""

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QComboBox

from slotsmith_gui.label.queue import ORDERS, Order, Queue
from slotsmith_gui.workspace import Workspace

_SETTING = "queue_order"


def _orders(workspace: Workspace) -> list[Order]:
    return [order for order in ORDERS if workspace.engine.on or not order.aim]


def saved_order(workspace: Workspace) -> Order:
    saved, orders = workspace.project.setting(_SETTING), _orders(workspace)
    return next((order for order in orders if order.name == saved), orders[0])


class OrderBox(QComboBox):
    reordered = Signal()  # the queue starts afresh

    def __init__(self, workspace: Workspace, queue: Queue) -> None:
        super().__init__()
        self._workspace, self._queue = workspace, queue
        self._filter = workspace.filter
        self.setAccessibleName(self.tr("Order of the queue"))
        self._offer(queue.order)
        self.activated.connect(self._reorder)
        workspace.engine.source_changed.connect(self._follow_source)

    def choose_filter(self) -> None:
        self.setCurrentIndex([order.name for order in _orders(self._workspace)].index("filter"))
        self._reorder()

    def catch_up(self) -> None:
        """With the Data page's filter, if the queue follows it."""
        if self._queue.order.reviews and self._filter != self._workspace.filter:
            self._reorder()

    def _offer(self, chosen: Order) -> None:
        orders = _orders(self._workspace)
        self.clear()
        self.addItems([QCoreApplication.translate("queue", str(order.title)) for order in orders])
        self.setCurrentIndex(orders.index(chosen))

    def _follow_source(self) -> None:
        """Orders that need a model come and go with suggestions. The open row stays."""
        order = self._queue.order if self._queue.order.reviews else saved_order(self._workspace)
        self._offer(order)
        if not order.reviews:
            self._queue.set_order(order)

    def _reorder(self) -> None:
        order = _orders(self._workspace)[self.currentIndex()]
        self._filter = self._workspace.filter
        self._queue.set_order(order)
        self.reordered.emit()
        # A filter does not outlast the window, so neither does the order that follows it.
        if not order.reviews:
            self._workspace.remember(_SETTING, order.name)
