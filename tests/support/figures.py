"""Reading `/metrics`."""

from prometheus_client.parser import text_string_to_metric_families


async def figures(site, **more):
    """Each sample by its name, less `yukon_`, then its labels' values: `refusals_total illegal`."""
    answer = await site.get("/metrics", **more)
    assert answer.status_code == 200
    return {
        " ".join([sample.name.removeprefix("yukon_"), *sample.labels.values()]): sample.value
        for family in text_string_to_metric_families(answer.text)
        for sample in family.samples
    }
