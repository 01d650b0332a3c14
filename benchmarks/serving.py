"""Requests a second, errors and memory of `slotsmith serve` under 16 clients on loopback. Linux only.

Usage: serving.py MODEL DATA [SECONDS]. The clients run on the same machine, and share its cores.
"""

import asyncio
import json
import os
import re
import subprocess
import sys
import time
from dataclasses import dataclass, field
from http.client import HTTPConnection
from itertools import cycle
from pathlib import Path
from shutil import copyfileobj
from statistics import quantiles
from threading import Thread

import slotsmith

CLIENTS, INTERVALS, PATIENCE = 16, 10, 30


@dataclass
class Tally:
    waits: list[float] = field(default_factory=list)
    errors: int = 0


async def client(port: int, texts: list[str], until: float, tally: Tally) -> None:
    """Plain HTTP/1.1 on one connection: a client library would take as much CPU as the server."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    try:
        for text in cycle(texts):
            if (started := time.monotonic()) > until:
                break
            body = json.dumps({"text": text}).encode()
            writer.write(
                b"POST /predict HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n%b"
                % (len(body), body)
            )
            async with asyncio.timeout(PATIENCE):
                head = (await reader.readuntil(b"\r\n\r\n")).lower()
                answer = await reader.readexactly(int(head.split(b"content-length:")[1].split()[0]))
            if head.startswith(b"http/1.1 200") and json.loads(answer)["text"] == text:
                tally.waits.append(time.monotonic() - started)
            else:
                tally.errors += 1
    except (OSError, EOFError):
        tally.errors += 1
    finally:
        writer.close()


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


async def load(port: int, pid: int, texts: list[str], seconds: float) -> None:
    tally, started, cpu_before = Tally(), time.monotonic(), cpu_seconds(pid)
    shares = [texts[index::CLIENTS] or texts for index in range(CLIENTS)]
    clients = asyncio.gather(*(client(port, share, started + seconds, tally) for share in shares))
    print(f"{'second':>8}{'a second':>10}{'errors':>8}{'MB':>8}")
    done, then = 0, started
    for step in range(1, INTERVALS + 1):
        await asyncio.sleep(started + step * seconds / INTERVALS - time.monotonic())
        now, resident = (
            time.monotonic(),
            Path(f"/proc/{pid}/status").read_text().split("VmRSS:")[1].split()[0],
        )
        rate = (len(tally.waits) - done) / (now - then)
        print(f"{now - started:8.0f}{rate:10.0f}{tally.errors:8}{int(resident) / 1024:8.1f}", flush=True)
        done, then = len(tally.waits), now
    await clients
    if len(tally.waits) < 2:
        sys.exit(f"No answers, and {tally.errors} errors.")
    rate, cuts = len(tally.waits) / (time.monotonic() - started), quantiles(tally.waits, n=100)
    print(
        f"{len(tally.waits):,} answers, {rate:.0f} a second, {tally.errors} errors; "
        f"median {cuts[49] * 1000:.0f} ms, 99th percentile {cuts[98] * 1000:.0f} ms"
    )
    print(
        f"The server's CPU for one answer: {(cpu_seconds(pid) - cpu_before) / len(tally.waits) * 1000:.1f} ms"
    )


def main(model: str, data: str, seconds: str = "60") -> None:
    texts = [row.text for row in slotsmith.read(data)]
    command = [sys.executable, "-m", "slotsmith_cli", "serve", model, "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            greeting = server.stderr.readline() if server.stderr else ""
            if not (found := re.search(r"127\.0\.0\.1:(\d+)", greeting)):
                sys.exit(greeting)
            # A full pipe would stall the server.
            Thread(target=copyfileobj, args=(server.stderr, sys.stderr), daemon=True).start()
            health = HTTPConnection("127.0.0.1", int(found[1]), timeout=PATIENCE)
            health.request("GET", "/health")
            health.getresponse().read()
            asyncio.run(load(int(found[1]), server.pid, texts, float(seconds)))
        finally:
            server.terminate()


if __name__ == "__main__":
    main(*sys.argv[1:])
