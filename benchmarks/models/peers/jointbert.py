"""The time of one step of JointBERT's recipe: bert-base, batches of 32 padded to 50 tokens, AdamW."""

import statistics
import time

import torch
from transformers import BertConfig, BertModel

BATCH, LENGTH, EPOCHS = 32, 50, 10


def measure(steps=5):
    """Random weights and tokens cost the same time as real ones."""
    bert, intents, tags = BertModel(BertConfig()), torch.nn.Linear(768, 20), torch.nn.Linear(768, 100)
    weights = [*bert.parameters(), *intents.parameters(), *tags.parameters()]
    optimiser = torch.optim.AdamW(weights, 5e-5)
    ids, times = torch.randint(1000, 20_000, (BATCH, LENGTH)), []
    for _ in range(steps + 1):
        started = time.perf_counter()
        output = bert(ids, attention_mask=torch.ones_like(ids))
        loss = torch.nn.functional.cross_entropy(intents(output.pooler_output), ids[:, 0] % 20)
        loss += torch.nn.functional.cross_entropy(
            tags(output.last_hidden_state).flatten(0, 1), ids.flatten() % 100
        )
        loss.backward()
        torch.nn.utils.clip_grad_norm_(weights, 1.0)
        optimiser.step()
        optimiser.zero_grad()
        times.append(time.perf_counter() - started)
    return {"step_seconds": statistics.median(times[1:]), "batch": BATCH, "epochs": EPOCHS}
