"""What the bot counts for Prometheus. Labels are command names, never ids or text."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.seconds = Histogram(
            "opend6_interaction_seconds",
            "Time from an interaction's arrival to the end of its reply",
            ["name"],
            buckets=(0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10),
            registry=registry,
        )
        self.failures = Counter("opend6_failures", "Interactions that ended in a refusal", ["kind"], registry=registry)
        self.unsaved = Counter("opend6_unsaved_rolls", "Rolls shown while the database was down", registry=registry)
        self.shards = Gauge("opend6_shards_connected", "Shards with an open gateway", registry=registry)
