from hypothesis import HealthCheck, settings

quick = settings(
    derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile("quick", quick, max_examples=150)
settings.register_profile("long", quick, max_examples=20_000)  # --hypothesis-profile long
settings.load_profile("quick")
