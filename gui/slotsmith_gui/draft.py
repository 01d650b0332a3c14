"""One utterance while a person works on it. No Qt here."""

from dataclasses import dataclass, replace

from slotsmith.text.units import Span
from slotsmith.utterance import Key, PredictedSlot, Prediction, Slot, Utterance
from slotsmith_storage.retext import move_slots


@dataclass(frozen=True, slots=True)
class Draft:
    """Each change returns a new draft. Proposals stay apart from labels until `result` accepts them."""

    stored: Utterance
    text: str
    intents: tuple[str, ...] | None
    slots: tuple[Slot, ...]
    proposed_intents: tuple[str, ...] | None = None
    proposed_slots: tuple[Slot, ...] = ()
    # Once a person has answered a part, proposals for it stop changing under their hands.
    intents_settled: bool = False
    slots_settled: bool = False
    question: str | None = None

    @classmethod
    def of(cls, stored: Utterance) -> "Draft":
        return cls(
            stored,
            stored.text,
            stored.intents,
            stored.slots or (),
            intents_settled=stored.intents is not None,
            slots_settled=stored.slots is not None,
            question=stored.question,
        )

    @property
    def key(self) -> Key:
        return self.text, self.question

    @property
    def _parts(self) -> tuple[object, ...]:
        """What can be changed apart from the rest. Slots belong with their text."""
        return self.intents, (self.text, self.slots), self.question

    @property
    def dirty(self) -> bool:
        """Whether leaving would lose something that the person did."""
        if self._parts != Draft.of(self.stored)._parts:
            return True
        return bool(self.proposed_slots) and self.slots_settled

    @property
    def has_proposals(self) -> bool:
        return self.proposed_intents is not None or bool(self.proposed_slots)

    def result(self) -> Utterance:
        """What confirming stores: the proposals accepted, and the slots checked even if there are none."""
        intents = self.proposed_intents if self.intents is None else self.intents
        return replace(self.own_work(), intents=intents, slots=self.slots + self.proposed_slots)

    def own_work(self) -> Utterance:
        """What the person did and no more, for storing a row that they have not confirmed."""
        slots = self.slots if self.slots or self.stored.slots is not None else None
        return replace(self.stored, text=self.text, question=self.question, intents=self.intents, slots=slots)

    def rebased(self, stored: Utterance) -> "Draft":
        """The row changed elsewhere: follow that, but keep the parts that the person changed here."""
        draft, old = Draft.of(stored), self.stored
        if stored == old:
            return self
        if self.intents != old.intents:
            draft = replace(draft, intents=self.intents, intents_settled=True)
        if (self.text, self.slots) != (old.text, old.slots or ()):
            draft = replace(draft, text=self.text, slots=self.slots, slots_settled=True)
        if self.question != old.question:
            draft = replace(draft, question=self.question)
        return draft

    def clashes_with(self, stored: Utterance) -> bool:
        """Whether a part was changed here and elsewhere, each in its own way."""
        sides = zip(self._parts, Draft.of(self.stored)._parts, Draft.of(stored)._parts, strict=True)
        return any(len(set(versions)) == 3 for versions in sides)

    def propose(self, proposal: Utterance | Prediction | None) -> "Draft":
        if proposal is not None and (proposal.text, proposal.question) != self.key:
            return self
        draft = self
        if not self.intents_settled:
            draft = replace(draft, proposed_intents=proposal.intents if proposal else None)
        if not self.slots_settled:
            slots = (proposal.slots or ()) if proposal else ()
            draft = replace(draft, proposed_slots=tuple(map(as_label, slots)))
        return draft

    def toggle_intent(self, name: str) -> "Draft":
        intents = toggled(self.intents, name)
        return replace(self, intents=intents, proposed_intents=None, intents_settled=True)

    def slot_at(self, span: Span | None) -> Slot | None:
        return next((s for s in self.slots + self.proposed_slots if (s.start, s.end) == span), None)

    def tag(self, span: Span, label: str) -> "Draft":
        """Relabel the slot that is exactly there, or make one in place of any that it touches."""
        old = self.slot_at(span)
        return self.put(replace(old, label=label) if old else Slot(*span, label))

    def put(self, slot: Slot, instead_of: Slot | None = None) -> "Draft":
        rest = self.remove((instead_of.start, instead_of.end)) if instead_of else self
        rest = rest.remove((slot.start, slot.end))
        return replace(rest, slots=tuple(sorted((*rest.slots, slot), key=lambda s: s.start)))

    def remove(self, span: Span) -> "Draft":
        def outside(slots: tuple[Slot, ...]) -> tuple[Slot, ...]:
            return tuple(slot for slot in slots if slot.end <= span[0] or span[1] <= slot.start)

        return replace(
            self, slots=outside(self.slots), proposed_slots=outside(self.proposed_slots), slots_settled=True
        )

    def retext(self, text: str) -> "Draft":
        """Slots move with their words. Proposals were made for the old text, so they go."""
        slots = move_slots(self.text, text, self.slots)
        return replace(self, text=text, slots=slots, proposed_intents=None, proposed_slots=())

    def ask(self, question: str) -> "Draft":
        """A blank takes the question away. Proposals were made for the old one, so they go."""
        if (question.strip() or None) == self.question:
            return self
        return replace(self, question=question.strip() or None, proposed_intents=None, proposed_slots=())


def toggled(intents: tuple[str, ...] | None, name: str) -> tuple[str, ...] | None:
    """An empty name is "no intent". Taking away the last intent leaves them unknown, not none."""
    if name:
        return tuple(sorted(set(intents or ()) ^ {name})) or None
    return None if intents == () else ()


def trimmed(text: str, start: int, end: int) -> Span | None:
    """The span without white space at its ends, or None if nothing else is in it."""
    piece = text[start:end]
    start += len(piece) - len(piece.lstrip())
    end = start + len(piece.strip())
    return (start, end) if start < end else None


def as_label(slot: Slot) -> Slot:
    """A prediction repeats the text as the value when it knows no better; a label does not."""
    value = None if isinstance(slot, PredictedSlot) and slot.value == slot.text else slot.value
    return Slot(slot.start, slot.end, slot.label, value, slot.role)
