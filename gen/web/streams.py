"""Keeping pages current. Each connection is sent the whole truth at once, and again whenever it changes."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from time import monotonic

from starlette.concurrency import run_in_threadpool
from starlette.responses import StreamingResponse

from gen.web.asking import Served

_LOOK_SECONDS = 0.5  # For changes that other programs make.
_BEAT_SECONDS = 10  # A page that hears nothing for longer connects again.


def stream(served: Served, snapshot: Callable[[], str]) -> StreamingResponse:
    async def events() -> AsyncIterator[str]:
        sent, sent_at = None, monotonic()
        yield "retry: 1000\n\n"
        while not served.is_closing():
            changed = served.changed
            if (now := await run_in_threadpool(snapshot)) != sent:
                sent, sent_at = now, monotonic()
                yield f"data: {json.dumps(now)}\n\n"
            elif monotonic() > sent_at + _BEAT_SECONDS:
                sent_at = monotonic()
                yield "event: beat\ndata: 1\n\n"
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), _LOOK_SECONDS)

    return StreamingResponse(events(), media_type="text/event-stream")
