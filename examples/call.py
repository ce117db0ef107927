"""A whole client of the live socket. It gives one recording as the answer to every question.

    ffmpeg -i answer.m4a -ar 16000 -ac 1 answer.wav
    python examples/call.py answer.wav [http://127.0.0.1:8000]

Where logins are on, put an API key in EMBED_KEY.
"""

import asyncio
import json
import os
import sys
import wave

import httpx
from websockets.asyncio.client import ClientConnection, connect

SETUP = {"role": "Data analyst", "industry": "retail", "language": "en", "mode": "audio"}
RATE = 16_000
FRAME_S = 0.1
FRAME_BYTES = round(2 * RATE * FRAME_S)


async def interview(server: str, answer: bytes, key: str | None = None) -> dict:
    """Gives the report."""
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    async with httpx.AsyncClient(base_url=f"{server}/api/v1", headers=headers, timeout=30) as api:
        reply = await api.post("/interviews", json=SETUP | {"question_count": 1})
        created = reply.raise_for_status().json()
        id = created["session_id"]
        async with connect(f"ws{server.removeprefix('http')}/api/v1/sessions/{id}/live") as socket:
            await socket.send(json.dumps({"type": "hello", "token": created["token"]}))
            await converse(socket, answer)
        return (await api.post(f"/interviews/{id}/complete")).raise_for_status().json()


async def converse(socket: ClientConnection, answer: bytes) -> None:
    unsaid, kind = bytearray(), None
    speaking = asyncio.create_task(microphone(socket, unsaid))
    async for frame in socket:  # until the server closes it, after `ended`
        if isinstance(frame, bytes):
            continue  # the interviewer's voice, at the rate in `ready`
        match event := json.loads(frame):
            case {"type": "speech_start"}:
                kind = event["kind"]
                print("Interviewer:", event["text"])
            case {"type": "speech_end"}:  # a real client first waits for its player to finish
                played = {"type": "played", "utterance_id": event["utterance_id"]}
                await socket.send(json.dumps(played))
                if kind == "question":
                    unsaid[:] = answer
            case {"type": "answer"}:
                print("Candidate:", event["text"])
            case {"type": "error"}:
                print("Error:", event["message"])
    speaking.cancel()


async def microphone(socket: ClientConnection, unsaid: bytearray) -> None:
    """It never stops: silence is how the server learns that an answer is over."""
    while True:
        frame, unsaid[:FRAME_BYTES] = unsaid[:FRAME_BYTES], b""
        await socket.send(frame.ljust(FRAME_BYTES, b"\0"))
        await asyncio.sleep(FRAME_S)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    with wave.open(sys.argv[1]) as file:
        if file.getparams()[:3] != (1, 2, RATE):
            sys.exit("The recording must be mono, 16-bit and 16 kHz.")
        pcm = file.readframes(file.getnframes())
    server = sys.argv[2] if len(sys.argv) > 2 else "http://127.0.0.1:8000"
    report = asyncio.run(interview(server, pcm, os.environ.get("EMBED_KEY")))
    print("Score:", report["final_score"])
