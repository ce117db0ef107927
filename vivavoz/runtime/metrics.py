"""What this process reports to Prometheus. docs/deployment.md lists it. No label names a person."""

from collections.abc import Mapping

from prometheus_client import Counter, Gauge, Histogram, disable_created_metrics

disable_created_metrics()  # type: ignore[no-untyped-call]

_TURN_S = (0.025, 0.05, 0.1, 0.25, 0.5, 0.75, 1, 1.5, 2, 3, 5, 10)
_CHORE_S = (0.05, 0.25, 1, 2, 4, 10, 30, 120, 600)

stage = Histogram("vivavoz_stage_seconds", "A stage of a live reply", ["stage"], buckets=_TURN_S)
chore = Histogram(
    "vivavoz_chore_seconds", "An attempt at background work", ["kind", "outcome"], buckets=_CHORE_S
)
answers = Counter("vivavoz_answers", "Answers saved", ["format"])
cost = Counter("vivavoz_cost_usd", "Paid to providers, by the price list", ["model"])
fallbacks = Counter("vivavoz_stt_fallbacks", "Stretches that the transcription server missed")
webhooks = Counter("vivavoz_webhook_attempts", "Attempts at delivery", ["outcome"])

calls = Gauge("vivavoz_calls", "Calls on this server", ["state"])
lines = Gauge("vivavoz_lines", "Calls that this server takes at once")
backlog = Gauge("vivavoz_backlog", "Waiting in the whole installation", ["of"])
up = Gauge("vivavoz_part_up", "Whether this process can reach it", ["part"])


def time_stages(seconds: Mapping[str, float]) -> None:
    for name, took_s in seconds.items():
        stage.labels(name.removesuffix("_s")).observe(max(took_s, 0.0))
